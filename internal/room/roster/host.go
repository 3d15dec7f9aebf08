package roster

import (
	"cmp"
	"errors"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

// ErrCannotHost says why a room cannot be handed over.
var ErrCannotHost = errors.New("only a person who has a seat and is connected can host")

// Hosts says who runs a room.
type Hosts struct {
	racers func() []*Entrant // those with a seat, in order of arrival
	owner  *players.Player   // who keeps it, or nil
	chosen *Entrant          // who opened it, owns it, or was handed it
	deputy *Entrant          // who was handed it while the chosen host was gone
}

// follow is for someone who has just taken a seat. A kept room is its owner's, and any other is its first person's.
func (h *Hosts) follow(e *Entrant) {
	isFirst := h.owner == nil && h.chosen == nil
	ownerHosts := h.chosen != nil && !h.chosen.Gone() && h.chosen.player.SamePerson(h.owner)
	if e.role == Person && (isFirst || e.player.SamePerson(h.owner) && !ownerHosts) {
		h.chosen = e
	}
}

// Owner returns who keeps the room, or nil.
func (h *Hosts) Owner() *players.Player { return h.owner }

// IsOwner reports whether a player keeps the room.
func (h *Hosts) IsOwner(p *players.Player) bool { return p.SamePerson(h.owner) }

// SetOwner says who keeps the room, or with nil that nobody does. A new owner who has a seat is the host from now on.
func (h *Hosts) SetOwner(owner *players.Player) {
	if owner.Now() == h.owner {
		return
	}
	h.owner = owner.Now()
	for _, e := range h.racers() {
		h.follow(e)
	}
}

// HasStandIn reports whether whoever runs the room does so only until its host is back. That is
// while the host's seat is held, and in a kept room for as long as its host is not there.
func (h *Hosts) HasStandIn() bool {
	host := h.Current()
	chosen := h.chosen
	if host == nil || host == chosen || h.IsOwner(host.player) {
		return false
	}
	return h.owner != nil || chosen != nil && chosen.Away()
}

func (h *Hosts) replace(old, with *Entrant) {
	if h.chosen == old {
		h.chosen = with
	}
	if h.deputy == old {
		h.deputy = with
	}
}

// Chosen returns who opened the room, owns it or was handed it, even if they have gone.
// It is nil until that person has had a seat.
func (h *Hosts) Chosen() *Entrant { return h.chosen }

// Current returns who runs the room now, or nil if no person has a seat. It is the first of
// these who is connected: the chosen host, the deputy, the owner in another seat, and then each
// person in order of arrival. If all are away, it is whoever arrived first.
func (h *Hosts) Current() *Entrant {
	for _, e := range [...]*Entrant{h.chosen, h.deputy} {
		if e != nil && e.Here() {
			return e
		}
	}

	isOwners := func(e *Entrant) bool { return e.Connected() && h.IsOwner(e.player) }
	isPerson := func(e *Entrant) bool { return e.role == Person }
	racers := h.racers()
	connected := cmp.Or(lists.First(racers, isOwners), lists.First(racers, (*Entrant).Connected))
	return cmp.Or(connected, lists.First(racers, isPerson))
}

// HandOver makes another person the host, and they stay so even if they leave and come back.
// If the chosen host has gone, it lasts only until they return.
func (h *Hosts) HandOver(to *Entrant) error {
	switch {
	case to == nil || !to.Connected() || to.watching:
		return ErrCannotHost
	case h.Current() == h.chosen:
		h.chosen = to
		h.deputy = nil
	default:
		h.deputy = to
	}
	return nil
}
