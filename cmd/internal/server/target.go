package server

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"play.example/warren/keys"
)

// target is whom a kick, a ban or a mute is aimed at. It has one of keys, a guest and a network.
type target struct {
	keys    []keys.Fingerprint // The first is the one that was named, or else the player's own.
	guest   *visit             // A guest is known only by their connection.
	network netip.Prefix

	numbered *visit // if the admin gave a visit's number
}

// String is how a key or a network is shown.
func (t target) String() string { return t.stored()[0] }

// stored returns the target of each sanction that it takes to cover the keys or the network.
func (t target) stored() []string {
	if len(t.keys) == 0 {
		return []string{t.network.String()}
	}

	all := make([]string, len(t.keys))
	for i, key := range t.keys {
		all[i] = string(key)
	}
	return all
}

func (t target) covers(client *Client) bool {
	switch {
	case t.guest != nil:
		return t.guest.client == client
	case len(t.keys) > 0:
		isTargeted := func(key keys.Fingerprint) bool { return slices.Contains(t.keys, key) }
		return slices.ContainsFunc(client.knownKeys(), isTargeted)
	default:
		return t.network.Contains(client.addr)
	}
}

var fingerprintPattern = regexp.MustCompile(`^(SHA256|BROWSER):[A-Za-z0-9+/]{43}$`)

// findTarget reads the WHO of a kick, a ban or a mute.
func (s *Server) findTarget(who string) (target, error) {
	// In a line of "admin bans", names follow the key.
	if key, _, _ := strings.Cut(who, " "); fingerprintPattern.MatchString(key) {
		return s.targetOfKeys(keys.Fingerprint(key)), nil
	}

	network, err := parseNetwork(who)
	if err != nil {
		return target{}, err
	}
	if network.IsValid() {
		return target{network: network}, nil
	}

	if v := s.visitNumbered(who); v != nil {
		found := s.targetOfPlayer(v.player(), v)
		found.numbered = v
		return found, nil
	}

	named := s.playersCalled(who)
	if len(named) > 0 && !slices.ContainsFunc(named, knownPlayer.canBeSanctioned) {
		return target{}, fmt.Errorf("%q is a guest who has left: to remove their runs, use: admin delete", who)
	}
	named = slices.DeleteFunc(named, func(p knownPlayer) bool { return !p.canBeSanctioned() })
	found, err := onlyPlayer(who, named)
	if err != nil {
		return target{}, err
	}
	return s.targetOfPlayer(found.player, found.visit), nil
}

// visitNumbered returns the visit that has a number in "admin who", or nil.
func (s *Server) visitNumbered(number string) *visit {
	for _, v := range s.listVisits() {
		if strconv.Itoa(v.id) == number {
			return v
		}
	}
	return nil
}

// targetOfPlayer returns the target for a player. Only a guest needs a visit.
func (s *Server) targetOfPlayer(who keys.Player, v *visit) target {
	if who.Guest() {
		return target{guest: v}
	}
	return s.targetOfKeys(s.config.Scores.Players.KeysOf(who)...)
}

// targetOfKeys returns the given keys, with every key of each player whom they can log in as.
func (s *Server) targetOfKeys(given ...keys.Fingerprint) target {
	all := slices.Clone(given)
	for _, key := range given {
		for _, account := range s.config.Scores.Players.AccountsOf(key) {
			for _, login := range account.Logins() {
				if !slices.Contains(all, login.Key) {
					all = append(all, login.Key)
				}
			}
		}
	}
	return target{keys: all}
}
