package programme

import (
	"play.example/warren/games"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// Describe returns an entrant as others see them.
func (p *Programme) Describe(e *roster.Entrant) roster.Member {
	return p.Sheet().Describe(e, p.setup.Plan)
}

// DescribeRound returns the round without its Racers. It has the solution and the seed once those can help nobody.
func (p *Programme) DescribeRound() round.View {
	described := p.round.View(p.Describe)
	plan := p.round.Plan()
	day := plan.Seed.Daily
	described.Reveal = p.phase == Results && (day == 0 || p.dailies.Over(plan.Rules.Game().Info().Name, day))
	if described.Reveal && !p.Secrecy.hidesPast() {
		described.Seed = plan.Seed.Value
	}
	return described
}

// Rank gives a view of the round its Racers as they stand now, and marks those who are in danger of a knockout.
func (p *Programme) Rank(view *round.View) {
	survivors := round.NoCut
	if p.Sheet().Plan().Knockout && p.isScoring() {
		_, survivors = p.Sheet().Cut(p.round.Size())
	}
	p.round.Rank(view, survivors)
}

// isScoring reports whether a round is running that will go on the score sheet.
func (p *Programme) isScoring() bool { return p.Running() && p.round.Plan().Way.Traits().Scored }

// Champion returns who has just taken a series, or nil.
func (p *Programme) Champion() *roster.Member {
	champion := p.Sheet().Champion()
	teamPlayedSince := p.round != nil && !p.round.Plan().Way.Traits().Scored
	if champion == nil || teamPlayedSince || p.Sheet().Plan() != p.setup.Plan {
		return nil
	}
	return new(champion.Member())
}

// Tally returns the event's score.
func (p *Programme) Tally() *event.Tally {
	field := p.Roster.Field()
	if p.Running() {
		return p.Sheet().Tally(field, p.round.Size())
	}
	return p.Sheet().Tally(field, len(field))
}

// Report returns the event's results as of its latest round that has ended, but for the room's name.
// It has secret seeds.
func (p *Programme) Report() report.Report { return p.report(nil) }

// LiveReport is Report with the round that is being played too.
func (p *Programme) LiveReport() report.Report {
	if !p.isScoring() {
		return p.Report()
	}

	plan := p.round.Plan()
	var seed games.Seed
	if !plan.Seed.Hidden() {
		seed = plan.Seed.Value
	}
	running := event.NewPlayedRound(plan.Rules.Category(), seed)
	return p.report(&event.Running{Round: running, Placings: p.round.Placings()})
}

func (p *Programme) report(running *event.Running) report.Report {
	made := p.Sheet().Report(p.Roster.Field(), running)
	made.Event = p.Events.Current()
	made.Public = p.setup.Public
	return made
}
