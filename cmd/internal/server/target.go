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

// targetOf returns the target for whoever runs v.
func targetOf(v *visit) target {
	if v.player().Guest() {
		return target{guest: v}
	}
	return target{key: v.player().Key}
}

// String is how a key or a network is shown and stored.
func (t target) String() string {
	if t.key != "" {
		return string(t.key)
	}
	return t.network.String()
}

func (t target) covers(client *Client) bool {
	switch {
	case t.guest != nil:
		return t.guest.client == client
	case t.key != "":
		return slices.Contains(client.knownKeys(), t.key)
	default:
		return t.network.Contains(client.addr)
	}
}

var fingerprintPattern = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// findTarget reads the WHO of an admin command.
func (s *Server) findTarget(who string) (target, error) {
	if fingerprintPattern.MatchString(who) {
		return target{key: keys.Fingerprint(who)}, nil
	}

	network, err := parseNetwork(who)
	if err != nil {
		return target{}, err
	}
	if network.IsValid() {
		return target{network: network}, nil
	}

	for _, v := range s.listVisits() {
		if strconv.Itoa(v.id) == who {
			found := targetOf(v)
			found.numbered = v
			return found, nil
		}
	}

	if key, held := s.config.Scores.Players.Holder(who); held {
		return target{key: key}, nil
	}
	return s.findOnline(who)
}

// findOnline returns the one player who is online under a name.
func (s *Server) findOnline(name string) (target, error) {
	var found *visit
	for _, v := range s.listVisits() {
		if !s.isNamed(v, name) {
			continue
		}
		if found == nil {
			found = v
		}
		if v.player().ID != found.player().ID {
			return target{}, fmt.Errorf("several players are %q: give a number from admin who", name)
		}
	}

	if found == nil {
		return target{}, fmt.Errorf(
			"nobody is %q: give a number from admin who, a name, a fingerprint or an address", name)
	}
	return targetOf(found), nil
}

// isNamed reports whether v is shown under a name. A guest's ~ may be left out, since a shell would expand it.
func (s *Server) isNamed(v *visit, name string) bool {
	shown := text.Fold(s.nameOf(v))
	return shown == text.Fold(name) || shown == "~"+text.Fold(name)
}
