package room

import (
	"time"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
)

// Records gives rooms' results to whoever knows their codes. It is safe for concurrent use.
type Records struct {
	archive *archive.Archive
	index   *index
	guesses guessLimit
}

// Report returns the results of an event of the room with that code, which may have closed. Event 0 is the latest.
func (rs *Records) Report(from limits.Origin, code Code, event int) (report.Report, error) {
	found, ok := rs.findReport(code, event)

	// Past the limit a right code is refused too, since a different answer would show that it is right.
	if !found.Public && !rs.guesses.allows(from) {
		return report.Report{}, ErrGuessing
	}
	if ok {
		return found, nil
	}
	if numbers := rs.archive.Reports.Numbers(string(code)); len(numbers) > 0 || rs.index.find(code) != nil {
		return report.Report{}, errNoEvent(code, event, numbers)
	}
	rs.guesses.countMiss(from, code)
	return report.Report{}, errNoReport(code)
}

// findReport reads the shelf, unless the room is open and has the event in hand.
func (rs *Records) findReport(code Code, event int) (found report.Report, ok bool) {
	r := rs.index.find(code)
	if live, isOpen := r.liveReport(); isOpen && live.Event > 0 && (event == 0 || event == live.Event) {
		return live, true
	}

	rs.index.awaitResults(code)
	found, ok = rs.archive.Reports.Find(string(code), event)
	live, isOpen := r.liveReport()
	switch {
	case !isOpen:
		return found, ok
	case !ok:
		return live, event == 0
	}

	found.Events = max(found.Events, live.Events)
	r.doIfOpen(func(time.Time) { found = r.programme.Secrecy.WithoutSecrets(found) })
	return found, true
}

// liveReport has the round that is being played too. Its Event is 0 if nothing has been played
// or begun in the current one. The room may be nil. It takes the mutex itself.
func (r *room) liveReport() (live report.Report, isOpen bool) {
	if r == nil {
		return report.Report{}, false
	}
	err := r.do(func(time.Time) error {
		live = r.programme.Secrecy.WithoutSecrets(r.programme.Bulletin().LiveReport())
		live.Public = r.planner.Setup().Public
		return nil
	})

	live.Room = string(r.code)
	if len(live.Rounds) == 0 && len(live.TeamGames) == 0 {
		live.Event = 0
	}
	live.Events = live.Event
	return live, err == nil
}
