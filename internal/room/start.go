package room

import (
	"cmp"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// occasion is why a round is to start.
type occasion struct {
	by       *roster.Tether // which must be the host's; nil if the round starts by itself
	rematch  Rematch
	replaces bool // a round that is running gives way to it
}

// start plans a round if one can start, deals its board and begins it. It takes
// the mutex itself, and releases it for the deal, which can take seconds.
func (r *room) start(why occasion) error {
	var plan round.Plan
	var starter *players.Player
	err := r.do(func(now time.Time) error {
		if why.by != nil {
			if err := cmp.Or(why.by.Lost(), r.chair.CheckMayStart(why.by.Entrant())); err != nil {
				return err
			}
		}
		if err := r.checkCanStart(why); err != nil {
			return err
		}
		r.starter.BeforeRound(now)
		plan = r.programme.PlanRound(why.rematch, now)
		plan.Log = r.lobby.log
		starter = r.planner.Payer().Player
		r.programme.Dealing = true
		return nil
	})
	if err != nil {
		return err
	}

	rd, try, dealErr := r.clerk.prepare(plan, starter)

	var begun bool
	err = r.do(func(now time.Time) error {
		r.programme.Dealing = false
		r.audience.Changed()
		if dealErr == nil && len(r.planner.Starters()) == 0 {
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
// the limit on rounds that the payer's address may start.
func (r *room) checkCanStart(why occasion) error {
	switch {
	case r.programme.Dealing, r.programme.Running() && !why.replaces:
		return programme.ErrMidRound
	case r.lobby.Control.draining.Load():
		return errShutdown
	case r.lobby.Control.backlog.IsFull():
		return errBacklog
	case len(r.planner.Starters()) == 0:
		return errNoRacers
	case !r.lobby.starts.Take(r.planner.Payer().Origin):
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
	if merged := r.desk.MergeTwins(); merged || hasEnded {
		r.saver.FollowScore()
	}
	if !hasEnded || !rd.Plan().Way.Traits().Scored {
		return
	}

	r.clerk.recordRace(rd)
	r.starter.AfterRace(rd, now)
}
