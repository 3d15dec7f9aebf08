package room

import "time"

// alarm has a room's one timer, and the times at which something happens without a key. A zero time is never.
type alarm struct {
	timer   *time.Timer
	ringsAt time.Time // when the timer was last set to fire; zero once it has

	startsAt   time.Time // of the next round of a quick match or a cup
	holdEndsAt time.Time // no seat that is held for someone away is freed before this
	closesAt   time.Time // of a room that nobody is in
	savesAt    time.Time // what has changed since the room was last saved

	// A room that Rolls works out startsAt from these.
	lastStartAt    time.Time // when a round was last due to start by itself
	intervalEndsAt time.Time // when the latest results have been shown for long enough
}

// set makes the timer fire by some other times too. It only ever brings the timer forward:
// firing early does no harm, and this saves resetting it at every move.
func (a *alarm) set(now time.Time, others ...time.Time) {
	next := earliest(a.ringsAt, a.startsAt, a.holdEndsAt, a.closesAt, a.savesAt, earliest(others...))
	if !next.Equal(a.ringsAt) {
		a.ringsAt = next
		a.timer.Reset(next.Sub(now))
	}
}

// ring is called when the timer has fired. It reports, once, that a round is due to start by itself.
func (a *alarm) ring(now time.Time) (startIsDue bool) {
	a.ringsAt = time.Time{}
	startIsDue = isDue(a.startsAt, now)
	if startIsDue {
		a.lastStartAt = now
		a.cancelStart()
	}
	return startIsDue
}

func (a *alarm) cancelStart() { a.startsAt = time.Time{} }

func isDue(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }

// earliest takes the zero time for never.
func earliest(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if first.IsZero() || !at.IsZero() && at.Before(first) {
			first = at
		}
	}
	return first
}
