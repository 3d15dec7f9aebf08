package server

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"

	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// target is whom an admin means. It has one of a key, a guest and a network.
type target struct {
	key     keys.Fingerprint
	guest   *visit // a guest is known only by their connection
	network netip.Prefix

	numbered *visit // if the admin gave a visit's number
}

// playerOf returns the target for whoever runs v.
func playerOf(v *visit) target {
	if v.conn.player.Guest() {
		return target{guest: v}
	}
	return target{key: v.conn.player.Key}
}

// String is how a key or a network is shown and stored.
func (t target) String() string {
	if t.key != "" {
		return string(t.key)
	}
	return t.network.String()
}

func (t target) covers(c *conn) bool {
	switch {
	case t.guest != nil:
		return t.guest.conn == c
	case t.key != "":
		return t.key == c.player.Key
	default:
		return t.network.Contains(c.addr)
	}
}

var fingerprint = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// resolve reads the WHO of an admin command.
func (s *Server) resolve(who string) (target, error) {
	if fingerprint.MatchString(who) {
		return target{key: keys.Fingerprint(who)}, nil
	}
	addresses, err := parseNetwork(who)
	if err != nil || addresses.IsValid() {
		return target{network: addresses}, err
	}

	visits := s.listVisits()
	if i := slices.IndexFunc(visits, func(v *visit) bool { return strconv.Itoa(v.id) == who }); i >= 0 {
		t := playerOf(visits[i])
		t.numbered = visits[i]
		return t, nil
	}
	if key, held := s.Scores.Players.Holder(who); held {
		return target{key: key}, nil
	}

	visits = slices.DeleteFunc(visits, func(v *visit) bool { return !s.answersTo(v, who) })
	if len(visits) == 0 {
		return target{}, fmt.Errorf(
			"nobody is %q: give a number from admin who, a name, a fingerprint or an address", who)
	}
	first := visits[0]
	if slices.ContainsFunc(visits, func(v *visit) bool { return v.conn.player.ID != first.conn.player.ID }) {
		return target{}, fmt.Errorf("several players are %q: give a number from admin who", who)
	}
	return playerOf(first), nil
}

// answersTo also takes a guest's name without its ~, which a shell would expand.
func (s *Server) answersTo(v *visit, name string) bool {
	shown := text.Fold(s.nameOf(v))
	return shown == text.Fold(name) || shown == "~"+text.Fold(name)
}
