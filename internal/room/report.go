package room

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/internal/quota"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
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
	if kept, ok := l.scores.Report(string(code)); ok {
		return kept, true
	}
	if open != nil {
		return open.currentReport()
	}
	return report.Report{}, false
}

// Standings returns the results as of the room's latest round that has ended, if it is a
// shared room and has had one. It works even when the seat is lost.
func (s *Seat) Standings() (report.Report, bool) {
	return s.member.room.latestReport()
}

// latestReport takes the mutex itself.
func (r *room) latestReport() (report.Report, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.reported == nil {
		return report.Report{}, false
	}
	return r.withoutSecretSeeds(*r.reported), true
}

// currentReport takes the mutex itself.
func (r *room) currentReport() (current report.Report, ok bool) {
	err := r.do(func(time.Time) error {
		current = r.makeReport(r.running() && !r.sharingBoard())
		if len(current.Rounds) == 0 && r.reported != nil {
			// The next cup was called off in its first countdown, so the last one stands.
			current = *r.reported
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

// reportRound keeps the results of a shared room whose round has just been scored.
func (r *room) reportRound(now time.Time) {
	const withRunningRound = false
	r.reported = new(r.makeReport(withRunningRound))

	l := r.lobby
	l.mu.Lock()
	l.reporters[r.code.Folded()] = r
	l.mu.Unlock()

	r.keepReport(now)
}

// reportClosing makes the room's results final. The lobby goes on asking the room for
// them until they are kept, so there is no moment at which they are missing.
func (r *room) reportClosing(now time.Time) {
	if r.reported == nil {
		return
	}
	r.reported.Over = true
	r.reported.Public = r.setup.Public
	r.keepReport(now)

	r.recorder.enqueue(func() {
		l := r.lobby
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.reporters[r.code.Folded()] == r {
			delete(l.reporters, r.code.Folded())
		}
	})
}

func (r *room) keepReport(now time.Time) {
	kept := scores.RoomReport{Report: *r.reported, Opener: r.opener, At: now, Closed: r.closed != nil}
	kept.Came = map[keys.PlayerID]time.Time{}
	for _, c := range r.contestants {
		kept.Came[c.player.ID] = earlier(kept.Came[c.player.ID], c.cameAt)
	}

	r.recorder.enqueue(func() {
		_ = r.lobby.scores.KeepReport(kept) // The store logs a failure, and tries again.
	})
}

func (r *room) makeReport(withRunningRound bool) report.Report {
	table := r.sheet.table
	plan := table.Plan()
	if table.Played() == 0 && !withRunningRound {
		plan = r.setup.Plan
	}
	made := report.Report{
		Room:   string(r.code),
		Public: r.setup.Public,
		Format: formatOf(plan),
		Target: cmp.Or(plan.Rounds, plan.FirstTo),
		Over:   r.sheet.isFinal(),
		Rounds: r.reportRounds(withRunningRound),
	}

	var running []*entry
	if withRunningRound {
		running = slices.SortedStableFunc(slices.Values(r.round.entries), compareEntries)
	}
	runs := map[*contestant]Run{}
	for _, e := range running {
		runs[e.member.contestant] = e.Run
	}

	for _, standing := range table.Standings(r.field(running)) {
		row := reportRow(standing)
		if withRunningRound {
			run := runs[standing.Racer]
			row.AddRound(run.Outcome == Finished, run.Time)
		}
		made.Standings = append(made.Standings, row)
	}
	return made
}

// field returns the contestants of those entries, and then the others who have a seat and do not sit out.
func (r *room) field(running []*entry) []*contestant {
	var field []*contestant
	for _, e := range running {
		field = append(field, e.member.contestant)
	}
	for _, m := range r.members {
		if !m.SittingOut && !slices.Contains(field, m.contestant) {
			field = append(field, m.contestant)
		}
	}
	return field
}

func (r *room) reportRounds(withRunningRound bool) []report.Round {
	listed := r.sheet.rounds
	if withRunningRound {
		running := PlayedRound{Category: r.round.rules.Category()}
		if !r.round.seed.hidden() {
			running.seed = r.round.seed.value
		}
		listed = slices.Concat(listed, []PlayedRound{running})
	}

	noLongerCounted := r.sheet.table.Played() - len(r.sheet.rounds)
	rounds := make([]report.Round, len(listed))
	for i, round := range listed {
		rounds[i] = report.Round{
			Number:  noLongerCounted + i + 1,
			Board:   round.Category.Name,
			Variant: round.Category.Variant,
			Seed:    round.seed,
			Running: i == len(r.sheet.rounds),
		}
	}
	return rounds
}

func reportRow(standing format.Standing[*contestant]) report.Row {
	c := standing.Racer
	shown := c.shown()
	row := report.Row{
		Rank:   standing.Rank,
		Player: c.player.ID,
		Name:   shown.Name,
		Bot:    shown.Role == Bot,
		Out:    standing.Out,
		OutIn:  standing.OutIn,
		Points: standing.Points,
		Wins:   standing.Wins,
	}
	for _, score := range standing.Scores {
		row.AddRound(score.Finished, score.Time)
	}
	return row
}

func formatOf(plan format.Plan) report.Format {
	switch {
	case plan.Knockout:
		return report.Knockout
	case plan.Rounds > 0:
		return report.Cup
	case plan.FirstTo > 0:
		return report.Series
	default:
		return report.Open
	}
}
