package round

import (
	"slices"
	"time"

	"play.example/warren/internal/room/roster"
)

// The pace of a round that has no host to end it.
const (
	// RollingLimit ends a round that nobody is waiting for.
	RollingLimit = 15 * time.Minute
	// Patience is how long racers get once somebody is waiting for the next round.
	Patience = 30 * time.Second
	// LeastRound is how long a round can always last, so that nobody can spoil
	// every round by giving up at once, or by having a program solve it.
	LeastRound = time.Minute
	// FirstMoveTime is how long someone may look at the board before others stop waiting for them.
	FirstMoveTime = 10 * time.Second
)

// wait is whether anybody is waiting for a round to end, and since when on its clock.
type wait struct {
	isOn  bool
	since time.Duration
}

// KeepPace sets the deadline of a round that has begun, by who is still racing and by whether anybody is waiting
// for the next. It must be called after every change. Someone who comes and goes again hurries nobody.
func (rd *Round) KeepPace(isAwaited bool, now time.Time) {
	if rd.Decided(now) {
		return
	}
	clock := rd.clock(now)
	shown := rd.closes()
	if isOn := isAwaited || rd.inGrace; isOn != rd.wait.isOn {
		rd.wait = wait{isOn: isOn, since: clock}
	}
	rd.deadline = min(max(clock, rd.pacedDeadline()), rd.plan.Limit)
	if !rd.closes().Equal(shown) {
		rd.audience.Changed()
	}
}

// pacedDeadline may be in the past.
func (rd *Round) pacedDeadline() time.Duration {
	anyRacer := func(is func(*entry) bool) bool {
		return slices.ContainsFunc(rd.entries, func(e *entry) bool {
			return e.isPerson() && e.Outcome == OnCourse && is(e)
		})
	}
	hasMoved := func(e *entry) bool { return e.moved }
	isHere := func(e *entry) bool { return e.entrant.Here() }
	isPlaying := func(e *entry) bool { return hasMoved(e) && isHere(e) }

	switch {
	case !rd.wait.isOn && anyRacer(hasMoved):
		return rd.plan.Limit
	case !rd.wait.isOn:
		return LeastRound
	case anyRacer(isPlaying):
		return max(LeastRound, rd.wait.since+Patience)
	case anyRacer(isHere):
		return FirstMoveTime
	}
	return 0
}

// closes returns when the racers run out of time, or zero while nobody is waiting for them.
func (rd *Round) closes() time.Time {
	if !rd.inGrace && !rd.wait.isOn {
		return time.Time{}
	}
	return rd.start.Add(rd.deadline)
}

// WasIdle reports whether a person was in the round, and let its time run out without a move.
func (rd *Round) WasIdle(racer *roster.Entrant) bool {
	e := rd.byEntrant[racer]
	return e != nil && e.isPerson() && !e.moved && e.Outcome == TimedOut
}
