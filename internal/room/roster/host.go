package roster

import "errors"

// Why a room cannot be handed over.
var (
	ErrCannotHost = errors.New("only a person who has a seat and is connected can host")
	ErrStandingIn = errors.New("you only stand in for the host, whose seat is held while they are away")
)

// hosts is who has been given the room.
type hosts struct {
	chosen  *Entrant // who opened it, or was handed it
	standIn *Entrant // who was handed it while the chosen host was gone
}

func (h *hosts) replace(old, with *Entrant) {
	if h.chosen == old {
		h.chosen = with
	}
	if h.standIn == old {
		h.standIn = with
	}
}

// ChosenHost returns who opened the room or was handed it, even if they have gone. It is nil until a person has a seat.
func (r *Roster) ChosenHost() *Entrant { return r.hosts.chosen }

// Host returns who runs the room now, or nil if no person has a seat. It is the first of
// these who is connected: the chosen host, the stand-in, and then each person in order of arrival.
// If all are away, it is whoever arrived first.
func (r *Roster) Host() *Entrant {
	for _, e := range [...]*Entrant{r.hosts.chosen, r.hosts.standIn} {
		if e != nil && e.Here() {
			return e
		}
	}

	connected := first(r.racers, func(e *Entrant) bool { return e.role == Person && e.Here() })
	if connected != nil {
		return connected
	}
	return first(r.racers, func(e *Entrant) bool { return e.role == Person })
}

// HandOver makes another person the host, and they stay so even if they leave and come back.
// Someone who only stands in for the host can hand the room on only until the host returns.
func (r *Roster) HandOver(to *Entrant) error {
	switch chosen := r.hosts.chosen; {
	case to == nil || to.role != Person || to.watching || !to.Here():
		return ErrCannotHost
	case chosen.Here():
		r.hosts = hosts{chosen: to}
	case chosen.Gone():
		r.hosts.standIn = to
	default:
		return ErrStandingIn
	}
	return nil
}
