package round

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
)

// NextDue returns when something next happens without a key, in a round that has begun.
func (rd *Round) NextDue() time.Time {
	if rd.Entries.onlyBotsAreLeft() {
		return rd.Timer.start // The bots are being played out, and their next batch is due at once.
	}

	next := rd.Timer.endsAt()
	if e := rd.Entries.steps.dueBy(next); e != nil {
		next = e.stepAt
	}
	return rd.Timer.start.Add(rd.bots.nextDue(next))
}

// Advance makes the moves that need no key: the bots', and the steps that a game has held back until their time.
func (rd *Round) Advance(now time.Time) {
	if rd.Entries.onlyBotsAreLeft() {
		return // PlayOut moves the bots from here on.
	}
	rd.bots.keepUp(rd, rd.Timer.clock(now))

	for range len(rd.Entries.steps) {
		clock := rd.Timer.clock(now) // A finish in this loop can bring the deadline forward.
		e := rd.Entries.steps.dueBy(clock)
		if e == nil {
			return
		}
		rd.setPlay(e, e.play.Advance(clock), clock)
		rd.audience.Stepped(e.entrant)
	}
}

// CutShort makes the time run out now. If nobody has finished, the round then moves no rating,
// or a host could stop it while ahead.
func (rd *Round) CutShort(now time.Time) {
	if !rd.Timer.inGrace && !rd.Timer.Decided(now) {
		rd.Stakes.rated = false
	}
	rd.Timer.stopAt(rd.Timer.clock(now))
}

// PlayOut is for a round that is decided. It times out all but the bots, and runs those ahead
// of the clock, so that nobody waits for them. It makes one batch of moves, and reports whether the bots are done.
func (rd *Round) PlayOut(now time.Time) (done bool) {
	for _, e := range rd.Entries.all {
		if e.connects() && e.Outcome == OnCourse {
			rd.endRun(e, TimedOut, rd.Timer.clock(now))
		}
	}
	return rd.bots.playOut(rd)
}

// End stops the runs that are left with an outcome, and puts the racers in their final order.
// It returns what a team has played. That is nil for a race, and if no move was made.
func (rd *Round) End(outcome Outcome, now time.Time) *report.TeamGame {
	for _, e := range rd.Entries.all {
		if e.Outcome == OnCourse {
			rd.endRun(e, outcome, rd.Timer.clock(now))
		}
	}
	return rd.conduct.conclude(rd, rd.Timer.clock(now))
}

// Release gives back the bots' memory. It must be called for every round that was dealt, however it ended.
func (rd *Round) Release() { rd.bots.release() }

// settleOrder puts the entries of a race that has ended in their final order, which the recap shares.
func (rd *Round) settleOrder() {
	rd.Entries.all = rd.Entries.ranked()
	rd.recap = newRecap(rd, rd.Entries.all)
}

// Disqualify counts a racer's run in a race as if they had left it.
func (rd *Round) Disqualify(racer *roster.Entrant) {
	e := rd.Entries.byEntrant[racer]
	if e == nil || e.beforeRemoval != nil || !rd.plan.Way.Traits().Scored {
		return
	}
	e.beforeRemoval = new(e.Run)
	e.Outcome = Left
	if rd.recap != nil {
		rd.settleOrder()
	}
}

// Reinstate undoes Disqualify.
func (rd *Round) Reinstate(racer *roster.Entrant) {
	e := rd.Entries.byEntrant[racer]
	if e == nil || e.beforeRemoval == nil {
		return
	}
	e.Outcome = e.beforeRemoval.Outcome
	e.beforeRemoval = nil
	if rd.recap != nil {
		rd.settleOrder()
	}
}

// Strike takes a disqualified racer out of a race that is under way. A round that has begun keeps at least one.
func (rd *Round) Strike(racer *roster.Entrant, host *players.Player) {
	e := rd.Entries.byEntrant[racer]
	if e == nil || e.beforeRemoval == nil {
		return
	}
	rd.Stakes.noteStruck(e, host)
	if len(rd.Entries.all) > 1 {
		rd.Entries.remove(e)
	}
}
