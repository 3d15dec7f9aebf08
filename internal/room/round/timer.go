package round

import (
	"slices"
	"time"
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

// How long a round goes on for programs alone, once no person is racing.
const (
	// ProgramSilence ends it if none of them moves. They have stalled, or lost their connections.
	ProgramSilence = 30 * time.Second
	// timePerCell ends it for those that wander. It lets one cross each cell four times at full pace.
	timePerCell = 200 * time.Millisecond
	// LeastProgramTime is what they get on a small board.
	LeastProgramTime = 2 * time.Minute
)

// Timer decides when a round's time is up.
type Timer struct {
	entries      *Entries
	limit        time.Duration
	programLimit time.Duration

	start          time.Time
	deadline       time.Duration
	inGrace        bool // a person has finished, which has set the deadline for the others
	isAwaited      bool // somebody is waiting for the round to end; only KeepPace sets it
	awaitedSince   time.Duration
	programMovedAt time.Duration
}

func newTimer(entries *Entries, limit time.Duration, cells int) Timer {
	programLimit := max(LeastProgramTime, time.Duration(cells)*timePerCell)
	return Timer{entries: entries, limit: limit, programLimit: programLimit, deadline: limit}
}

// Start returns when the countdown ends.
func (t *Timer) Start() time.Time { return t.start }

// clock is in whole milliseconds, which is how runs are stored. It stops at the deadline.
func (t *Timer) clock(now time.Time) time.Duration {
	return min(now.Sub(t.start), t.deadline).Truncate(time.Millisecond)
}

// Decided reports whether no person or program can change the result any more.
func (t *Timer) Decided(now time.Time) bool {
	return t.entries.onlyBotsAreLeft() || t.clock(now) >= t.endsAt()
}

// endsAt is the deadline or, if no person is racing, the clock at which programs are no longer waited for.
func (t *Timer) endsAt() time.Duration {
	if t.entries.peopleOnCourse > 0 {
		return t.deadline
	}
	return min(t.deadline, t.programLimit, t.programMovedAt+ProgramSilence)
}

// stopAt makes the time run out at a clock, unless it does so sooner.
func (t *Timer) stopAt(clock time.Duration) { t.deadline = min(t.deadline, clock) }

// startGrace gives the others until a clock. Only the first finish does that.
func (t *Timer) startGrace(until time.Duration) {
	if !t.inGrace {
		t.inGrace = true
		t.stopAt(until)
	}
}

// KeepPace sets the deadline of a round that has begun, by who is still racing and by whether anybody is waiting
// for the next. It must be called after every change, and reports whether racers are to be shown a new deadline.
// Someone who comes and goes again hurries nobody.
func (t *Timer) KeepPace(isAwaited bool, now time.Time) (isNews bool) {
	if t.Decided(now) {
		return false
	}
	clock := t.clock(now)
	shown := t.closes()
	if !t.isAwaited {
		t.awaitedSince = clock
	}
	t.isAwaited = isAwaited || t.inGrace
	t.deadline = min(max(clock, t.pacedDeadline()), t.limit)
	return !t.closes().Equal(shown)
}

// pacedDeadline may be in the past.
func (t *Timer) pacedDeadline() time.Duration {
	anyRacer := func(is func(*entry) bool) bool {
		return slices.ContainsFunc(t.entries.all, func(e *entry) bool {
			return e.isPerson() && e.Outcome == OnCourse && is(e)
		})
	}
	hasMoved := func(e *entry) bool { return e.moved }
	isHere := func(e *entry) bool { return e.entrant.Here() }
	isPlaying := func(e *entry) bool { return hasMoved(e) && isHere(e) }

	switch {
	case !t.isAwaited && anyRacer(hasMoved):
		return t.limit
	case !t.isAwaited:
		return LeastRound
	case anyRacer(isPlaying):
		return max(LeastRound, t.awaitedSince+Patience)
	case anyRacer(isHere):
		return FirstMoveTime
	}
	return 0
}

// closes returns when the racers run out of time, or zero while nobody is waiting for them.
func (t *Timer) closes() time.Time {
	if !t.inGrace && !t.isAwaited {
		return time.Time{}
	}
	return t.start.Add(t.deadline)
}
