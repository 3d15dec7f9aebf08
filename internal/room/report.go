package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/roster"
)

// Report returns the results of the room with that code, which may have closed.
// If a name is used again, the old room's results stay until the new one has played a round.
func (l *Lobby) Report(from quota.Origin, code Code) (report.Report, error) {
	found, ok := l.findReport(code)

	// Past the limit a right code is refused too, since a different answer would show that it is right.
	if !found.Public && !l.guesses.allows(from) {
		return report.Report{}, errGuessing
	}
	if !ok {
		l.guesses.countMiss(from, code)
		return report.Report{}, errNoReport(code)
	}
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
	if kept, ok := l.reports.Find(string(code)); ok {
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
	return r.withoutSecretSeeds(*r.clerk.reported), true
}

// currentReport has the round that is being played too. It takes the mutex itself.
func (r *room) currentReport() (current report.Report, ok bool) {
	err := r.do(func(time.Time) error {
		current = r.makeReport(r.runningRound())
		if len(current.Rounds) == 0 && r.clerk.reported != nil {
			// The next cup has had no round yet, so the last one stands.
			current = *r.clerk.reported
			current.Public = r.setup.Public
		}
		current = r.withoutSecretSeeds(current)
		return nil
	})
	if err != nil {
		return r.latestReport()
	}
	return current, true
}

// runningRound returns nil unless a round that will be scored is being played.
func (r *room) runningRound() *event.Running {
	if !r.running() || !r.round.Plan().Way.Traits().Scored {
		return nil
	}

	plan := r.round.Plan()
	var seed games.Seed
	if !plan.Seed.Hidden() {
		seed = plan.Seed.Value
	}
	return &event.Running{Round: event.NewPlayedRound(plan.Rules.Category(), seed), Placings: r.round.Placings()}
}

func (r *room) makeReport(running *event.Running) report.Report {
	made := r.sheet.Report(r.field(), running)
	made.Room = string(r.code)
	made.Public = r.setup.Public
	return made
}

// field returns those who have a seat and do not sit out.
func (r *room) field() []*roster.Entrant {
	return slices.DeleteFunc(slices.Clone(r.roster.Racers()), (*roster.Entrant).SittingOut)
}

// withoutSecretSeeds returns results as anyone may see them. What is stored keeps
// its seeds, because it is read only once the room has gone.
func (r *room) withoutSecretSeeds(results report.Report) report.Report {
	if r.cupNeedsSeed() {
		return results.WithoutSeeds()
	}
	return results
}

// reportRound keeps the results of a shared room that has had a round.
func (r *room) reportRound() <-chan error {
	l := r.lobby
	l.mu.Lock()
	l.reporters[r.code.Folded()] = r
	l.mu.Unlock()
	return r.clerk.keepReport(r.makeReport(nil), false)
}

// reportRemoval keeps the results without someone whom the host has removed. It returns nil if there are none.
func (r *room) reportRemoval(removed *players.Player) <-chan error {
	switch {
	case r.sheet.Played() > 0:
		return r.reportRound()
	case r.clerk.reported != nil:
		return r.clerk.keepReport(r.clerk.reported.Without(removed), false)
	}
	return nil
}

// reportClosing makes the room's results final. The lobby goes on asking the room for
// them until they are kept, so there is no moment at which they are missing.
func (r *room) reportClosing() {
	if r.clerk.reported == nil {
		return
	}
	final := *r.clerk.reported
	final.Over = true
	final.Public = r.setup.Public
	r.clerk.keepReport(final, true)

	r.clerk.recorder.enqueue(func() {
		l := r.lobby
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.reporters[r.code.Folded()] == r {
			delete(l.reporters, r.code.Folded())
		}
	})
}
