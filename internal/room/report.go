package room

import (
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
)

// Report returns an event of the room with that code, which may have closed. Event 0 is the latest.
// If a name is used again, the old room's event is the latest until the new one has played a round.
func (l *Lobby) Report(from limits.Origin, code Code, event int) (report.Report, error) {
	found, isKnown := l.findReport(code)
	ok := isKnown
	if event != 0 && event != found.Event { // The latest comes from its room, which knows what seeds to hide.
		found, ok = l.reports.Find(string(code), event)
	}

	// Past the limit a right code is refused too, since a different answer would show that it is right.
	if !found.Public && !l.guesses.allows(from) {
		return report.Report{}, errGuessing
	}
	if !isKnown {
		l.guesses.countMiss(from, code)
		return report.Report{}, errNoReport(code)
	}
	if !ok {
		return report.Report{}, errNoEvent(code, event, l.reports.Numbers(string(code)))
	}
	found.Events = max(found.Event, l.reports.Latest(string(code)))
	return found, nil
}

func (l *Lobby) findReport(code Code) (report.Report, bool) {
	l.mu.Lock()
	reporter := l.reporters[code.Folded()]
	open := l.byCode[code.Folded()]
	l.mu.Unlock()

	if reporter != nil {
		return reporter.currentReport()
	}
	if kept, ok := l.reports.Find(string(code), 0); ok {
		return kept, true
	}
	if open != nil {
		return open.currentReport()
	}
	return report.Report{}, false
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

// currentReport has the round that is being played too. It takes the mutex itself.
func (r *room) currentReport() (current report.Report, ok bool) {
	err := r.do(func(time.Time) error {
		current = r.programme.LiveReport()
		current.Room = string(r.code)
		current.Event = r.clerk.event
		if current.Event == 0 && len(current.Rounds) > 0 {
			current.Event = r.lobby.reports.Latest(current.Room) + 1
		}
		if len(current.Rounds) == 0 && r.clerk.reported != nil {
			// The next cup has had no round yet, so the last one stands.
			current = *r.clerk.reported
			current.Public = r.programme.Setup().Public
		}
		current = r.programme.WithoutSecrets(current)
		return nil
	})
	if err != nil {
		return r.latestReport()
	}
	return current, true
}

// followScore must be called when the score sheet has changed, or whom its rows stand for. It stores the
// results of a shared room whose event has had a round, and returns the outcome. Otherwise it returns nil.
func (r *room) followScore() <-chan error {
	sheet := r.programme.Sheet()
	if !r.kind.Shared || sheet.Played() == 0 {
		return nil
	}
	if sheet.IsFinal() {
		r.alarm.cancelStart() // A knockout that has lost a finalist has no next round.
	}

	l := r.lobby
	l.mu.Lock()
	l.reporters[r.code.Folded()] = r
	l.mu.Unlock()

	results := r.programme.Report()
	results.Room = string(r.code)
	return r.clerk.keepReport(results)
}

// reportClosing makes the room's results final. The lobby goes on asking the room for
// them until they are kept, so there is no moment at which they are missing.
func (r *room) reportClosing() {
	if r.clerk.reported == nil {
		return
	}
	final := *r.clerk.reported
	final.Over = true
	final.Public = r.programme.Setup().Public
	r.clerk.keepReport(final)

	r.clerk.recorder.enqueue(func() {
		l := r.lobby
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.reporters[r.code.Folded()] == r {
			delete(l.reporters, r.code.Folded())
		}
	})
}
