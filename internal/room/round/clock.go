package round

import "time"

// clock is in whole milliseconds, which is how runs are stored. It stops at the deadline.
func (rd *Round) clock(now time.Time) time.Duration {
	return min(now.Sub(rd.start), rd.deadline).Truncate(time.Millisecond)
}

// Decided reports whether no person or program can change the result any more.
func (rd *Round) Decided(now time.Time) bool {
	return rd.onlyBotsAreLeft() || rd.clock(now) >= rd.endsAt()
}

// NextDue returns when something next happens without a key, in a round that has begun.
func (rd *Round) NextDue() time.Time {
	if rd.onlyBotsAreLeft() {
		return rd.start // The bots are being played out, and their next batch is due at once.
	}

	next := rd.endsAt()
	if e := rd.steps.dueBy(next); e != nil {
		next = e.step.due
	}
	return rd.start.Add(rd.bots.nextDue(next))
}

// Advance makes the moves that need no key: the bots', and the steps that a game has held back until their time.
func (rd *Round) Advance(now time.Time) {
	if rd.onlyBotsAreLeft() {
		return // PlayOut moves the bots from here on.
	}
	rd.bots.keepUp(rd, rd.clock(now))

	for range rd.steps.Len() {
		clock := rd.clock(now) // A finish in this loop can bring the deadline forward.
		e := rd.steps.dueBy(clock)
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
	if !rd.inGrace && !rd.Decided(now) {
		rd.stakes.rated = false
	}
	rd.deadline = rd.clock(now)
}

// PlayOut is for a round that is decided. It times out all but the bots, and runs those ahead
// of the clock, so that nobody waits for them. It makes one batch of moves, and reports whether the bots are done.
func (rd *Round) PlayOut(now time.Time) (done bool) {
	for _, e := range rd.entries {
		if e.connects() && e.Outcome == OnCourse {
			rd.endRun(e, TimedOut, rd.clock(now))
		}
	}
	return rd.bots.playOut(rd)
}

// End stops the runs that are left with an outcome, and puts the racers in their final order.
func (rd *Round) End(outcome Outcome, now time.Time) {
	for _, e := range rd.entries {
		if e.Outcome == OnCourse {
			rd.endRun(e, outcome, rd.clock(now))
		}
	}
	rd.conduct.conclude(rd, rd.clock(now))
}

// Release gives back the bots' memory. It must be called for every round that was dealt, however it ended.
func (rd *Round) Release() { rd.bots.release() }
