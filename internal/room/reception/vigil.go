package reception

import (
	"maps"
	"slices"
	"time"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/room/due"
	"play.example/warren/internal/room/roster"
)

// Vigil times a room's wait for those who are not there.
type Vigil struct {
	desk   *Desk
	roster *roster.Roster

	shortHoldEnds map[*roster.Entrant]time.Time // of those who are away while others wait for them
	holdEndsAt    time.Time                     // no seat that is held for someone away is freed before this
	closesAt      time.Time                     // zero for a room that is in use
}

// NewVigil returns a vigil that waits for nobody yet.
func NewVigil(desk *Desk) *Vigil {
	return &Vigil{desk: desk, roster: desk.roster, shortHoldEnds: map[*roster.Entrant]time.Time{}}
}

// Follow must be called after any change in who is there, or in who is racing.
func (v *Vigil) Follow(now time.Time) {
	isDone := func(e *roster.Entrant) bool { return e.Connected() && !v.desk.programme.IsRacing(e) }
	anyThere := slices.ContainsFunc(v.roster.Racers(), (*roster.Entrant).Connected)
	anyDone := slices.ContainsFunc(v.roster.Racers(), isDone)
	// A run that has stalled holds nobody up while the others still have runs of their own.
	keepsWaiting := func(e *roster.Entrant) bool { return anyDone || anyThere && !v.desk.programme.IsRacing(e) }

	maps.DeleteFunc(v.shortHoldEnds, func(e *roster.Entrant, _ time.Time) bool { return !e.Away() || !keepsWaiting(e) })
	v.holdEndsAt = time.Time{}
	for _, e := range v.roster.Racers() {
		if !e.Away() {
			continue
		}
		if keepsWaiting(e) {
			v.shortHoldEnds[e] = due.First(v.shortHoldEnds[e], now.Add(roster.ShortHold))
		}
		v.holdEndsAt = due.First(v.holdEndsAt, v.endOfHold(e))
	}
	v.closesAt = v.closingTime(now)
}

// endOfHold returns when the seat of someone who is away is to be freed.
func (v *Vigil) endOfHold(e *roster.Entrant) time.Time {
	return due.First(e.LeftAt().Add(roster.LongHold), v.shortHoldEnds[e])
}

// closingTime returns zero for a room that is in use. One that has no racers waits
// for those who are expected, and for the racers of a cup that is under way.
func (v *Vigil) closingTime(now time.Time) time.Time {
	hosts := v.roster.Hosts
	isWatched := hosts.Owner() != nil && len(v.roster.Watchers()) > 0
	if v.roster.IsNew() || hosts.Current() != nil || isWatched {
		return time.Time{}
	}
	if lastLeft, anyExpected := v.roster.LastLeft(); anyExpected || v.desk.programme.IsCupUnderWay() {
		return lastLeft.Add(roster.LongHold)
	}

	return now
}

// CatchUp frees the seats that have been held for long enough.
func (v *Vigil) CatchUp(now time.Time) {
	if due.By(v.holdEndsAt, now) {
		isOver := func(e *roster.Entrant) bool { return e.Away() && due.By(v.endOfHold(e), now) }
		for _, e := range lists.Where(v.roster.Racers(), isOver) {
			v.desk.expect(e, now)
		}
	}
}

// IsOver reports whether the room has nobody left to wait for.
func (v *Vigil) IsOver(now time.Time) bool { return due.By(v.closesAt, now) }

// NextDue returns when a seat is next freed or the wait is over, or zero for never.
func (v *Vigil) NextDue() time.Time { return due.First(v.holdEndsAt, v.closesAt) }
