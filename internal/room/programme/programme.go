// Package programme is what one room plays: it plans each round, takes it through its phases, and describes it.
// It reads the roster and never changes it. It has no lock or timer, and stores nothing.
//
// Invariants:
//   - In every phase but Waiting there is a round.
//   - A seed that is hidden stays so for as long as it could help a racer: in the setup, the round and the results.
//   - An event ends only by its host's act, or by the first round of the next. Its results are then handed on.
package programme

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// Phase is where a room is in its cycle.
type Phase uint8

// The phases, in order. A room with no countdown starts at Racing.
const (
	Waiting Phase = iota
	Counting
	Racing
	Results
)

// IsRunning reports whether a round is counting down or being raced.
func (p Phase) IsRunning() bool { return p == Counting || p == Racing }

// Terms are what a room's kind fixes for all its rounds.
type Terms struct {
	Seats     int
	Countdown time.Duration
	// Shared is set if others can enter the room, by its code.
	Shared bool
	// Hosted is set if one of its people runs it for the others. Such a room outlasts a restart, and can be kept.
	Hosted bool
	// Rolls is set if nobody runs it: its rounds follow each other for as long as anyone plays.
	Rolls bool
	// Daily is set if it plays today's board.
	Daily bool
}

// Dailies is the part of scores.Dailies that says what may be known of a day's board.
type Dailies interface {
	Seed(games.Name, scores.Day) games.Seed
	Over(games.Name, scores.Day) bool
}

// Audience is told what there is to see.
type Audience interface {
	round.Audience
	// PhaseChanged is Changed, for what all racers must see at the same moment.
	PhaseChanged()
}

// Programme takes one room from round to round. It is not safe for concurrent use.
type Programme struct {
	Terms   Terms
	Roster  *roster.Roster
	Planner *Planner
	Events  *event.Log
	Secrecy Secrecy
	// Dealing is set while the next round's board is being made.
	Dealing bool

	audience Audience
	phase    Phase
	round    *round.Round
}

// New returns a programme that is Waiting. Its room's name has had some events before.
func New(terms Terms, setup Setup, before int, dailies Dailies, entrants *roster.Roster, to Audience) *Programme {
	p := &Programme{Terms: terms, Roster: entrants, Events: event.NewLog(setup.Plan, before), audience: to}
	p.Planner = &Planner{terms: terms, roster: entrants, dailies: dailies, setup: setup}
	p.Secrecy = Secrecy{play: p, dailies: dailies}
	return p
}

// Phase returns where the room is in its cycle.
func (p *Programme) Phase() Phase { return p.phase }

// Round returns the current or the latest round. It is nil before the first, and after one that was called off.
func (p *Programme) Round() *round.Round { return p.round }

// Sheet returns the score of the current or the latest event.
func (p *Programme) Sheet() *event.Sheet { return p.Events.Sheet() }

// Running reports whether a round is counting down or being raced.
func (p *Programme) Running() bool { return p.phase.IsRunning() }

// IsMidRound reports whether a round is running, or about to be.
func (p *Programme) IsMidRound() bool { return p.Running() || p.Dealing }

// IsCupUnderWay reports whether a cup has had a round, and has more to come.
func (p *Programme) IsCupUnderWay() bool {
	plan := p.Planner.setup.Plan
	return plan.IsCup() && p.Sheet().Played() > 0 && p.Sheet().GoesOn(plan)
}

// IsCompeting reports whether an entrant has a run against others that is about to start or under way.
// A teammate's run is not one.
func (p *Programme) IsCompeting(e *roster.Entrant) bool {
	return p.IsRacing(e) && !p.round.Plan().Way.Traits().Teamwork
}

// IsRacing reports whether an entrant has a run that is about to start or under way.
func (p *Programme) IsRacing(e *roster.Entrant) bool {
	if !p.Running() {
		return false
	}
	_, isRunning := p.round.Runner(e)
	return isRunning
}

// TraceOf returns the most that an entrant has in the round or on the score sheet.
func (p *Programme) TraceOf(e *roster.Entrant) roster.Trace {
	hasEntry := p.round != nil && p.round.Entries.Has(e)
	switch {
	case hasEntry && p.Running():
		return roster.Run
	case p.Sheet().Has(e):
		return roster.Score
	case hasEntry:
		return roster.Mention
	}
	return roster.NoTrace
}

// Withdraw takes someone who is leaving out of the running round, if they are in it.
func (p *Programme) Withdraw(e *roster.Entrant, now time.Time) {
	if p.phase == Counting {
		p.round.Scratch(e)
	}
	if p.phase == Racing {
		if runner, isRunning := p.round.Runner(e); isRunning {
			runner.Stop(round.Left, now)
		}
	}
}

func (p *Programme) setPhase(phase Phase) {
	p.phase = phase
	p.audience.PhaseChanged()
}

// Configure changes the setup between rounds, and goes back to Waiting.
// A cup goes on if the rules change. If the plan changes, the score starts again with the next round.
func (p *Programme) Configure(setup Setup) error {
	if err := p.Planner.change(setup); err != nil {
		return err
	}
	if p.Sheet().Played() == 0 {
		p.Events.Turn(setup.Plan)
	}
	p.setPhase(Waiting)
	return nil
}

// TurnPage ends the latest event between rounds, unless it is still being played for, and goes back to Waiting.
func (p *Programme) TurnPage() {
	if !p.Sheet().IsUnderWay() {
		p.Events.Turn(p.Planner.setup.Plan)
	}
	p.setPhase(Waiting)
}

// RestartCup abandons a cup between its rounds, and goes back to Waiting.
func (p *Programme) RestartCup() error {
	if !p.IsCupUnderWay() {
		return ErrNoCup
	}
	p.Events.Abandon()
	p.setPhase(Waiting)
	return nil
}

func (p *Programme) cupNeedsSeed() bool {
	setup := p.Planner.Setup()
	isBeingPlayed := p.Sheet().Played() > 0 || setup.Way.Traits().Scored
	return setup.Seed != "" && isBeingPlayed && p.Sheet().Plan().IsCup() && !p.Sheet().IsFinal()
}
