package roster

import (
	"cmp"
	"slices"

	"play.example/warren/internal/lists"
)

// SeatProgram gives a program its old seat and points, or else a new seat. Nobody is there to be asked,
// so its player's new connection always takes the seat over.
func (g Gate) SeatProgram(v Visitor) (*Tether, error) {
	r := g.roster
	e := g.programOf(v)
	if e == nil && slices.ContainsFunc(r.RemovedPrograms(), v.mayBe) {
		return nil, ErrRemoved
	}
	if err := g.check(v, e); err != nil {
		return nil, err
	}

	needsSeat := e == nil || e.Gone()
	if e == nil {
		e = r.newEntrant(Program, v.Player)
	}
	e.player = v.Player
	r.Labels.Renumber(e, e.number.N)
	if needsSeat {
		r.seat(e)
	}
	return e.attach(v), nil
}

// programOf returns the program that a visitor has been here, or nil.
// A guest is taken only for one that is not connected.
func (g Gate) programOf(v Visitor) *Entrant {
	programs := lists.Where(g.roster.rivals(), func(e *Entrant) bool { return e.role == Program && !e.Hidden() })
	isOwn := func(e *Entrant) bool { return e.player.Is(v.Player) }
	alike := lists.Where(programs, v.mayBe)
	held := lists.First(alike, (*Entrant).Away)
	return cmp.Or(lists.First(programs, isOwn), held, lists.First(alike, (*Entrant).Gone))
}

// mayBe reports whether a visitor may be an entrant's player.
// A guest is a new player on each connection, and so goes by their likeness.
func (v Visitor) mayBe(e *Entrant) bool {
	return e.player.Is(v.Player) || v.Player.Guest() && e.player.Guest() && e.visitor.Likeness == v.Likeness
}

// RemovedPrograms lists the programs that the host has removed without their authors, and could let back.
func (r *Roster) RemovedPrograms() []*Entrant {
	return lists.Where(r.gone, func(e *Entrant) bool {
		return e.role == Program && e.removed && !e.player.Deleted() && !r.Guard.Bars(e.player)
	})
}
