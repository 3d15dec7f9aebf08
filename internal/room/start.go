package room

import (
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/round"
)

// start plans a round if check allows it, deals its board and begins it. It takes
// the mutex itself, and releases it for the deal, which can take seconds.
func (r *room) start(rematch Rematch, check func() error) error {
	var rd *round.Round
	var starter *players.Player
	err := r.do(func(now time.Time) error {
		if err := check(); err != nil {
			return err
		}
		r.alarm.cancelStart()
		r.fillWithBots()
		plan := r.programme.PlanRound(rematch, now)
		plan.Log = r.lobby.log
		rd = round.New(plan)
		starter = r.hosts.Current().Player()
		r.dealing = true
		return nil
	})
	if err != nil {
		return err
	}

	try, dealErr := r.clerk.prepare(rd, starter)

	var begun bool
	err = r.do(func(now time.Time) error {
		r.dealing = false
		r.audience.Changed()
		if dealErr == nil && !r.programme.HasStarters() {
			dealErr = errNoRacers // They went while the board was dealt.
		}
		if dealErr != nil {
			return dealErr
		}

		if r.programme.Running() {
			replaced := r.programme.Round()
			r.programme.End(GaveUp, now)
			r.followRound(replaced, now)
		}
		r.clerk.take(rd, try)
		begun = true
		r.programme.Begin(rd, now)
		return nil
	})
	if !begun {
		r.clerk.abandon(rd, try)
	}
	return err
}

// checkCanStart returns why no round can start now. If one can, it counts towards
// the limit on rounds that the host's address may start.
func (r *room) checkCanStart() error {
	if r.programme.Running() {
		return errMidRound
	}
	return r.checkCanDeal()
}

// checkCanDeal is checkCanStart for a round that may replace the running one.
func (r *room) checkCanDeal() error {
	switch {
	case r.dealing:
		return errMidRound
	case r.lobby.draining.Load():
		return errShutdown
	case r.lobby.backlog.full():
		return errBacklog
	case !r.programme.HasStarters():
		return errNoRacers
	}

	allowed := r.lobby.starts.Take(r.hosts.Current().Visitor().Origin)
	if !allowed {
		return errStartRate
	}
	return nil
}

// settleRound passes on what a running round has to tell, and ends it once it is decided.
func (r *room) settleRound(now time.Time) {
	rd := r.programme.Round()
	r.programme.Settle(now)
	r.clerk.recordRuns(rd)
	for _, broken := range rd.TakeBroken() {
		r.chat.Note(broken, chat.BrokeDown)
		r.audience.Changed()
	}

	if !r.programme.Running() {
		r.followRound(rd, now)
	}
}

// followRound does what is left to do for a round that has ended, or has been called off.
func (r *room) followRound(rd *round.Round, now time.Time) {
	r.clerk.release()
	hasEnded := r.kind.Shared && r.programme.Phase() == Results
	if merged := r.mergeTwins(); merged || hasEnded {
		r.followScore()
	}
	if !hasEnded || !rd.Plan().Way.Traits().Scored {
		return
	}

	r.clerk.recordRace(rd)
	if pause := r.programme.Pause(); pause > 0 {
		r.alarm.startsAt = now.Add(pause)
	}
}
