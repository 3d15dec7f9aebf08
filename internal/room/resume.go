package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
)

// Held is a seat that a returning player already has.
type Held struct {
	// Away is false if the seat's old connection still looks alive.
	Away     bool
	Code     Code
	Category games.Category

	place place
}

// SeatedError refuses a second seat to a player who has not asked for one. They may Resume the one that they have.
type SeatedError struct{ Held Held }

func (*SeatedError) Error() string { return roster.ErrHasSeat.Error() }

func (r *room) heldSeat(e *roster.Entrant) Held {
	category := r.programme.Setup().Rules.Category()
	return Held{Away: e.Away(), Code: r.code, Category: category, place: place{room: r, entrant: e}}
}

// Held finds the seat that a player who has just connected may want back: any, if they gave no command, or
// else one that the same command led to. A seat whose connection was lost comes before one that is in use,
// and a newer seat before an older. A guest has Offers instead.
func (l *Lobby) Held(v Visitor) (held Held, found bool) {
	for _, at := range slices.Backward(l.places.of(v.Player)) {
		at.room.doIfOpen(func(time.Time) {
			e := at.entrant
			hasSeat := e.Role() == Person && !e.Gone() && !e.Watching() && at.room.isWorthResuming()
			isBetter := !found || e.Away() && !held.Away
			if hasSeat && isBetter && leadsTo(v, e) {
				held = at.room.heldSeat(e)
				found = true
			}
		})
	}
	return held, found
}

// leadsTo reports whether a visitor's command leads back to an entrant's seat.
func leadsTo(v Visitor, e *roster.Entrant) bool { return v.Via == "" || v.Via == e.Visitor().Via }

// Resume puts the visitor in a held seat, and the old connection out of it.
func (l *Lobby) Resume(v Visitor, held Held) (seat *Seat, err error) {
	r := held.place.room
	err = r.do(func(time.Time) error {
		e := held.place.entrant
		if e.Gone() || !e.Player().Is(v.Player) {
			return errSeatGone
		}
		seat = r.welcome(r.roster.Resume(e, v), chat.NoNote)
		return nil
	})
	return seat, err
}
