package room

import "time"

// onTimer runs when the room's timer fires. It takes the mutex itself.
func (r *room) onTimer() {
	var startIsDue bool
	r.doIfOpen(func(now time.Time) {
		r.timerAt = time.Time{}
		startIsDue = r.startsByItself() && !now.Before(r.startsAt)
		if startIsDue {
			r.cancelAutoStart()
			r.changed()
		}
	})

	if startIsDue {
		// If this fails, the host can still start the round, and is then told why not.
		_ = r.start(NewSeed, r.checkCanStart)
	}
}

// startsByItself reports whether a quick match is gathering, or a cup's next round has been announced.
func (r *room) startsByItself() bool {
	return !r.startsAt.IsZero()
}

func (r *room) cancelAutoStart() {
	r.startsAt = time.Time{}
}

// catchUp does everything that has become due by now.
func (r *room) catchUp(now time.Time) {
	if r.phase == Counting && !now.Before(r.round.start) {
		r.phase = Racing
		if r.round.team != nil {
			r.round.numberTeam()
		}
		r.changed()
	}
	if r.phase == Racing {
		r.advance(now)
	}
	r.tick(now)
	r.removeExpired(now)
	r.settle(now)
}

// settle runs after every change. It ends a round that is decided, closes a room that
// has no people left, and sets the timer.
func (r *room) settle(now time.Time) {
	if r.closed != nil {
		return
	}

	if r.phase == Racing && r.round.decided(now) && r.cupRoundIsDeserted() {
		r.callOffRound()
	}
	if r.phase == Racing && r.round.decided(now) {
		r.timeOutPeople(now)
		botsAreDone := r.playOutBots()
		if botsAreDone {
			r.endRound(now)
		}
	}

	r.announceHost()
	r.closeIfDeserted(now)
	if r.closed == nil {
		r.setTimer(now)
	}
}

// setTimer only ever brings the timer forward. Firing early does no harm, and this
// saves resetting the timer at every move.
func (r *room) setTimer(now time.Time) {
	next := earlier(r.timerAt, r.nextEvent())
	if !next.Equal(r.timerAt) {
		r.timerAt = next
		r.timer.Reset(next.Sub(now))
	}
}

// nextEvent returns when something next happens without a key, or zero for never.
func (r *room) nextEvent() time.Time {
	next := earlier(r.startsAt, r.tickAt)
	next = earlier(next, r.holdEndsAt)
	next = earlier(next, r.closesAt)
	if r.phase == Counting {
		next = earlier(next, r.round.start)
	}
	if r.phase == Racing {
		next = earlier(next, r.round.start.Add(r.round.nextDue()))
	}
	return next
}

// earlier returns the earlier of two times, where the zero time means never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() {
		return b
	}
	if b.IsZero() || a.Before(b) {
		return a
	}
	return b
}
