package room

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
)

// Held is a seat that a returning player already has, or a room that expects them.
type Held struct {
	// Away is false if the seat's old connection still looks alive.
	Away     bool
	Code     Code
	Category games.Category

	at membership
}

// SeatedError refuses a second seat to a player who has not asked for one. They may Resume the one that they have.
type SeatedError struct{ Held Held }

func (*SeatedError) Error() string { return roster.ErrHasSeat.Error() }

func (at membership) held() Held {
	category := at.room.planner.Setup().Rules.Category()

	return Held{Away: !at.entrant.Here(), Code: at.room.code, Category: category, at: at}
}

// Held finds what a player who has just connected may want back: any, if they gave no command, or
// else one that the same command led to. One whose connection was lost comes before a seat that is in use,
// and a newer before an older. A guest has Offers instead.
func (f *Finder) Held(v Visitor) (held Held, found bool) {
	var latestLoss time.Time
	for _, at := range slices.Backward(f.of(v.Player)) {
		r := at.room
		r.doIfOpen(func(time.Time) {
			lostAt := at.entrant.LeftAt()
			if at.entrant.Expected() { // If they have a seat in that room as well, they are led to it.
				at.entrant = cmp.Or(r.roster.SeatOf(v.Player), at.entrant)
			}

			e := at.entrant
			wasLost := e.Away() || e.Expected()
			isInUse := e.Connected() && !e.Watching() && (r.kind.Shared || r.programme.Running())
			isBetter := wasLost && (!held.Away || lostAt.After(latestLoss)) || isInUse && !found
			if isBetter && leadsTo(v, e) {
				held = at.held()
				latestLoss = lostAt
				found = true
			}
		})
	}
	return held, found
}

// leadsTo reports whether a visitor's command leads back to an entrant's seat. None leads to their program's.
func leadsTo(v Visitor, e *roster.Entrant) bool {
	return e.Role() != Program && (v.Via == "" || v.Via == e.Visitor().Via)
}

// Resume puts the visitor in the held seat, and the old connection out of it.
func (held Held) Resume(v Visitor) (seat *Seat, err error) {
	r := held.at.room
	e := held.at.entrant
	err = r.do(func(time.Time) (err error) {
		switch {
		case !e.Player().Is(v.Player), e.Gone() && !e.Expected():
			return errSeatGone
		case !e.Gone():
			seat = r.seatAt(r.desk.Gate.Resume(e, v), chat.NoNote)
			return nil
		}

		v.Via = e.Visitor().Via
		why := toRace
		if e.Watching() {
			why = toWatch
			r.roster.Leave(e, roster.ErrLeft) // A watcher comes back as a new one.
		}
		seat, err = r.admit(v, why)
		return err
	})
	return seat, err
}
