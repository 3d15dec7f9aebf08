package programme

import (
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// Bulletin describes how a room's play stands. It is valid until the next change.
type Bulletin struct {
	phase   Phase
	round   *round.Round // nil if there is none
	sheet   *event.Sheet
	event   int         // the sheet's number
	next    format.Plan // of the next round
	roster  *roster.Roster
	secrecy *Secrecy
}

// Bulletin returns how play stands now.
func (p *Programme) Bulletin() Bulletin {
	return Bulletin{
		phase:   p.phase,
		round:   p.round,
		sheet:   p.Sheet(),
		event:   p.Events.Current(),
		next:    p.Planner.setup.Plan,
		roster:  p.Roster,
		secrecy: &p.Secrecy,
	}
}

// Member returns an entrant as others see them.
func (b Bulletin) Member(e *roster.Entrant) roster.Member { return b.sheet.Describe(e, b.next) }

// Round returns the round without its Racers.
func (b Bulletin) Round() round.View {
	described := b.round.View(b.Member)
	if b.phase == Results {
		b.secrecy.reveal(&described, b.round.Plan().Seed.Value)
	}
	return described
}

// Rank gives a view of the round its Racers as they stand now, and marks those who are in danger of a knockout.
func (b Bulletin) Rank(view *round.View) { b.round.Entries.Rank(view, b.survivors()) }

// RankIn is Rank for a small round, in a viewer's own memory.
func (b Bulletin) RankIn(c *round.Copies, view *round.View) {
	b.round.Entries.RankIn(c, view, b.survivors())
}

// survivors returns how many would go through to the next round of a knockout.
func (b Bulletin) survivors() int {
	if !b.sheet.Plan().Knockout || !b.isScoring() {
		return round.NoCut
	}
	_, survivors := b.sheet.Cut(b.round.Entries.Size())
	return survivors
}

// isScoring reports whether a round is running that will go on the score sheet.
func (b Bulletin) isScoring() bool { return b.phase.IsRunning() && b.round.Plan().Way.Traits().Scored }

// Champion returns who has just taken a series, or nil.
func (b Bulletin) Champion() *roster.Member {
	champion := b.sheet.Champion()
	teamPlayedSince := b.round != nil && !b.round.Plan().Way.Traits().Scored
	if champion == nil || teamPlayedSince || b.sheet.Plan() != b.next {
		return nil
	}
	return new(champion.Member())
}

// Tally returns the event's score.
func (b Bulletin) Tally() *event.Tally {
	field := b.roster.Field()
	if b.phase.IsRunning() {
		return b.sheet.Tally(field, b.round.Entries.Size())
	}
	return b.sheet.Tally(field, len(field))
}

// Report returns the event's results as of its latest round that has ended, but for
// the room's name and whether it is public. It has secret seeds.
func (b Bulletin) Report() report.Report { return b.sheet.Report(b.event, b.roster.Field(), nil) }

// LiveReport is Report with the round that is being played too.
func (b Bulletin) LiveReport() report.Report {
	if !b.isScoring() {
		return b.Report()
	}

	plan := b.round.Plan()
	played := event.NewPlayedRound(plan.Rules.Category(), plan.Seed.IfKnown())
	running := &event.Running{Round: played, Placings: b.round.Entries.Placings()}
	return b.sheet.Report(b.event, b.roster.Field(), running)
}
