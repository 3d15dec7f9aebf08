package roster

import (
	"slices"

	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Door says who is kept out of a room. Nobody is kept out of one that they own.
type Door struct {
	// Locked keeps newcomers from taking a seat.
	Locked bool

	isOwner func(*players.Player) bool
	barred  []barring
}

// barring keeps out a player whom the host has removed.
// It has the keys too, since a deletion takes them from the player.
type barring struct {
	player *players.Player
	keys   []keys.Fingerprint
}

// Bars reports whether the host has removed this person.
func (d *Door) Bars(p *players.Player) bool {
	return !d.isOwner(p) && slices.ContainsFunc(d.barred, func(b barring) bool {
		return p.SamePerson(b.player) || slices.ContainsFunc(b.keys, p.HasKey)
	})
}

func (d *Door) bar(p *players.Player, had []keys.Fingerprint) {
	d.barred = append(d.barred, barring{player: p, keys: had})
}

func (d *Door) locksOut(newcomer *players.Player) bool { return d.Locked && !d.isOwner(newcomer) }
