package roster

import (
	"slices"
	"time"

	"play.example/warren/internal/lists"
)

const (
	// LongHold is how long someone whose connection was lost is led back to where they were.
	LongHold = 30 * time.Minute
	// ShortHold is how long their seat is held while others wait for them.
	ShortHold = time.Minute

	// maxExpected bounds how many a room remembers for that reason alone.
	maxExpected = MaxRacers + MaxWatchers
)

// absence is what is known of someone who is not here.
type absence struct {
	since time.Time
	// awaitedSince is when others began to wait for someone who is away, or zero if none do.
	awaitedSince time.Time
	// isExpected is set if they have gone without meaning to.
	isExpected bool
}

// holdEnds returns when the seat of someone who is away is to be freed.
func (a absence) holdEnds() time.Time {
	ends := a.since.Add(LongHold)
	if short := a.awaitedSince.Add(ShortHold); !a.awaitedSince.IsZero() && short.Before(ends) {
		return short
	}
	return ends
}

// Expected reports whether the entrant has lost their place with their connection, and is still led back to the room.
func (e *Entrant) Expected() bool {
	return e.absence.isExpected && !e.Hidden() && time.Since(e.absence.since) < LongHold
}

// Hold keeps the seat of a racer whose connection was lost.
func (r *Roster) Hold(e *Entrant, why error) {
	e.detach(why)
	e.presence = away
	e.absence = absence{since: time.Now()}
}

// Expect is for someone who has just left without meaning to.
func (r *Roster) Expect(e *Entrant) {
	e.absence.isExpected = true
	expected := lists.Where(r.gone, (*Entrant).Expected)
	if len(expected) > maxExpected {
		expected[0].absence.isExpected = false
	}
}

// Await notes which of those who are away keep others waiting. It returns when the first
// held seat is to be freed, or zero if none is held.
func (r *Roster) Await(keepsWaiting func(*Entrant) bool, now time.Time) (next time.Time) {
	for _, e := range r.racers {
		if !e.Away() {
			continue
		}
		if !keepsWaiting(e) {
			e.absence.awaitedSince = time.Time{}
		} else if e.absence.awaitedSince.IsZero() {
			e.absence.awaitedSince = now
		}
		if ends := e.absence.holdEnds(); next.IsZero() || ends.Before(next) {
			next = ends
		}
	}
	return next
}

// Expired lists those whose seats have been held for long enough.
func (r *Roster) Expired(now time.Time) []*Entrant {
	return lists.Where(r.racers, func(e *Entrant) bool { return e.Away() && !now.Before(e.absence.holdEnds()) })
}

// IsDeserted reports whether no person is connected, as a racer or a watcher.
func (r *Roster) IsDeserted() bool {
	return len(r.watchers) == 0 && !slices.ContainsFunc(r.racers, (*Entrant).Connected)
}

// LastLeft returns when the last of the people who have gone was here, and whether any of them is expected.
// Watchers count only in a kept room, since any other closes without its racers.
func (r *Roster) LastLeft() (at time.Time, anyExpected bool) {
	for _, e := range r.gone {
		if e.role != Person || e.watching && r.Hosts.owner == nil {
			continue
		}
		anyExpected = anyExpected || e.Expected()
		if e.absence.since.After(at) {
			at = e.absence.since
		}
	}
	return at, anyExpected
}
