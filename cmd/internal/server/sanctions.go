package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

var errKicked = errors.New("an admin has disconnected you")

func (s *Server) kick(admin *visit, who string) (string, error) {
	target, err := s.findTarget(who)
	if err != nil {
		return "", err
	}

	// A number means that one visit, even if its player has others.
	visits := []*visit{target.numbered}
	if target.numbered == nil {
		visits = s.listCovered(target)
	}

	kicked := 0
	for _, v := range visits {
		if v != admin {
			s.sentAway.add(v.player(), s.nameOf(v))
			v.sendAway(errKicked)
			kicked++
		}
	}
	return fmt.Sprintf("kicked %d\n", kicked), nil
}

// imposeCommand returns the admin command that imposes a penalty.
func imposeCommand(penalty players.Penalty) adminFunc {
	return func(s *Server, admin *visit, who string) (string, error) {
		target, err := s.findTarget(who)
		if err != nil {
			return "", err
		}
		if penalty == players.Mute {
			return s.impose(penalty, target)
		}
		if target.covers(admin.client) {
			return "", fmt.Errorf("banning %s would lock you out too: kick instead, or ban from elsewhere", target)
		}

		for _, v := range s.listCovered(target) {
			s.sentAway.add(v.player(), s.nameOf(v))
		}
		advice := s.adviseDeletion(target)
		answer, err := s.impose(penalty, target)
		return answer + advice, err
	}
}

// adviseDeletion says how to remove what the players whom a ban covers have left behind.
func (s *Server) adviseDeletion(t target) string {
	covered := s.playersWhere(func(p knownPlayer) bool {
		return slices.Contains(t.keys, p.player.Key) || p.visit != nil && t.covers(p.visit.client)
	})

	var out strings.Builder
	for _, p := range covered {
		fmt.Fprintf(&out, "To remove %s with all their runs and chat: admin delete %s\n", p.name(), tagOf(p.player.ID))
	}
	return cmp.Or(out.String(), "To remove a player with all their runs and chat: admin delete PLAYER\n")
}

// impose puts a penalty on a target. It holds until a restart even if it cannot be stored.
// Each key gets a sanction of its own, so that deleting their player frees none of them.
func (s *Server) impose(penalty players.Penalty, t target) (string, error) {
	if t.guest != nil {
		return s.imposeOnGuest(penalty, t.guest), nil
	}

	var out strings.Builder
	var storeErr error
	for _, stored := range t.stored() {
		fmt.Fprintf(&out, "%s on %s\n", penalty, stored)
		sanction := players.Sanction{Penalty: penalty, Target: stored}
		if err := s.config.Scores.Players.SetSanction(sanction, true); err != nil {
			storeErr = err
		}
	}
	if t.network.IsValid() {
		fmt.Fprintf(&out, "It covers everybody who comes from there. Online: %s\n", s.describeCovered(t))
	}

	s.applySanctions()
	return out.String(), storeErr
}

// imposeOnGuest acts on the guest's connection, and says how to cover their later ones.
func (s *Server) imposeOnGuest(penalty players.Penalty, guest *visit) string {
	address := target{network: NetworkOf(guest.client.addr)}
	advice := fmt.Sprintf("A guest has no key, and can come back. To cover their address: admin %s %s\n",
		penalty, address)
	advice += "That would cover everybody who comes from there. Online: " + s.describeCovered(address) + "\n"

	if penalty == players.Mute {
		guest.client.mutedAsGuest.Store(true)
		return fmt.Sprintf("mute on %s, until they disconnect\n", s.describe(guest)) + advice
	}

	for _, v := range s.listCovered(target{guest: guest}) {
		v.sendAway(errKicked)
	}
	return fmt.Sprintf("disconnected %s\n", s.describe(guest)) + advice
}

// liftCommand returns the admin command that lifts a penalty.
func liftCommand(penalty players.Penalty) adminFunc {
	return func(s *Server, _ *visit, who string) (string, error) {
		target, err := s.findTarget(who)
		if err != nil {
			return "", err
		}
		if target.guest != nil {
			return s.liftFromGuest(penalty, target.guest)
		}
		return s.lift(penalty, target)
	}
}

// lift takes a penalty off keys or a network, in every spelling in which it is stored.
func (s *Server) lift(penalty players.Penalty, t target) (string, error) {
	var out strings.Builder
	var storeErr error
	for _, sanction := range s.config.Scores.Players.Sanctions() {
		if sanction.Penalty != penalty || !slices.Contains(t.stored(), plainTarget(sanction)) {
			continue
		}
		fmt.Fprintf(&out, "lifted the %s on %s\n", penalty, plainTarget(sanction))
		if err := s.config.Scores.Players.SetSanction(sanction, false); err != nil {
			storeErr = err
		}
	}
	if out.Len() == 0 {
		return "", fmt.Errorf("%s has no %s of its own: list them with: admin bans", t, penalty)
	}

	s.applySanctions()
	return out.String(), storeErr
}

func (s *Server) liftFromGuest(penalty players.Penalty, guest *visit) (string, error) {
	if penalty != players.Mute || !guest.client.mutedAsGuest.Load() {
		return "", fmt.Errorf("%s has no %s of their own: list them with: admin bans", s.describe(guest), penalty)
	}

	guest.client.mutedAsGuest.Store(false)
	return fmt.Sprintf("lifted the mute on %s\n", s.describe(guest)), nil
}

// plainTarget undoes the IPv6 spelling in which a store may hold IPv4 addresses.
func plainTarget(sanction players.Sanction) string {
	network, err := netip.ParsePrefix(sanction.Target)
	if err != nil {
		return sanction.Target
	}
	return plainPrefix(network).String()
}

func (s *Server) listSanctions(*visit, string) (string, error) {
	const row = "%-4s %s\n"

	namesByKey := s.namesByKey()
	var out strings.Builder
	for _, sanction := range s.config.Scores.Players.Sanctions() {
		who := plainTarget(sanction)
		if names := namesByKey[keys.Fingerprint(sanction.Target)]; len(names) > 0 {
			who += "  " + strings.Join(names, ", ")
		}
		fmt.Fprintf(&out, row, sanction.Penalty, who)
	}
	for _, v := range s.listVisits() {
		if v.client.mutedAsGuest.Load() {
			fmt.Fprintf(&out, row, players.Mute, s.describe(v))
		}
	}
	return cmp.Or(out.String(), "nobody is banned or muted\n"), nil
}

func (s *Server) listCovered(t target) []*visit {
	var covered []*visit
	for _, v := range s.listVisits() {
		if t.covers(v.client) {
			covered = append(covered, v)
		}
	}
	return covered
}

func (s *Server) describeCovered(t target) string {
	var names []string
	for _, v := range s.listCovered(t) {
		names = append(names, s.describe(v))
	}
	return cmp.Or(strings.Join(names, ", "), "nobody")
}
