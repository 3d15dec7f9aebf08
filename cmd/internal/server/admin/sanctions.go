package admin

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

var errKicked = &visit.Farewell{Title: "Disconnected", Words: "an admin has disconnected you. You can connect again"}

func (a *Admin) kick(admin *visit.Visit, target target) (string, error) {
	// A number means that one visit, even if its player has others.
	visits := []*visit.Visit{target.numbered}
	if target.numbered == nil {
		visits = a.listCovered(target)
	}

	kicked := 0
	for _, v := range visits {
		if v != admin {
			v.SendAway(errKicked)
			kicked++
		}
	}
	return fmt.Sprintf("kicked %d\n", kicked), nil
}

func (a *Admin) mute(_ *visit.Visit, t target, term players.Term) (string, error) {
	return a.impose(players.Mute, t, term)
}

func (a *Admin) ban(admin *visit.Visit, t target, term players.Term) (string, error) {
	if t.covers(admin) {
		return "", fmt.Errorf("banning %s would lock you out too: kick instead, or ban from elsewhere", t)
	}
	advice := a.adviseDeletion(t)
	answer, err := a.impose(players.Ban, t, term)
	return answer + advice, err
}

// adviseDeletion says how to remove what the players whom a ban covers have left behind.
func (a *Admin) adviseDeletion(t target) string {
	online := a.listCovered(t)
	covered := a.playersWhere(func(p *players.Player) bool {
		isOnline := slices.ContainsFunc(online, func(v *visit.Visit) bool { return v.Player.Is(p) })
		return isOnline || slices.ContainsFunc(t.keys, p.HasKey)
	})

	var out strings.Builder
	for _, p := range covered {
		fmt.Fprintf(&out, "To remove %s with all their runs and chat: admin delete %s\n", p.Name(), tagOf(p))
	}
	return cmp.Or(out.String(), "To remove a player with all their runs and chat: admin delete PLAYER\n")
}

// impose puts a penalty on a target. It holds until a restart even if it cannot be stored.
// Each key gets a sanction of its own, so that deleting their player frees none of them.
func (a *Admin) impose(penalty players.Penalty, t target, term players.Term) (string, error) {
	if t.guest != nil {
		return a.imposeOnGuest(penalty, t.guest, term), nil
	}

	var out strings.Builder
	var sanctions []players.Sanction
	for _, stored := range t.stored() {
		fmt.Fprintf(&out, "%s on %s%s\n", penalty, stored, until(term))
		sanctions = append(sanctions, players.Sanction{Penalty: penalty, Target: stored, Until: term.End()})
	}
	storeErr := a.Archive.Players.Sanctions.Impose(sanctions...)
	if t.network.IsValid() {
		fmt.Fprintf(&out, "It covers everybody who comes from there. Online: %s\n", a.describeCovered(t))
	}

	a.noteSanctions()
	a.Visits.Enforce(a.Gate)
	return out.String(), storeErr
}

// noteSanctions brings those who are online, and the menus that may name them, up to date with the sanctions.
func (a *Admin) noteSanctions() {
	for _, v := range a.Visits.All() {
		v.NoteSanctions(a.Archive.Players, v.Player)
	}
	a.Lobby.Changed.Publish()
	select {
	case a.TermsChanged <- struct{}{}:
	default: // It is due to wake already.
	}
}

// imposeOnGuest acts on the guest's connection, and says how to cover their later ones.
func (a *Admin) imposeOnGuest(penalty players.Penalty, guest *visit.Visit, term players.Term) string {
	address := target{network: admission.NetworkOf(guest.Addr)}
	advice := fmt.Sprintf("A guest has no key, and can come back. To cover their address: admin %s %s\n",
		penalty, address)
	advice += "That would cover everybody who comes from there. Online: " + a.describeCovered(address) + "\n"

	guest.MuteGuest(term) // A ban too keeps them out of others' news.
	a.noteSanctions()
	if penalty == players.Mute {
		orUntil := strings.Replace(until(term), untilMark, " or"+untilMark, 1)
		return fmt.Sprintf("mute on %s, until they disconnect%s\n", describe(guest), orUntil) + advice
	}

	for _, v := range a.listCovered(target{guest: guest}) {
		v.SendAway(errKicked)
	}
	return fmt.Sprintf("disconnected %s\n", describe(guest)) + advice
}

func (a *Admin) unban(_ *visit.Visit, t target) (string, error)  { return a.lift(players.Ban, t) }
func (a *Admin) unmute(_ *visit.Visit, t target) (string, error) { return a.lift(players.Mute, t) }

// lift takes a penalty off a target.
func (a *Admin) lift(penalty players.Penalty, t target) (string, error) {
	defer a.noteSanctions()
	if t.guest != nil {
		return liftFromGuest(penalty, t.guest)
	}

	var out strings.Builder
	var lifted []players.Sanction
	for _, sanction := range a.Archive.Players.Sanctions.List() {
		if sanction.Penalty == penalty && slices.Contains(t.stored(), sanction.Target) {
			fmt.Fprintf(&out, "lifted the %s on %s\n", penalty, sanction.Target)
			lifted = append(lifted, sanction)
		}
	}
	if len(lifted) == 0 {
		return "", fmt.Errorf("%s has no %s of its own: list them with: admin bans", t, penalty)
	}
	return out.String(), a.Archive.Players.Sanctions.Lift(lifted...)
}

func liftFromGuest(penalty players.Penalty, guest *visit.Visit) (string, error) {
	if penalty != players.Mute || !guest.GuestMute().Holds() {
		return "", fmt.Errorf("%s has no %s of their own: list them with: admin bans", describe(guest), penalty)
	}

	guest.MuteGuest(0)
	return fmt.Sprintf("lifted the mute on %s\n", describe(guest)), nil
}

func (a *Admin) listSanctions(admin *visit.Visit, _ string) (string, error) {
	const row = "%-4s %s\n"

	namesByKey := map[keys.Fingerprint][]string{}
	for _, p := range a.Archive.Players.All() {
		for _, key := range p.Keys() {
			namesByKey[key] = append(namesByKey[key], p.Name().String())
		}
	}

	var out strings.Builder
	for _, sanction := range a.Archive.Players.Sanctions.List() {
		if sanction == players.NoGuests {
			// This goes to standard error, since scripts take each line of the output for a ban or a mute.
			_ = admin.SayLast(guestsAreOff) // It fails only if the admin has gone.
			continue
		}
		who := sanction.Target
		if names := namesByKey[keys.Fingerprint(sanction.Target)]; len(names) > 0 {
			who += "  " + strings.Join(names, ", ")
		}
		fmt.Fprintf(&out, row, sanction.Penalty, who+until(sanction.Term()))
	}
	for _, v := range a.Visits.All() {
		if v.GuestMute().Holds() {
			fmt.Fprintf(&out, row, players.Mute, describe(v)+until(v.GuestMute()))
		}
	}
	return cmp.Or(out.String(), "nobody is banned or muted\n"), nil
}

func (a *Admin) listCovered(t target) []*visit.Visit { return a.Visits.Where(t.covers) }

func (a *Admin) describeCovered(t target) string {
	names := lists.Map(a.listCovered(t), describe)
	return cmp.Or(strings.Join(names, ", "), "nobody")
}
