package admin

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

const guestsAreOff = "guests are off: newcomers need an SSH key or a link code. Undo that with: admin guests on\n"

// sanctions has the commands that keep people out or quiet.
type sanctions struct {
	finder
	changed func() // is called after a ban or a mute is made or lifted
}

// impose returns the command that puts a penalty on its WHO, for the time that it is given.
func (s sanctions) impose(penalty players.Penalty) func(*order) error {
	return func(o *order) error {
		who, term, err := cutTerm(o.argument)
		if err != nil {
			return err
		}
		t, err := s.findTarget(who)
		if err != nil {
			return err
		}
		if penalty == players.Ban && t.covers(o.admin) {
			return fmt.Errorf("banning %s would lock you out too: kick instead, or ban from elsewhere", t)
		}

		covered := s.playersCovered(t) // A guest cannot be found once a ban has sent them away.
		if t.guest != nil {
			s.imposeOnGuest(o, penalty, t.guest, term)
		} else {
			err = s.store(o, penalty, t, term)
		}
		if penalty == players.Ban {
			adviseDeletion(o, covered)
		}
		return err
	}
}

func (s sanctions) playersCovered(t target) []*players.Player {
	online := s.Visits.Where(t.covers)
	return s.playersWhere(func(p *players.Player) bool {
		isOnline := slices.ContainsFunc(online, func(v *visit.Visit) bool { return v.Player.Is(p) })
		return isOnline || slices.ContainsFunc(t.keys, p.HasKey)
	})
}

// adviseDeletion says how to remove what the players whom a ban covers have left behind.
func adviseDeletion(o *order, covered []*players.Player) {
	for _, p := range covered {
		o.say("To remove %s with all their runs and chat: admin delete %s\n", p.Name(), tagOf(p))
	}
	if len(covered) == 0 {
		o.say("To remove a player with all their runs and chat: admin delete PLAYER\n")
	}
}

// store puts a penalty on keys or a network. It holds until a restart even if it cannot be stored.
// Each key gets a sanction of its own, so that deleting their player frees none of them.
func (s sanctions) store(o *order, penalty players.Penalty, t target, term players.Term) error {
	defer s.changed()
	var imposed []players.Sanction
	for _, stored := range t.stored() {
		o.say("%s on %s%s\n", penalty, stored, until(term))
		imposed = append(imposed, players.Sanction{Penalty: penalty, Target: stored, Until: term.End()})
	}
	if t.network.IsValid() {
		o.say("It covers everybody who comes from there. Online: %s\n", s.describeCovered(t))
	}
	return s.Archive.Players.Sanctions.Impose(imposed...)
}

// imposeOnGuest acts on the guest's connection, and says how to cover their later ones.
func (s sanctions) imposeOnGuest(o *order, penalty players.Penalty, guest *visit.Visit, term players.Term) {
	address := target{network: admission.NetworkOf(guest.Addr)}
	neighbours := s.describeCovered(address)

	guest.MuteGuest(term) // A ban too keeps them out of others' news.
	s.changed()
	if penalty == players.Mute {
		orUntil := strings.Replace(until(term), untilMark, " or"+untilMark, 1)
		o.say("mute on %s, until they disconnect%s\n", describe(guest), orUntil)
	} else {
		for _, v := range s.Visits.Where(target{guest: guest}.covers) {
			v.SendAway(errKicked)
		}
		o.say("disconnected %s\n", describe(guest))
	}
	o.say("A guest has no key, and can come back. To cover their address: admin %s %s\n", penalty, address)
	o.say("That would cover everybody who comes from there. Online: %s\n", neighbours)
}

// lift returns the command that takes a penalty off its WHO.
func (s sanctions) lift(penalty players.Penalty) func(*order) error {
	return func(o *order) error {
		t, err := s.findTarget(o.argument)
		if err != nil {
			return err
		}
		defer s.changed()
		if t.guest != nil {
			return liftFromGuest(o, penalty, t.guest)
		}

		lifted := lists.Where(s.Archive.Players.Sanctions.List(), func(sanction players.Sanction) bool {
			return sanction.Penalty == penalty && slices.Contains(t.stored(), sanction.Target)
		})
		if len(lifted) == 0 {
			return fmt.Errorf("%s has no %s of its own: list them with: admin bans", t, penalty)
		}
		for _, sanction := range lifted {
			o.say("lifted the %s on %s\n", penalty, sanction.Target)
		}
		return s.Archive.Players.Sanctions.Lift(lifted...)
	}
}

func liftFromGuest(o *order, penalty players.Penalty, guest *visit.Visit) error {
	if penalty != players.Mute || !guest.GuestMute().Holds() {
		return fmt.Errorf("%s has no %s of their own: list them with: admin bans", describe(guest), penalty)
	}

	guest.MuteGuest(0)
	o.say("lifted the mute on %s\n", describe(guest))
	return nil
}

func (s sanctions) list(o *order) error {
	const row = "%-4s %s\n"

	namesByKey := map[keys.Fingerprint][]string{}
	for _, p := range s.Archive.Players.All() {
		for _, key := range p.Keys() {
			namesByKey[key] = append(namesByKey[key], p.Name().String())
		}
	}

	for _, sanction := range s.Archive.Players.Sanctions.List() {
		if sanction == players.NoGuests {
			// This goes to standard error, since scripts take each line of the output for a ban or a mute.
			_ = o.admin.SayLast(guestsAreOff) // It fails only if the admin has gone.
			continue
		}
		who := sanction.Target
		if names := namesByKey[keys.Fingerprint(sanction.Target)]; len(names) > 0 {
			who += "  " + strings.Join(names, ", ")
		}
		o.say(row, sanction.Penalty, who+until(sanction.Term()))
	}
	for _, v := range s.Visits.All() {
		if v.GuestMute().Holds() {
			o.say(row, players.Mute, describe(v)+until(v.GuestMute()))
		}
	}
	if o.answer.Len() == 0 {
		o.say("nobody is banned or muted\n")
	}
	return nil
}

func (s sanctions) describeCovered(t target) string {
	names := lists.Map(s.Visits.Where(t.covers), describe)
	return cmp.Or(strings.Join(names, ", "), "nobody")
}

func (s sanctions) switchGuests(o *order) error {
	switch strings.ToLower(o.argument) {
	case "off":
		o.say(guestsAreOff)
		o.say("Those who are here stay. To disconnect all who came in the last 5 minutes: admin sweep 5m\n")
		return s.Archive.Players.Sanctions.Impose(players.NoGuests)
	case "on":
		o.say("guests are on\n")
		return s.Archive.Players.Sanctions.Lift(players.NoGuests)
	}
	return errors.New("usage: admin guests off|on")
}
