package room

import (
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
)

// Report returns the results of an event of the room with that code, which may have closed. Event 0 is the latest.
func (l *Lobby) Report(from limits.Origin, code Code, event int) (report.Report, error) {
	found, ok := l.findReport(code, event)

	// Past the limit a right code is refused too, since a different answer would show that it is right.
	if !found.Public && !l.guesses.allows(from) {
		return report.Report{}, errGuessing
	}
	if ok {
		return found, nil
	}
	if numbers := l.archive.Reports.Numbers(string(code)); len(numbers) > 0 || l.index.find(code) != nil {
		return report.Report{}, errNoEvent(code, event, numbers)
	}
	l.guesses.countMiss(from, code)
	return report.Report{}, errNoReport(code)
}

// findReport reads the shelf, unless the room is open and has the event in hand.
func (l *Lobby) findReport(code Code, event int) (found report.Report, ok bool) {
	l.index.awaitResults(code)
	found, ok = l.archive.Reports.Find(string(code), event)
	r := l.index.find(code)
	if r == nil {
		return found, ok
	}

	r.doIfOpen(func(time.Time) {
		live := r.programme.LiveReport()
		live.Room = string(r.code)
		live.Events = live.Event
		isBlank := len(live.Rounds) == 0 && len(live.TeamGames) == 0
		switch {
		case isBlank && event == 0 && !ok:
			live.Event = 0
			live.Events = 0
			found, ok = live, true
		case isBlank:
		case event == 0, event == live.Event:
			found, ok = live, true
		default:
			found.Events = live.Events
		}
		if found.Event >= r.keeping.firstEvent {
			found.Public = live.Public
		}
		found = r.programme.WithoutSecrets(found)
	})
	return found, ok
}

// latestReport returns the results as of the latest round that has ended, if one has. It takes the mutex itself.
func (r *room) latestReport() (report.Report, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.clerk.reported == nil {
		return report.Report{}, false
	}
	return r.programme.WithoutSecrets(*r.clerk.reported), true
}
