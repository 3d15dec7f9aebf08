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
	// isExpected is set if they have gone without meaning to.
	isExpected bool
}

// Expected reports whether the entrant has gone with their connection, and is still led back to the room.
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
