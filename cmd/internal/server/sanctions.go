package server

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"play.example/warren/internal/players"
)

var errKicked = errors.New("an admin has disconnected you")

func (s *Server) kick(admin *visit, who string) (string, error) {
	t, err := s.resolve(who)
	if err != nil {
		return "", err
	}
	kicked := 0
	for _, v := range s.listVisits() {
		meant := v == t.numbered || t.numbered == nil && t.covers(v.conn)
		if meant && v != admin {
			s.sendAway(v, errKicked)
			kicked++
		}
	}
	return fmt.Sprintf("kicked %d\n", kicked), nil
}

// imposer returns the admin command that imposes a penalty.
func imposer(p players.Penalty) func(*Server, *visit, string) (string, error) {
	return func(s *Server, admin *visit, who string) (string, error) {
		t, err := s.resolve(who)
		switch {
		case err != nil:
			return "", err
		case t.guest != nil:
			return s.penaliseGuest(p, t), nil
		case p == players.Ban && t.covers(admin.conn):
			return "", fmt.Errorf("banning %s would lock you out too: kick instead, or ban from elsewhere", t)
		}

		answer := fmt.Sprintf("%s on %s\n", p, t)
		if t.network.IsValid() {
			answer += "It covers everybody who comes from there. Online: " + s.listCovered(t) + "\n"
		}
		err = s.Scores.Players.SetSanction(players.Sanction{Penalty: p, Target: t.String()}, true)
		s.applySanctions()
		return answer, err
	}
}

// penaliseGuest acts on one connection, and says what it would take to outlast it.
func (s *Server) penaliseGuest(p players.Penalty, t target) string {
	address := target{network: network(t.guest.conn.addr)}
	advice := fmt.Sprintf("A guest has no key, and can come back. To cover their address: admin %s %s\n", p, address)
	advice += "That would cover everybody who comes from there. Online: " + s.listCovered(address) + "\n"

	if p == players.Mute {
		t.guest.conn.muted.Store(true)
		return fmt.Sprintf("mute on %s, until they disconnect\n", s.describe(t.guest)) + advice
	}
	for _, v := range s.listVisits() {
		if t.covers(v.conn) {
			s.sendAway(v, errKicked)
		}
	}
	return fmt.Sprintf("disconnected %s\n", s.describe(t.guest)) + advice
}

// lifter returns the admin command that lifts a penalty.
func lifter(p players.Penalty) func(*Server, *visit, string) (string, error) {
	return func(s *Server, _ *visit, who string) (string, error) {
		t, err := s.resolve(who)
		if err != nil {
			return "", err
		}
		if t.guest != nil {
			if p != players.Mute || !t.guest.conn.muted.Swap(false) {
				return "", fmt.Errorf("%s has no %s of their own: list them with: admin bans", s.describe(t.guest), p)
			}
			return fmt.Sprintf("lifted the mute on %s\n", s.describe(t.guest)), nil
		}

		found := false
		for _, stored := range s.Scores.Players.Sanctions() {
			if stored.Penalty == p && plainTarget(stored) == t.String() {
				found = true
				err = cmp.Or(s.Scores.Players.SetSanction(stored, false), err)
			}
		}
		if !found {
			return "", fmt.Errorf("%s has no %s: list them with: admin bans", t, p)
		}
		s.applySanctions()
		return fmt.Sprintf("lifted the %s on %s\n", p, t), err
	}
}

// plainTarget undoes the IPv6 spelling in which a store may hold IPv4 addresses.
func plainTarget(sanction players.Sanction) string {
	addresses, err := netip.ParsePrefix(sanction.Target)
	if err != nil {
		return sanction.Target
	}
	return plainPrefix(addresses).String()
}

func (s *Server) bans(*visit, string) (string, error) {
	var out strings.Builder
	for _, sanction := range s.Scores.Players.Sanctions() {
		fmt.Fprintf(&out, "%-4s %s\n", sanction.Penalty, plainTarget(sanction))
	}
	for _, v := range s.listVisits() {
		if v.conn.muted.Load() {
			fmt.Fprintf(&out, "%-4s %s\n", players.Mute, s.describe(v))
		}
	}
	return cmp.Or(out.String(), "nobody is banned or muted\n"), nil
}

// listCovered names the visits that t covers.
func (s *Server) listCovered(t target) string {
	var names []string
	for _, v := range s.listVisits() {
		if t.covers(v.conn) {
			names = append(names, s.describe(v))
		}
	}
	return cmp.Or(strings.Join(names, ", "), "nobody")
}

func (s *Server) describe(v *visit) string {
	return fmt.Sprintf("%s (number %d)", s.nameOf(v), v.id)
}
