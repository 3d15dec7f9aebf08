package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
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
		rd = r.planRound(rematch, now)
		starter = r.roster.Host().Player()
		r.dealing = true
		return nil
	})
	if err != nil {
		return err
	}

	try, dealErr := r.lobby.prepare(rd, starter)

	var begun bool
	err = r.do(func(now time.Time) error {
		r.dealing = false
		r.audience.Changed()
		if dealErr == nil && !r.somebodyWouldStart() {
			dealErr = errNoRacers // They went while the board was dealt.
		}
		if dealErr != nil {
			return dealErr
		}

		if r.running() {
			r.endRound(GaveUp, now) // It is being replaced.
		}
		begun = true
		r.beginRound(rd, try, now)
		return nil
	})
	if !begun {
		r.lobby.abandon(rd, try)
	}
	return err
}

// checkCanStart returns why no round can start now. If one can, it counts towards
// the limit on rounds that the host's address may start.
func (r *room) checkCanStart() error {
	if r.running() {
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
	case !r.somebodyWouldStart():
		return errNoRacers
	}

	allowed := r.lobby.starts.Take(r.roster.Host().Visitor().Origin)
	if !allowed {
		return errStartRate
	}
	return nil
}

// wouldStart reports whether a racer would be in a round that began now. Someone who is away
// is left out, so that they cannot lose a race that they never saw. An away host means that everyone
// is away, so outside a cup that host starts all the same.
func (r *room) wouldStart(e *roster.Entrant) bool {
	return !e.SittingOut() && (e.Here() || e == r.roster.Host() && !r.setup.Plan.IsCup())
}

func (r *room) somebodyWouldStart() bool {
	return slices.ContainsFunc(r.roster.Racers(), func(e *roster.Entrant) bool {
		return e.Role() == Person && r.wouldStart(e)
	})
}

// planRound returns a round with all that it needs from the room, but no board yet.
func (r *room) planRound(rematch Rematch, now time.Time) *round.Round {
	plan := round.Plan{
		Rules:      r.setup.Rules,
		Seed:       r.nextSeed(rematch, now),
		Way:        r.setup.Way,
		Mode:       games.Race,
		Limit:      round.RaceLimit,
		Grace:      r.setup.Grace,
		Shared:     r.kind.Shared,
		BoardsOpen: r.setup.OpenBoards && r.setup.Rules.Secret(),
		Racers:     slices.Clone(r.roster.Racers()),
		Payer:      r.roster.Host().Visitor().Budget,
		Log:        r.lobby.log,
	}
	if !r.kind.Shared {
		plan.Mode = games.Solo
		plan.Limit = round.LongLimit
	}
	if r.ghost != nil {
		plan.Ghost = &r.ghost.Run
		plan.Mode = r.ghost.Run.Mode
	}
	return round.New(plan)
}

func (r *room) beginRound(rd *round.Round, try *scores.Try, now time.Time) {
	plan := rd.Plan()
	isScored := plan.Way.Traits().Scored
	if isScored && !r.sheet.GoesOn(r.setup.Plan) {
		r.sheet = event.New(r.setup.Plan)
	}
	interruptsCup := !isScored && r.sheet.IsCupUnderWay(r.setup.Plan)
	if plan.Seed.Source == round.FromServer && !interruptsCup {
		r.setup.Seed = "" // The room has moved on from the host's seed.
	}

	var veil *scores.Veil
	if r.kind.Shared && plan.Seed.Hidden() {
		veil = r.secrecy.cover()
	}
	r.round = rd
	r.clerk.take(rd, try)
	rd.Schedule(now.Add(r.kind.countdown), r.audience, veil)
	for _, e := range r.roster.Racers() {
		if r.wouldStart(e) {
			rd.Enter(e, isScored && r.sheet.IsOut(e))
		}
	}

	if r.kind.countdown > 0 {
		r.setPhase(Counting)
	} else {
		rd.Begin()
		r.setPhase(Racing)
	}
}

// settleRound passes on what a running round has to tell, and ends it once it is decided.
func (r *room) settleRound(now time.Time) {
	rd := r.round
	isDecided := r.phase == Racing && rd.Decided(now)
	isDesertedCup := isDecided && r.setup.Plan.IsCup() && rd.Plan().Way.Traits().Scored && rd.Deserted()
	// In an empty room nobody is waiting for the bots' times.
	isOver := isDecided && !isDesertedCup && (r.roster.Host() == nil || rd.PlayOut(now))

	r.clerk.recordRuns(rd)
	for _, broken := range rd.TakeBroken() {
		r.chat.Note(broken, chat.BrokeDown)
		r.audience.Changed()
	}

	switch {
	case isDesertedCup, r.phase == Counting && !rd.PeopleRacing():
		r.callOffRound()
	case isOver:
		r.endRound(TimedOut, now)
	}
}

// callOffRound goes back to the waiting room, as if the round had not been started.
func (r *room) callOffRound() {
	r.clerk.release(r.round)
	r.round = nil
	r.setPhase(Waiting)
	r.mergeTwins()
}

// endRound ends the runs that are left with an outcome, scores the round and shows the results.
func (r *room) endRound(outcome round.Outcome, now time.Time) {
	rd := r.round
	plan := rd.Plan()
	rd.End(outcome, now)
	r.clerk.release(rd)
	r.setPhase(Results)
	if !plan.Way.Traits().Scored {
		return
	}

	placings := rd.Placings()
	r.sheet.Score(event.NewPlayedRound(plan.Rules.Category(), plan.Seed.Value), placings)
	if !r.kind.Shared {
		return
	}
	r.mergeTwins()
	r.reportRound()
	r.clerk.recordRace(rd)

	// After a round that no person finished the room may be deserted, so it waits for its host.
	personFinished := slices.ContainsFunc(placings, func(p event.Placing) bool {
		return p.Finished && p.Racer.Role() == Person
	})
	if personFinished && r.setup.Pause > 0 && r.sheet.IsCupUnderWay(r.setup.Plan) {
		r.alarm.startsAt = now.Add(r.setup.Pause)
	}
}
