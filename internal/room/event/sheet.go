// Package event numbers a room's events, and keeps their score.
// An event is one cup, knockout, series or run of single rounds.
// It has no clock, lock or game. A room tells it where the racers came, and reads it back as a Tally or a report.
package event

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
)

// Placing is where an entrant came in a round.
type Placing = format.Placing[*roster.Entrant]

// PlayedRound is a round that has ended, or is being played.
type PlayedRound struct {
	Category games.Category

	seed games.Seed // which may still be secret
}

// NewPlayedRound returns a round as the sheet has it. The seed is empty while it is hidden.
func NewPlayedRound(category games.Category, seed games.Seed) PlayedRound {
	return PlayedRound{Category: category, seed: seed}
}

// Sheet is the score of one event. It is not safe for concurrent use.
type Sheet struct {
	table     *format.Table[*roster.Entrant]
	rounds    []PlayedRound     // the latest, up to format.MaxRounds. Tallies share it, so it is replaced.
	teamGames []report.TeamGame // Reports share it, so it is replaced.

	// A room asks for a Tally after every change, and few of those change the score or the field.
	ranked      []format.Standing[*roster.Entrant] // nil when out of date
	rankedField []*roster.Entrant
	shown       []format.Standing[roster.Member] // ranked, as Tallies share it
}

// New returns the sheet of an event that has had no round.
func New(plan format.Plan) *Sheet { return &Sheet{table: format.NewTable[*roster.Entrant](plan)} }

// Plan returns how the rounds add up.
func (s *Sheet) Plan() format.Plan { return s.table.Plan() }

// Played returns how many rounds have ended.
func (s *Sheet) Played() int { return s.table.Played() }

// IsBlank reports whether nothing has been played, not even by a team.
func (s *Sheet) IsBlank() bool { return s.Played() == 0 && len(s.teamGames) == 0 }

// IsUnderWay reports whether this is a cup, knockout or series that has had a round, and has more to come.
func (s *Sheet) IsUnderWay() bool { return s.Played() > 0 && s.Plan() != format.Plan{} && !s.IsFinal() }

// IsFinal reports whether a cup has had its last round, or a series has its champion.
func (s *Sheet) IsFinal() bool { return s.Champion() != nil || s.table.Over() }

// Champion returns who has taken a series, or nil.
func (s *Sheet) Champion() *roster.Entrant {
	if champion, decided := s.table.Champion(); decided {
		return champion
	}
	return nil
}

// GoesOn reports whether a round under a plan would belong to this event, and not start another.
// A run of single rounds ends when its sheet is full, so that none of them is dropped.
func (s *Sheet) GoesOn(plan format.Plan) bool {
	isFull := plan == format.Plan{} && s.Played() >= format.MaxRounds
	return !s.IsFinal() && s.Plan() == plan && !isFull
}

// Has reports whether an entrant has a row.
func (s *Sheet) Has(e *roster.Entrant) bool { return s.table.Has(e) }

// IsOut reports whether an entrant is out of a knockout, or disqualified.
func (s *Sheet) IsOut(e *roster.Entrant) bool { return !e.Watching() && s.table.IsOut(e) }

// StandingOf returns an entrant's row, without its rank.
func (s *Sheet) StandingOf(e *roster.Entrant) format.Standing[*roster.Entrant] {
	return s.table.StandingOf(e)
}

// Describe returns an entrant as others see them. Their wins are left out if the next round has another plan.
func (s *Sheet) Describe(e *roster.Entrant, next format.Plan) roster.Member {
	member := e.Member()
	member.Out = s.IsOut(e)
	if s.Plan() == next {
		member.Wins = s.table.Wins(e)
	}
	return member
}

// Amend returns the table for one change, after which the standings are ranked again.
func (s *Sheet) Amend() *format.Table[*roster.Entrant] {
	s.ranked = nil
	return s.table
}

// Score adds a round that has ended.
func (s *Sheet) Score(played PlayedRound, placings []Placing) {
	s.Amend().EndRound(placings)
	s.rounds = lists.Last(slices.Concat(s.rounds, []PlayedRound{played}), format.MaxRounds)
}

// Disqualify puts an entrant last, so that they take no title and no step of a podium.
func (s *Sheet) Disqualify(e *roster.Entrant) {
	s.Amend().Disqualify(e)
	if e.Role() == roster.Person { // A program is never in a team, though its player may be.
		s.teamGames = report.Report{TeamGames: s.teamGames}.Without(e.Player()).TeamGames
	}
}

// FirstField returns those who started the first round.
func (s *Sheet) FirstField() []*roster.Entrant { return s.table.FirstField() }

// Tally is a sheet at one moment, as screens show it.
type Tally struct {
	Plan   format.Plan
	Played int           // rounds that have ended
	Rounds []PlayedRound // the latest of those, up to format.MaxRounds
	Over   bool          // the cup has had its last round
	// UnderWay is set for a cup, knockout or series that has had a round, and has more to come.
	UnderWay bool
	// Standings has the leader first. Those who have left keep their rows.
	Standings []format.Standing[roster.Member]
	// Alive is how many are in a knockout, and Survivors how many of them go through its next round.
	Alive, Survivors int
}

// Tally has a row for all who have raced, and for the field of those who would race next.
// The sheet keeps that list. The starters are as for Cut.
func (s *Sheet) Tally(field []*roster.Entrant, starters int) *Tally {
	if s.ranked == nil || !slices.Equal(field, s.rankedField) {
		s.ranked = s.table.Standings(field)
		s.rankedField = field
		s.shown = nil
	}
	isShown := func(ranked format.Standing[*roster.Entrant], shown format.Standing[roster.Member]) bool {
		return shown.Racer == ranked.Racer.Member()
	}
	if !slices.EqualFunc(s.ranked, s.shown, isShown) {
		s.shown = lists.Map(s.ranked, func(ranked format.Standing[*roster.Entrant]) format.Standing[roster.Member] {
			return format.Standing[roster.Member]{Racer: ranked.Racer.Member(), Record: ranked.Record}
		})
	}

	t := &Tally{Plan: s.Plan(), Played: s.Played(), Rounds: s.rounds, Over: s.table.Over(), UnderWay: s.IsUnderWay()}
	t.Standings = s.shown
	if t.Plan.Knockout {
		t.Alive, t.Survivors = s.Cut(starters)
	}
	return t
}

// Cut returns how many are in a knockout, and how many of them go through its next round.
// Before its first round has ended, that many starters are in.
func (s *Sheet) Cut(starters int) (alive, survivors int) {
	alive = starters
	if s.Played() > 0 {
		alive = s.table.Alive()
	}
	return alive, s.table.Survivors(alive)
}
