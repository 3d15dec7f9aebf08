package programme

import (
	"slices"
	"time"

	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// PlanRound returns the plan of the next round, but for its Log. The room must have Starters.
func (p *Programme) PlanRound(rematch Rematch, now time.Time) round.Plan {
	return p.Planner.plan(p.Planner.nextSeed(p.Bulletin(), rematch, now))
}

// Begin starts the countdown of a round that has been dealt. If the last event is over, this begins the next.
func (p *Programme) Begin(rd *round.Round, now time.Time) {
	plan := rd.Plan()
	isScored := plan.Way.Traits().Scored
	if isScored && !p.Sheet().GoesOn(p.Planner.setup.Plan) {
		p.Events.Turn(p.Planner.setup.Plan)
	}
	interruptsCup := !isScored && p.IsCupUnderWay()
	if plan.Seed.Source == round.FromServer && !interruptsCup {
		p.Planner.setup.Seed = "" // The room has moved on from the host's seed.
	}

	var veil *scores.Veil
	if p.Terms.Shared && plan.Seed.Hidden() {
		veil = p.Secrecy.cover()
	}
	p.round = rd
	rd.Schedule(now.Add(p.Terms.Countdown), p.audience, veil)
	for _, e := range p.Roster.Racers() {
		if p.Planner.wouldStart(e) {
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
	if p.phase == Counting && !now.Before(p.round.Timer.Start()) {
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
		return p.round.Timer.Start()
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
		isWaiting := func(e *roster.Entrant) bool { return p.Planner.isStarter(e) && !p.IsRacing(e) }
		if rd.Timer.KeepPace(slices.ContainsFunc(p.Roster.Racers(), isWaiting), now) {
			p.audience.Changed()
		}
	}
	if !rd.Timer.Decided(now) {
		return
	}

	isCupRound := p.Planner.setup.Plan.IsCup() && rd.Plan().Way.Traits().Scored
	switch {
	case p.phase == Counting, isCupRound && rd.Entries.Deserted():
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
	if game := p.round.End(outcome, now); game != nil {
		p.Events.AddTeamGame(*game)
	}
	if plan.Way.Traits().Scored {
		p.Sheet().Score(event.NewPlayedRound(plan.Rules.Category(), plan.Seed.Value), p.round.Entries.Placings())
	}
	p.setPhase(Results)
}
