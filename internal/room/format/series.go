// Package format keeps the score of a room across its rounds. It has no clock,
// lock or game: a room tells it where the racers were placed, and reads the
// score back.
//
// The type parameter R identifies a racer, so the room decides whether a score
// belongs to a seat or to a player.
package format

import (
	"maps"
	"slices"
	"time"
)

// Placing is where one racer came in a round.
type Placing[R comparable] struct {
	Racer    R
	Place    int // 0 is first, and racers who tie have the same place
	Finished bool
	Time     time.Duration // if they finished
}

// Series counts wins, until a racer has enough of them and leads all the others.
// The zero Series counts wins and never ends.
type Series[R comparable] struct {
	firstTo  int
	wins     map[R]int
	champion R
	decided  bool
}

// NewSeries returns a series that firstTo wins will take. With 0 it never ends.
func NewSeries[R comparable](firstTo int) Series[R] {
	return Series[R]{firstTo: firstTo}
}

// Wins returns how many rounds the racer has won.
func (s *Series[R]) Wins(racer R) int {
	return s.wins[racer]
}

// Champion returns the racer who took the series in its latest round, if any did.
func (s *Series[R]) Champion() (racer R, decided bool) {
	return s.champion, s.decided
}

// BeginRound forgets the racers who are no longer present. If the series has a
// champion, a new one begins.
func (s *Series[R]) BeginRound(present []R) {
	if s.decided {
		*s = NewSeries[R](s.firstTo)
	}
	maps.DeleteFunc(s.wins, func(racer R, _ int) bool { return !slices.Contains(present, racer) })
}

// EndRound gives a win to each racer who finished in first place. A champion must
// lead the other winners and all who are present, so a tie needs another round.
func (s *Series[R]) EndRound(placings []Placing[R], present []R) {
	if s.wins == nil {
		s.wins = map[R]int{}
	}

	var winners []R
	for _, placing := range placings {
		if placing.Finished && placing.Place == 0 {
			s.wins[placing.Racer]++
			winners = append(winners, placing.Racer)
		}
	}
	if s.firstTo <= 0 {
		return
	}

	contenders := slices.Concat(present, winners)
	for _, winner := range winners {
		if s.wins[winner] >= s.firstTo && s.leads(winner, contenders) {
			s.champion = winner
			s.decided = true
		}
	}
}

// leads reports whether the racer has more wins than every other contender.
func (s *Series[R]) leads(racer R, contenders []R) bool {
	for _, other := range contenders {
		if other != racer && s.wins[other] >= s.wins[racer] {
			return false
		}
	}
	return true
}
