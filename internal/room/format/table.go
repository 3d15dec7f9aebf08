// Package format keeps the score of a room across its rounds: a series, a cup for points or a knockout.
// It has no clock, lock or game. A room tells it where the racers were placed, and reads the score back.
//
// The type parameter R identifies a racer.
package format

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// MaxRounds is the longest cup. It is also how many of its latest rounds any other Table counts.
const MaxRounds = 20

// Plan is how a room's rounds add up. At most one of its fields is set, and with
// none the rounds simply follow each other.
type Plan struct {
	FirstTo  int // wins that take a series
	Rounds   int // of a cup for points
	Knockout bool
}

// IsCup reports whether the plan is a cup for points or a knockout.
func (p Plan) IsCup() bool { return p.Rounds > 0 || p.Knockout }

// CupOf returns the plan of a cup for points, or why a cup cannot have that many rounds.
func CupOf(rounds int) (Plan, error) {
	if rounds < 1 || rounds > MaxRounds {
		return Plan{}, fmt.Errorf("a cup cannot have %d rounds: use 1 to %d", rounds, MaxRounds)
	}
	return Plan{Rounds: rounds}, nil
}

// CheckSeed refuses a seed that is too long for a cup, which adds each round's number to it.
func (p Plan) CheckSeed(seed games.Seed) error {
	if _, err := games.ParseSeed(fmt.Sprintf("%s-%d", seed, MaxRounds)); p.IsCup() && err != nil {
		return errors.New("that seed leaves no room for the number of a round: use at most 61 characters")
	}
	return nil
}

// Placing is where one racer came in a round.
type Placing[R comparable] struct {
	Racer    R
	Place    int // 0 is first, and racers who tie have the same place
	Finished bool
	Time     time.Duration // if they finished
}

// Score is one racer's result in one round. The zero Score is a round that they missed.
type Score struct {
	Finished bool
	Won      bool
	Time     time.Duration // if they finished
	Points   int
	Withheld int // the points of a racer who is disqualified
}

// Standing is one racer's row in a Table.
type Standing[R comparable] struct {
	Record
	Racer R
}

// Record is how a racer has done in a Table.
type Record struct {
	Rank   int // from 1. Racers who tie share a rank, and the next ranks are skipped.
	Points int
	Wins   int     // in all rounds, even those whose points no longer count
	Scores []Score // one for each round
	Out    bool    // of a knockout, or disqualified
	OutIn  int     // the round that put them out, from 1. It is 0 for a latecomer, and if they are disqualified.

	Disqualified bool

	// These are of the rounds in which the racer scored. They break a tie on points.
	Finishes int
	Total    time.Duration

	exit exit
}

// Table adds up points and wins over rounds, and knows when a cup or a series is over.
type Table[R comparable] struct {
	plan   Plan
	racers []R // in order of arrival
	rounds []map[R]Score
	played int
	wins   map[R]int

	disqualified map[R]bool
	knockout     knockout[R]
}

// NewTable returns a Table with no racers and no rounds.
func NewTable[R comparable](plan Plan) *Table[R] {
	return &Table[R]{plan: plan, wins: map[R]int{}, disqualified: map[R]bool{}}
}

// Plan returns the plan that the table follows.
func (t *Table[R]) Plan() Plan { return t.plan }

// Played returns how many rounds have ended, including any that no longer count.
func (t *Table[R]) Played() int { return t.played }

// Over reports whether a cup has had its last round.
func (t *Table[R]) Over() bool {
	if t.plan.Knockout {
		return t.played > 0 && len(t.knockout.alive) <= 1
	}
	return t.plan.Rounds > 0 && t.played >= t.plan.Rounds
}

// Champion returns the racer who has taken a series, if one has. They need
// enough wins and more than anyone else, so a tie takes another round.
func (t *Table[R]) Champion() (racer R, decided bool) {
	most := 0
	for other, wins := range t.wins {
		if wins > most {
			racer = other
			most = wins
		}
	}
	for other, wins := range t.wins {
		if wins == most && other != racer {
			return racer, false
		}
	}
	return racer, t.plan.FirstTo > 0 && most >= t.plan.FirstTo
}

// Wins returns how many rounds a racer has won.
func (t *Table[R]) Wins(racer R) int { return t.wins[racer] }

// Has reports whether a racer has started a round that counts.
func (t *Table[R]) Has(racer R) bool { return slices.Contains(t.racers, racer) }

// EndRound scores a round. The placings are those of all its starters, the best first.
func (t *Table[R]) EndRound(placings []Placing[R]) {
	scores := map[R]Score{}
	for _, p := range placings {
		scores[p.Racer] = Score{Finished: p.Finished, Time: p.Time}
		if !t.Has(p.Racer) {
			t.racers = append(t.racers, p.Racer)
		}
	}

	contenders := slices.DeleteFunc(slices.Clone(placings), func(p Placing[R]) bool { return t.IsOut(p.Racer) })
	for _, p := range contenders {
		if !p.Finished {
			continue
		}
		won := p.Place == contenders[0].Place
		beaten := lists.Count(contenders, func(other Placing[R]) bool { return other.Place > p.Place })
		scores[p.Racer] = Score{Finished: true, Won: won, Time: p.Time, Points: 1 + beaten}
		if won {
			t.wins[p.Racer]++
		}
	}
	t.rounds = append(t.rounds, scores)
	t.played++

	if t.plan.Knockout {
		t.knockOut(placings, contenders)
	}
	if len(t.rounds) > MaxRounds {
		t.dropOldestRound()
	}
}

// dropOldestRound also forgets the racers who have started no later round, unless they are in a knockout's field.
func (t *Table[R]) dropOldestRound() {
	t.rounds = slices.Delete(t.rounds, 0, 1)
	t.racers = slices.DeleteFunc(t.racers, func(racer R) bool {
		return !t.knockout.inField(racer) && !t.startedAnyRound(racer)
	})
	maps.DeleteFunc(t.wins, func(racer R, _ int) bool { return !t.Has(racer) })
}

func (t *Table[R]) startedAnyRound(racer R) bool {
	return slices.ContainsFunc(t.rounds, func(scores map[R]Score) bool {
		_, started := scores[racer]
		return started
	})
}

// Standings ranks everyone who has started a round, and any newcomers to a cup that goes on.
func (t *Table[R]) Standings(newcomers []R) []Standing[R] {
	standings := lists.Map(t.racers, t.StandingOf)
	for _, racer := range newcomers {
		if !t.Has(racer) && !t.Over() {
			standings = append(standings, t.StandingOf(racer))
		}
	}

	slices.SortStableFunc(standings, t.compare)
	for i := range standings {
		standings[i].Rank = i + 1
		if i > 0 && t.compare(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

// StandingOf returns a racer's row, without its rank.
func (t *Table[R]) StandingOf(racer R) Standing[R] {
	s := Standing[R]{Racer: racer, Record: Record{Wins: t.wins[racer], Out: t.IsOut(racer)}}
	if s.Out && !t.disqualified[racer] {
		s.exit = t.knockout.exits[racer]
	}
	s.OutIn = s.exit.round
	s.Disqualified = t.disqualified[racer]
	for _, scores := range t.rounds {
		score := scores[racer]
		s.Scores = append(s.Scores, score)
		s.Points += score.Points
		if score.Points > 0 {
			s.Finishes++
			s.Total += score.Time
		}
	}
	return s
}

// compare orders the better standing first.
func (t *Table[R]) compare(a, b Standing[R]) int {
	switch {
	case t.plan.FirstTo > 0 && a.Wins != b.Wins:
		return cmp.Compare(b.Wins, a.Wins)
	case a.Out && !b.Out:
		return 1
	case b.Out && !a.Out:
		return -1
	}
	return cmp.Or(a.exit.compare(b.exit), compareByPoints(a, b))
}

// compareByPoints orders by points, then by rounds finished, then by the lower total time.
// Without the second of these, missing a round would be a way to win a tie.
func compareByPoints[R comparable](a, b Standing[R]) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Finishes, a.Finishes), cmp.Compare(a.Total, b.Total))
}

// Merge gives one racer the rounds of another, who turns out to be the same player. Where both started a round
// the better score stays, and in a knockout they last as long as either did. Nobody else's points change.
func (t *Table[R]) Merge(stays, goes R) {
	if !t.Has(goes) {
		return
	}
	if !t.Has(stays) {
		t.racers[slices.Index(t.racers, goes)] = stays
	}
	t.racers = lists.Delete(t.racers, goes)

	t.wins[stays] += t.wins[goes]
	delete(t.wins, goes)
	for _, scores := range t.rounds {
		theirs, started := scores[goes]
		own, alsoStarted := scores[stays]
		if started && (!alsoStarted || theirs.Points > own.Points) {
			scores[stays] = theirs
		}
		if theirs.Won && own.Won {
			t.wins[stays]--
		}
		delete(scores, goes)
	}
	t.knockout.merge(stays, goes)
}
