package simulation

import (
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"time"
)

type deviceKind uint8

const (
	withKey deviceKind = iota
	browser
	guest
)

// device is something that a person connects from.
type device struct {
	label   string
	kind    deviceKind
	login   string // A browser has none.
	key     string // names its key or token, if that is another device's
	address netip.Addr
}

var (
	school = netip.MustParseAddr("192.0.2.1")
	home   = netip.MustParseAddr("192.0.2.2")
)

// devices belong to a dozen people. Some share a key, an address, a login name or the start of one.
var devices = [...]device{
	{label: "Ana's laptop", kind: withKey, login: "ana", address: home},
	{label: "Ana's phone", kind: browser, address: home},
	{label: "Ben's laptop", kind: withKey, login: "ben", address: school},
	{label: "Ben's phone", kind: browser, address: school},
	{label: "Cleo's laptop", kind: withKey, login: "cleo", address: home},
	{label: "Cleo's desktop", kind: withKey, login: "desk", address: school},
	{label: "Dee", kind: withKey, login: `lincoln-highschool\dee`, key: "lab", address: school},
	{label: "Eli", kind: withKey, login: `lincoln-highschool\eli`, key: "lab", address: school},
	{label: "Fay's phone", kind: browser, address: school},
	{label: "Gil's phone", kind: browser, address: home},
	{label: "Hal", kind: withKey, login: "hal", address: school},
	{label: "Ivy, a guest", kind: guest, login: "ivy", address: home},
	{label: "Jo, a guest", kind: guest, login: "pupil", address: school},
	{label: "Kim, a guest", kind: guest, login: "pupil", address: school},
	{label: "Lou, a guest", kind: guest, login: "pupil", address: school},
}

type deviceNumber int

// playerNumber tells the simulation's players apart. 0 is for a device that is nobody yet.
type playerNumber int

// coinedName is a name that the simulation made up, and gave to one player alone.
type coinedName string

// facts are what the server has said of a player.
type facts struct {
	name      coinedName // empty while they go by a login name
	everNamed []coinedName
	best      time.Duration // on the main leaderboard, or 0
	isGuest   bool
}

// beliefs are what the people have been told, and so may count on.
type beliefs struct {
	playerOn [len(devices)]playerNumber
	players  map[playerNumber]facts
	// deletedNames were once those of players who have been deleted.
	deletedNames []coinedName

	owners map[roomName]playerNumber

	// These are by key.
	banned, muted map[string]bool
	triedDailyOn  map[string]string // the date
}

func newBeliefs() beliefs {
	return beliefs{
		players:      map[playerNumber]facts{},
		owners:       map[roomName]playerNumber{},
		banned:       map[string]bool{},
		muted:        map[string]bool{},
		triedDailyOn: map[string]string{},
	}
}

func (b beliefs) clone() beliefs {
	b.players = maps.Clone(b.players)
	b.owners = maps.Clone(b.owners)
	b.banned = maps.Clone(b.banned)
	b.muted = maps.Clone(b.muted)
	b.triedDailyOn = maps.Clone(b.triedDailyOn)
	b.deletedNames = slices.Clone(b.deletedNames)
	return b
}

func (d deviceNumber) key() string {
	if devices[d].key != "" {
		return devices[d].key
	}
	return devices[d].label
}

func (d deviceNumber) is(kind deviceKind) bool { return devices[d].kind == kind }

// devicesOf lists the devices that are a player.
func (b *beliefs) devicesOf(player playerNumber) []deviceNumber {
	var found []deviceNumber
	for d, on := range b.playerOn {
		if on == player && player != 0 {
			found = append(found, deviceNumber(d))
		}
	}
	return found
}

// keysOf lists the keys of the player on a device.
func (b *beliefs) keysOf(d deviceNumber) []string {
	found := []string{d.key()}
	for _, other := range b.devicesOf(b.playerOn[d]) {
		found = append(found, other.key())
	}
	return found
}

func (b *beliefs) shareAKey(one, other deviceNumber) bool {
	return slices.ContainsFunc(b.keysOf(one), func(key string) bool { return slices.Contains(b.keysOf(other), key) })
}

// areOnePerson reports whether two players have a key in common. A guest has their device for one.
func (b *beliefs) areOnePerson(one, other playerNumber) bool {
	ones := b.devicesOf(one)
	others := b.devicesOf(other)
	return len(ones) > 0 && len(others) > 0 && b.shareAKey(ones[0], others[0])
}

func (b *beliefs) isUnder(sanction map[string]bool, d deviceNumber) bool {
	return slices.ContainsFunc(b.keysOf(d), func(key string) bool { return sanction[key] })
}

func (b *beliefs) rename(player playerNumber, name coinedName) {
	f := b.players[player]
	f.name = name
	f.everNamed = slices.Concat(f.everNamed, []coinedName{name})
	b.players[player] = f
}

func (b *beliefs) noteTime(player playerNumber, took time.Duration) {
	f := b.players[player]
	if took > 0 && (f.best == 0 || took < f.best) {
		f.best = took
	}
	b.players[player] = f
}

// merge is for a link or a claim.
func (b *beliefs) merge(from, into playerNumber) {
	if from == into { // A browser may enter its own player's code.
		return
	}
	b.noteTime(into, b.players[from].best)
	f := b.players[into]
	f.everNamed = slices.Concat(f.everNamed, b.players[from].everNamed)
	b.players[into] = f

	for _, d := range b.devicesOf(from) {
		b.playerOn[d] = into
		if d.is(guest) {
			b.playerOn[d] = 0
		}
	}
	delete(b.players, from)
	b.passRooms(from, into)
}

func (b *beliefs) delete(player playerNumber) {
	b.deletedNames = append(b.deletedNames, b.players[player].everNamed...)
	for _, d := range b.devicesOf(player) {
		b.playerOn[d] = 0
	}
	delete(b.players, player)
	b.passRooms(player, 0)
}

func (b *beliefs) passRooms(from, to playerNumber) {
	for room, owner := range b.owners {
		if owner == from {
			b.owners[room] = to
		}
	}
}

func (b *beliefs) isInUse(name coinedName) bool {
	for _, f := range b.players {
		if f.name == name {
			return true
		}
	}
	return false
}

// coin returns a name that nobody has had. All have one length, so none is the start of another.
func (w *world) coin() coinedName {
	w.coined++
	return coinedName(fmt.Sprintf("Zq%03dx", w.coined))
}

// playerOn returns the player on a device, who is new if it was nobody.
func (w *world) playerOn(d deviceNumber) playerNumber {
	if w.told.playerOn[d] == 0 {
		w.lastPlayer++
		w.told.playerOn[d] = w.lastPlayer
		w.told.players[w.lastPlayer] = facts{isGuest: d.is(guest)}
	}
	return w.told.playerOn[d]
}
