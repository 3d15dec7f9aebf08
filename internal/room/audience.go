package room

import (
	"time"

	"play.example/warren/internal/room/due"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/wake"
)

// audience wakes a room's terminals when there is something new for them, and keeps the parts that their views
// share. A part is built when a seat first asks for it after a change, so moves between two frames cost nothing.
// It is the programme.Audience.
type audience struct {
	roster *roster.Roster

	snapshot *Snapshot // nil when everything is out of date
	round    Round     // its Racers are nil when only the standings are out of date

	tickAt     time.Time // when the moves of a large round are next shown
	hasChanged bool      // by more than a move, since the room last followed a change
}

// Changed shows a change to everyone in the room.
func (a *audience) Changed() {
	a.snapshot = nil
	a.round = Round{}
	a.hasChanged = true
	a.wakeAllBut(nil, wake.Shared)
}

// PhaseChanged wakes the racers at once, so that they all see the board at the same moment.
func (a *audience) PhaseChanged() {
	a.Changed()
	for _, e := range a.roster.Racers() {
		e.Wake(wake.AtOnce)
	}
}

// Moved wakes the others if they can see the move. The racer who made it redraws without being woken.
// In a large round all the moves of one tick are shown together, so that each costs no more than in a small one.
func (a *audience) Moved(by *roster.Entrant, visible, inLargeRound bool) {
	if inLargeRound {
		if visible && a.tickAt.IsZero() {
			a.tickAt = time.Now().Add(wake.MinGap)
		}
		return
	}

	a.round.Racers = nil
	if visible && len(a.roster.Racers())+len(a.roster.Watchers()) > 1 {
		a.wakeAllBut(by, wake.Shared)
	}
}

// Stepped wakes a racer whose game has moved them on.
func (a *audience) Stepped(e *roster.Entrant) { e.Wake(wake.OwnStep) }

// tick shows everyone the moves that have been made since the last. They have waited already.
func (a *audience) tick(now time.Time) {
	if due.By(a.tickAt, now) {
		a.tickAt = time.Time{}
		a.round.Racers = nil
		a.wakeAllBut(nil, wake.Gathered)
	}
}

// wakeAllBut asks for redraws, at a pace for the racers.
func (a *audience) wakeAllBut(except *roster.Entrant, pace wake.Pace) {
	for _, e := range a.roster.Racers() {
		if e != except {
			e.Wake(pace)
		}
	}
	for _, e := range a.roster.Watchers() {
		e.Wake(wake.Watched)
	}
}
