package admin

import (
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// target is whom a kick, a ban or a mute is aimed at. It has one of keys, a guest and a network.
type target struct {
	keys    []keys.Fingerprint // The first is the one that was named, or else the player's own.
	guest   *visit.Visit       // A guest is known only by their connection.
	network netip.Prefix

	numbered *visit.Visit // if the admin gave a visit's number
}

// String is how a key or a network is shown.
func (t target) String() string { return t.stored()[0] }

// stored returns the target of each sanction that it takes to cover the keys or the network.
func (t target) stored() []string {
	if len(t.keys) == 0 {
		return []string{t.network.String()}
	}

	return lists.Map(t.keys, func(key keys.Fingerprint) string { return string(key) })
}

func (t target) covers(v *visit.Visit) bool {
	switch {
	case t.guest != nil:
		return t.guest.Connection == v.Connection
	case len(t.keys) > 0:
		isTargeted := func(key keys.Fingerprint) bool { return slices.Contains(t.keys, key) }
		return slices.ContainsFunc(v.Caller().Keys(), isTargeted)
	default:
		return t.network.Contains(v.Addr)
	}
}

var fingerprintPattern = regexp.MustCompile(`^(SHA256|BROWSER):[A-Za-z0-9+/]{43}$`)

// findTarget reads the WHO of a kick, a ban or a mute.
func (f finder) findTarget(who string) (target, error) {
	// In a line of "admin bans", names follow the key.
	if key, _, _ := strings.Cut(who, " "); fingerprintPattern.MatchString(key) {
		return target{keys: f.withLinkedKeys(keys.Fingerprint(key))}, nil
	}

	address, _, _ := strings.Cut(who, untilMark) // There a time may follow an address.
	network, err := admission.ParseNetwork(address)
	if err != nil {
		return target{}, err
	}
	if network.IsValid() {
		return target{network: network}, nil
	}

	if v := f.visitNumbered(who); v != nil {
		if v.Credential.Guest() {
			return target{guest: v, numbered: v}, nil
		}
		return target{keys: f.withLinkedKeys(v.Caller().Keys()...), numbered: v}, nil
	}

	named := f.playersCalled(who)
	isReachable := func(p *players.Player) bool { return !p.Guest() || f.Archive.Players.VisitsOf(p) > 0 }
	reachable := lists.Where(named, isReachable)
	if len(named) > 0 && len(reachable) == 0 {
		return target{}, errGuestHasLeft(who)
	}
	found, err := onlyPlayer(who, reachable)
	if err != nil {
		return target{}, err
	}
	if !found.Guest() {
		return target{keys: f.withLinkedKeys(found.Keys()...)}, nil
	}

	visits := f.Visits.Of(found)
	if len(visits) == 0 {
		return target{}, errGuestHasLeft(who)
	}
	return target{guest: visits[0]}, nil
}

func errGuestHasLeft(who string) error {
	return fmt.Errorf("%q is a guest who has left: name their address instead, which admin chat shows, "+
		"or use: admin guests off. To remove their runs, use: admin delete", who)
}

// visitNumbered returns the visit that has a number in "admin who", or nil.
func (f finder) visitNumbered(number string) *visit.Visit {
	return lists.First(f.Visits.All(), func(v *visit.Visit) bool { return strconv.Itoa(v.Number()) == number })
}

// withLinkedKeys returns the given keys, with every key of each player whom they can log in as.
func (f finder) withLinkedKeys(given ...keys.Fingerprint) []keys.Fingerprint {
	all := slices.Clone(given)
	for _, key := range given {
		for _, p := range f.Archive.Players.WithKey(key) {
			isListed := func(other keys.Fingerprint) bool { return slices.Contains(all, other) }
			all = append(all, slices.DeleteFunc(p.Keys(), isListed)...)
		}
	}
	return all
}
