package room

import (
	"time"

	"play.example/warren/internal/room/due"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/strain"
	"play.example/warren/internal/wake"
)

// audience wakes a room's terminals when there is something new for them, and keeps the parts that their views
// share. A part is built when a seat first asks for it after a change, so moves between two frames cost nothing.
// It is the programme.Audience.
type audience struct {
	roster *roster.Roster
	strain *strain.Gauge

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
	a.wakeAllBut(nil, a.strain.Delay())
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
			a.tickAt = time.Now().Add(a.strain.Gap())
		}
		return
	}

	a.round.Racers = nil
	if visible && len(a.roster.Racers())+len(a.roster.Watchers()) > 1 {
		a.wakeAllBut(by, a.strain.Delay())
	}
}

// Stepped wakes a racer whose game has moved them on.
func (a *audience) Stepped(e *roster.Entrant) { e.Wake(wake.Pace{Gap: a.strain.StepGap()}) }

// tick shows everyone the moves that have been made since the last. They have waited already.
func (a *audience) tick(now time.Time) {
	if due.By(a.tickAt, now) {
		a.tickAt = time.Time{}
		a.round.Racers = nil
		a.wakeAllBut(nil, 0)
	}
}

// wakeAllBut asks for redraws, after a delay. Watchers get half as many as racers.
func (a *audience) wakeAllBut(except *roster.Entrant, delay time.Duration) {
	racersPace := wake.Pace{Gap: strain.MinGap, Delay: delay}
	watchersPace := wake.Pace{Gap: 2 * a.strain.Gap(), Delay: delay}

	sharing := 0
	for _, e := range a.roster.Racers() {
		if e != except && e.Wake(racersPace) {
			sharing++
		}
	}
	for _, e := range a.roster.Watchers() {
		if e.Wake(watchersPace) {
			sharing++
		}
	}
	a.strain.CountShared(sharing)
}
