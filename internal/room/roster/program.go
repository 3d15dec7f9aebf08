package roster

import (
	"cmp"

	"play.example/warren/internal/lists"
)

// SeatProgram gives a program its old seat and points, or else a new seat. Nobody is there to be asked,
// so its player's new connection always takes the seat over.
func (r *Roster) SeatProgram(v Visitor, seats Seats) (*Window, error) {
	e := r.programOf(v)
	needsSeat := e == nil || e.Gone()
	switch {
	case r.Door.Bars(v.Player):
		return nil, ErrRemoved
	case e == nil && r.Door.locksOut(v.Player):
		return nil, ErrLocked
	case needsSeat && r.IsFull(seats):
		return nil, ErrFull
	case e == nil:
		e = r.newEntrant(Program, v.Player)
	}

	e.player = v.Player
	r.Renumber(e, e.number.N)
	if needsSeat {
		r.seat(e)
	}
	return e.attach(v), nil
}

// programOf returns the program that a visitor has been here, or nil. A guest is a new player on
// each connection, and so is taken for one with their likeness who is not connected.
func (r *Roster) programOf(v Visitor) *Entrant {
	programs := lists.Where(r.rivals(), func(e *Entrant) bool { return e.role == Program && !e.Hidden() })
	isOwn := func(e *Entrant) bool { return e.player.Is(v.Player) }
	alike := lists.Where(programs, func(e *Entrant) bool {
		return v.Player.Guest() && e.player.Guest() && e.visitor.Likeness == v.Likeness
	})
	held := lists.First(alike, (*Entrant).Away)
	return cmp.Or(lists.First(programs, isOwn), held, lists.First(alike, (*Entrant).Gone))
}
