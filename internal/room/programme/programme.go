// Package programme takes one room through its phases: it decides what each round is played on, and scores it.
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
	"play.example/warren/internal/lists"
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

// Terms are what a room's kind fixes for all its rounds.
type Terms struct {
	Seats     int
	Countdown time.Duration
	// Shared is set if others can enter the room.
	Shared bool
	// Hosted is set if one of its people runs it for the others.
	Hosted bool
	// Rolls is set if it has no host, and its rounds start by themselves.
	Rolls bool
	// Daily is set if it plays today's board.
	Daily bool
	// Ghost is the run whose board it plays, or nil.
	Ghost *scores.Replay
	// EventsBefore is how many events its name has had already.
	EventsBefore int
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
	Events  *event.Log
	Secrecy Secrecy
	// Dealing is set while the next round's board is being made.
	Dealing bool

	dailies  Dailies
	audience Audience

	setup Setup
	phase Phase
	round *round.Round
}

// New returns a programme that is Waiting.
func New(terms Terms, setup Setup, dailies Dailies, entrants *roster.Roster, audience Audience) *Programme {
	p := &Programme{
		Terms:    terms,
		dailies:  dailies,
		Roster:   entrants,
		audience: audience,
		setup:    setup,
		Events:   event.NewLog(setup.Plan, terms.EventsBefore),
	}
	p.Secrecy.play = p
	return p
}

// Phase returns where the room is in its cycle.
func (p *Programme) Phase() Phase { return p.phase }

// Round returns the current or the latest round. It is nil before the first, and after one that was called off.
func (p *Programme) Round() *round.Round { return p.round }

// Sheet returns the score of the current or the latest event.
func (p *Programme) Sheet() *event.Sheet { return p.Events.Sheet() }

// Running reports whether a round is counting down or being raced.
func (p *Programme) Running() bool { return p.phase == Counting || p.phase == Racing }

// IsMidRound reports whether a round is running, or about to be.
func (p *Programme) IsMidRound() bool { return p.Running() || p.Dealing }

// IsCupUnderWay reports whether a cup has had a round, and has more to come.
func (p *Programme) IsCupUnderWay() bool { return p.Sheet().IsCupUnderWay(p.setup.Plan) }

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
	hasEntry := p.round != nil && p.round.Has(e)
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

// Disqualify puts someone who has left last, in the latest round and in the event.
func (p *Programme) Disqualify(e *roster.Entrant) {
	p.Sheet().Disqualify(e)
	if p.round != nil {
		p.round.Disqualify(e)
	}
}

// Reinstate undoes Disqualify.
func (p *Programme) Reinstate(e *roster.Entrant) {
	p.Sheet().Reinstate(e)
	if p.round != nil {
		p.round.Reinstate(e)
	}
}

// Strike takes someone who is disqualified out of the event and of a round that is running.
func (p *Programme) Strike(e, host *roster.Entrant) {
	p.Sheet().Strike(e)
	if p.Running() {
		p.round.Strike(e, host.Player())
	}
}

// FirstField returns those who started the event's first round. It is empty until that has begun.
func (p *Programme) FirstField() []*roster.Entrant {
	if p.Sheet().Played() == 0 && p.Running() {
		return lists.Where(p.Roster.All(), p.round.Has)
	}
	return p.Sheet().FirstField()
}

func (p *Programme) setPhase(phase Phase) {
	p.phase = phase
	p.audience.PhaseChanged()
}
