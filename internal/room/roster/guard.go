package roster

import (
	"errors"
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/saved"
	"play.example/warren/keys"
)

// Why someone may not chat.
var (
	ErrMuted     = errors.New("the host has muted you")
	ErrChatMuted = errors.New("the host has muted the chat")
	ErrOutsider  = errors.New("the room is locked, so newcomers cannot chat")
)

// Guard says who is kept out of a room, and out of its chat. Nobody is kept out of a room that they own.
type Guard struct {
	// Locked keeps newcomers from taking a seat, and from chatting.
	Locked bool
	// ChatMuted keeps all but the host from chatting.
	ChatMuted bool

	isOwner func(*players.Player) bool
	barred  marks
	muted   marks
}

// mark is on a person whom the host has removed or muted.
// It has their keys too, since a deletion takes them from the player.
type mark struct {
	player *players.Player
	keys   []keys.Fingerprint
}

func (m mark) isOn(p *players.Player) bool {
	return p.SamePerson(m.player) || slices.ContainsFunc(m.keys, p.HasKey)
}

type marks []mark

func (ms marks) has(p *players.Player) bool {
	return slices.ContainsFunc(ms, func(m mark) bool { return m.isOn(p) })
}

func (ms marks) without(p *players.Player) marks {
	return slices.DeleteFunc(ms, func(m mark) bool { return m.isOn(p) })
}

func (ms marks) with(p *players.Player) marks { return append(ms, mark{player: p, keys: p.Keys()}) }

func (m mark) save() saved.Barred {
	return saved.Barred{Who: saved.Who{Player: m.player}, Keys: m.keys}
}

func restoreMark(from saved.Barred) mark { return mark{player: from.Who.Player, keys: from.Keys} }

// Bar keeps a person out. It does nothing to the entrants that they have.
func (g *Guard) Bar(p *players.Player) { g.barred = g.barred.with(p) }

// Bars reports whether the host has removed this person.
func (g *Guard) Bars(p *players.Player) bool { return !g.isOwner(p) && g.barred.has(p) }

// Removed lists those who could be let back, which a deleted player cannot.
func (g *Guard) Removed() []*players.Player {
	all := lists.Map(g.barred, func(m mark) *players.Player { return m.player.Now() })
	return slices.DeleteFunc(all, (*players.Player).Deleted)
}

// Mutes reports whether the host has muted this person.
func (g *Guard) Mutes(p *players.Player) bool { return g.muted.has(p) }

// SetMuted mutes a person, or lifts their mute.
func (g *Guard) SetMuted(p *players.Player, muted bool) {
	g.muted = g.muted.without(p)
	if muted {
		g.muted = g.muted.with(p)
	}
}

// CheckMayChat returns why someone who is not the host may not chat, or nil.
func (g *Guard) CheckMayChat(e *Entrant) error {
	switch {
	case g.Mutes(e.player):
		return ErrMuted
	case g.ChatMuted:
		return ErrChatMuted
	case g.Locked && e.isOutsider:
		return ErrOutsider
	}
	return nil
}

func (g *Guard) locksOut(newcomer *players.Player) bool { return g.Locked && !g.isOwner(newcomer) }
