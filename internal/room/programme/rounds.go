package programme

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// wouldStart reports whether a racer would be in a round that began now. Someone who is away
// is left out, so that they cannot lose a race that they never saw. An away host means that everyone
// is away, so outside a cup that host starts all the same.
func (p *Programme) wouldStart(e *roster.Entrant) bool {
	startsAway := e == p.Roster.Hosts.Current() && !p.setup.Plan.IsCup() && !p.Terms.Rolls
	return !e.SittingOut() && (e.Here() || startsAway)
}

// Starters returns the people and programs who would be in a round that began now.
func (p *Programme) Starters() []*roster.Entrant { return lists.Where(p.Roster.Racers(), p.isStarter) }

// HasStarters reports whether there are any Starters.
func (p *Programme) HasStarters() bool { return slices.ContainsFunc(p.Roster.Racers(), p.isStarter) }

func (p *Programme) isStarter(e *roster.Entrant) bool {
	return e.Role().Connects() && p.wouldStart(e)
}

// Payer returns who pays for the next round, in a room that has Starters. That is the host, if it has one.
// Otherwise someone alone pays for their own, and the server for several, so that one's debt cannot stall the others.
func (p *Programme) Payer() roster.Visitor {
	if host := p.Roster.Hosts.Current(); host != nil && !p.Terms.Rolls {
		return host.Visitor()
	}
	if starters := p.Starters(); len(starters) == 1 {
		return starters[0].Visitor()
	}
	return roster.Visitor{}
}

// PlanRound returns the plan of the next round, but for its Log. The room must have Starters.
func (p *Programme) PlanRound(rematch Rematch, now time.Time) round.Plan {
	plan := round.Plan{
		Rules:      p.setup.Rules,
		Seed:       p.nextSeed(rematch, now),
		Way:        p.setup.Way,
		Mode:       games.Race,
		Limit:      round.RaceLimit,
		Grace:      p.setup.Grace,
		RecordsAll: p.Terms.Shared && !p.Terms.Rolls, // Nobody loses a round that started without their asking.
		BoardsOpen: p.setup.OpenBoards && p.setup.Rules.Secret(),
		Racers:     slices.Clone(p.Roster.Racers()),
		Payer:      p.Payer().Budget,
	}
	if !p.Terms.Shared {
		plan.Mode = games.Solo
		plan.Limit = round.LongLimit
	}
	if p.Terms.Rolls {
		plan.Limit = round.RollingLimit
	}
	if ghost := p.Terms.Ghost; ghost != nil {
		plan.Ghost = ghost
		plan.Mode = ghost.Run.Mode
	}
	return plan
}

// Begin starts the countdown of a round that has been dealt. If the last event is over, this begins the next.
func (p *Programme) Begin(rd *round.Round, now time.Time) {
	plan := rd.Plan()
	isScored := plan.Way.Traits().Scored
	if isScored && !p.Sheet().GoesOn(p.setup.Plan) {
		p.Events.Turn(p.setup.Plan)
	}
	interruptsCup := !isScored && p.IsCupUnderWay()
	if plan.Seed.Source == round.FromServer && !interruptsCup {
		p.setup.Seed = "" // The room has moved on from the host's seed.
	}

	var veil *scores.Veil
	if p.Terms.Shared && plan.Seed.Hidden() {
		veil = p.Secrecy.cover()
	}
	p.round = rd
	rd.Schedule(now.Add(p.Terms.Countdown), p.audience, veil)
	for _, e := range p.Roster.Racers() {
		if p.wouldStart(e) {
			rd.Enter(e, isScored && p.Sheet().IsOut(e))
		}
	}

	if p.Terms.Countdown > 0 {
		p.setPhase(Counting)
	} else {
		rd.Begin()
		p.setPhase(Racing)
	}
}

// CatchUp ends a countdown that has run out, and makes the moves that need no key.
func (p *Programme) CatchUp(now time.Time) {
	if p.phase == Counting && !now.Before(p.round.Start()) {
		p.round.Begin()
		p.setPhase(Racing)
	}
	if p.phase == Racing {
		p.round.Advance(now)
	}
}

// NextDue returns when CatchUp or Settle next has something to do, or zero for never.
func (p *Programme) NextDue() time.Time {
	switch p.phase {
	case Counting:
		return p.round.Start()
	case Racing:
		return p.round.NextDue()
	default:
		return time.Time{}
	}
}

// Settle ends the running round once it is decided. It calls the round off, as if it had not been started,
// if all people and programs have left in its countdown, or have left a cup's round before the end of their run.
func (p *Programme) Settle(now time.Time) {
	rd := p.round
	if p.Terms.Rolls && p.phase == Racing {
		isWaiting := func(e *roster.Entrant) bool { return p.isStarter(e) && !p.IsRacing(e) }
		rd.KeepPace(slices.ContainsFunc(p.Roster.Racers(), isWaiting), now)
	}
	if !rd.Decided(now) {
		return
	}

	isCupRound := p.setup.Plan.IsCup() && rd.Plan().Way.Traits().Scored
	switch {
	case p.phase == Counting, isCupRound && rd.Deserted():
		p.CallOff()
	case p.Roster.Hosts.Current() == nil, rd.PlayOut(now): // In an empty room nobody is waiting for the bots' times.
		p.End(round.TimedOut, now)
	}
}

// CallOff drops the running round, as if it had not been started.
func (p *Programme) CallOff() {
	p.round = nil
	p.setPhase(Waiting)
}

// End stops the runs that are left with an outcome, scores the round and goes on to Results.
func (p *Programme) End(outcome round.Outcome, now time.Time) {
	plan := p.round.Plan()
	p.round.End(outcome, now)
	if plan.Way.Traits().Scored {
		p.Sheet().Score(event.NewPlayedRound(plan.Rules.Category(), plan.Seed.Value), p.round.Placings())
	}
	if game := p.round.TeamGame(); game != nil {
		p.Events.AddTeamGame(*game)
	}
	p.setPhase(Results)
}

// Pause returns how long after a race that has just ended the next starts by itself, or 0 if it does not.
// After a round that no person or program finished the room may be deserted, so it waits for its host.
func (p *Programme) Pause() time.Duration {
	showsLife := func(placing event.Placing) bool {
		return placing.Finished && placing.Racer.Role().Connects()
	}
	if !p.IsCupUnderWay() || !slices.ContainsFunc(p.round.Placings(), showsLife) {
		return 0
	}
	return p.setup.Pause
}
