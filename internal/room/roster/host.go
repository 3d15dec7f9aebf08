package roster

import (
	"cmp"
	"errors"

	"play.example/warren/internal/players"
)

// ErrCannotHost says why a room cannot be handed over.
var ErrCannotHost = errors.New("only a person who has a seat and is connected can host")

// hosts is who has been given the room.
type hosts struct {
	owner  *players.Player // who keeps it, or nil
	chosen *Entrant        // who opened it, owns it, or was handed it
	deputy *Entrant        // who was handed it while the chosen host was gone
}

// follow is for someone who has just taken a seat. A kept room is its owner's, and any other is its first person's.
func (h *hosts) follow(e *Entrant) {
	isFirst := h.owner == nil && h.chosen == nil
	ownerHosts := h.chosen != nil && !h.chosen.Gone() && h.chosen.player.SamePerson(h.owner)
	if e.role == Person && (isFirst || e.player.SamePerson(h.owner) && !ownerHosts) {
		h.chosen = e
	}
}

// IsOwner reports whether a player keeps the room.
func (r *Roster) IsOwner(p *players.Player) bool { return p.SamePerson(r.hosts.owner) }

// SetOwner says who keeps the room, or with nil that nobody does. A new owner who has a seat is the host from now on.
func (r *Roster) SetOwner(owner *players.Player) {
	if owner.Now() == r.hosts.owner {
		return
	}
	r.hosts.owner = owner.Now()
	for _, e := range r.racers {
		r.hosts.follow(e)
	}
}

// HasStandIn reports whether whoever runs the room does so only until its host is back. That is
// while the host's seat is held, and in a kept room for as long as its host is not there.
func (r *Roster) HasStandIn() bool {
	host := r.Host()
	chosen := r.hosts.chosen
	if host == nil || host == chosen || r.IsOwner(host.player) {
		return false
	}
	return r.hosts.owner != nil || chosen != nil && chosen.Away()
}

func (h *hosts) replace(old, with *Entrant) {
	if h.chosen == old {
		h.chosen = with
	}
	if h.deputy == old {
		h.deputy = with
	}
}

// ChosenHost returns who opened the room, owns it or was handed it, even if they have gone.
// It is nil until that person has had a seat.
func (r *Roster) ChosenHost() *Entrant { return r.hosts.chosen }

// Host returns who runs the room now, or nil if no person has a seat. It is the first of
// these who is connected: the chosen host, the deputy, the owner in another seat, and then each
// person in order of arrival. If all are away, it is whoever arrived first.
func (r *Roster) Host() *Entrant {
	for _, e := range [...]*Entrant{r.hosts.chosen, r.hosts.deputy} {
		if e != nil && e.Here() {
			return e
		}
	}

	isOwners := func(e *Entrant) bool { return e.Connected() && r.IsOwner(e.player) }
	if connected := cmp.Or(first(r.racers, isOwners), first(r.racers, (*Entrant).Connected)); connected != nil {
		return connected
	}
	return first(r.racers, func(e *Entrant) bool { return e.role == Person })
}

// HandOver makes another person the host, and they stay so even if they leave and come back.
// If the chosen host has gone, it lasts only until they return.
func (r *Roster) HandOver(to *Entrant) error {
	switch {
	case to == nil || !to.Connected() || to.watching:
		return ErrCannotHost
	case r.Host() == r.hosts.chosen:
		r.hosts.chosen = to
		r.hosts.deputy = nil
	default:
		r.hosts.deputy = to
	}
	return nil
}
