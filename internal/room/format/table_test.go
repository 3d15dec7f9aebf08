package format

import (
	"cmp"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// race returns the placings of racers with these times. A time of 0 is not finishing.
func race(times map[int]time.Duration) []Placing[int] {
	var placings []Placing[int]
	for racer, took := range times {
		placings = append(placings, Placing[int]{Racer: racer, Finished: took > 0, Time: took})
	}
	sortKey := func(p Placing[int]) time.Duration { return cmp.Or(p.Time, time.Hour) }
	slices.SortFunc(placings, func(a, b Placing[int]) int {
		return cmp.Or(cmp.Compare(sortKey(a), sortKey(b)), cmp.Compare(a.Racer, b.Racer))
	})
	for i := 1; i < len(placings); i++ {
		placings[i].Place = placings[i-1].Place
		if placings[i].Time != placings[i-1].Time {
			placings[i].Place++
		}
	}
	return placings
}

// drawTimes has few different times, so that ties are common. Racers may also be absent.
func drawTimes(t *rapid.T, field int, absences bool) map[int]time.Duration {
	slowest := rapid.SampledFrom([]int{1, 3, 1000}).Draw(t, "slowest")
	fastest := rapid.IntRange(0, 1).Draw(t, "fastest")
	if absences {
		fastest = -1
	}
	times := map[int]time.Duration{}
	for racer, took := range rapid.SliceOfN(rapid.IntRange(fastest, slowest), field, field).Draw(t, "times") {
		if took >= 0 {
			times[racer] = time.Duration(took)
		}
	}
	return times
}

var anyField = rapid.IntRange(2, 200)

func TestPointsMatchANaiveCount(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		field := anyField.Draw(t, "field")
		table := NewTable[int](Plan{Rounds: rapid.IntRange(1, 5).Draw(t, "rounds")})
		want := map[int]int{}
		for !table.Over() {
			times := drawTimes(t, field, true)
			table.EndRound(race(times))
			for racer, took := range times {
				for rival, rivalTook := range times {
					if took > 0 && (rival == racer || rivalTook == 0 || rivalTook > took) {
						want[racer]++
					}
				}
			}
		}

		standings := table.Standings(nil)
		for i, s := range standings {
			if s.Points != want[s.Racer] {
				t.Fatalf("racer %d has %d points; want %d", s.Racer, s.Points, want[s.Racer])
			}
			if i > 0 && s.Points > standings[i-1].Points {
				t.Fatalf("racer %d is below someone with fewer points", s.Racer)
			}
		}
	})
}

func TestAKnockoutEndsWithinEightRoundsWithOneWinner(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		field := anyField.Draw(t, "field")
		table := NewTable[int](Plan{Knockout: true})
		for round := 1; !table.Over(); round++ {
			if round > maxKnockoutRounds {
				t.Fatalf("%d are still in after %d rounds", table.Alive(), maxKnockoutRounds)
			}
			times := drawTimes(t, field, round > 1 && rapid.Bool().Draw(t, "absences"))
			if round == 1 {
				times[0] = 1
			} else {
				times[table.Standings(nil)[0].Racer] = 1 // so that the round counts
			}
			table.EndRound(race(times))
		}

		standings := table.Standings(nil)
		if standings[0].Out || !standings[1].Out || standings[1].Rank != 2 {
			t.Fatalf("the top two are %+v and %+v", standings[0], standings[1])
		}
	})
}

func TestWhenAllFinishTheLastRoundOfAKnockoutIsADuel(t *testing.T) {
	for field := 2; field <= 200; field++ {
		times := map[int]time.Duration{}
		for racer := range field {
			times[racer] = time.Duration(racer + 1)
		}
		table := NewTable[int](Plan{Knockout: true})
		starters := field
		for table.EndRound(race(times)); !table.Over(); table.EndRound(race(times)) {
			starters = table.Alive()
		}
		if starters != 2 || table.Played() > maxKnockoutRounds {
			t.Errorf("a field of %d ends with %d racers in round %d", field, starters, table.Played())
		}
	}
}

func TestAKnockoutRoundThatNobodyFinishesPutsNobodyOut(t *testing.T) {
	table := NewTable[int](Plan{Knockout: true})
	table.EndRound(race(map[int]time.Duration{1: 0, 2: 0, 3: 0}))
	if table.Alive() != 3 {
		t.Errorf("%d are still in", table.Alive())
	}
}

func TestALateArrivalIsOutOfAKnockoutAndTakesNoPoints(t *testing.T) {
	table := NewTable[int](Plan{Knockout: true})
	table.EndRound(race(map[int]time.Duration{1: 5, 2: 6, 3: 7}))
	table.EndRound(race(map[int]time.Duration{1: 5, 2: 6, 3: 2, 4: 1}))

	var order []int
	for _, s := range table.Standings(nil) {
		order = append(order, s.Racer)
	}
	if !slices.Equal(order, []int{1, 2, 3, 4}) {
		t.Errorf("the order is %v", order)
	}
	if points := table.Standings(nil)[3].Points; points != 0 {
		t.Errorf("the late arrival has %d points", points)
	}
}

func TestEqualPointsGoToTheLowerTotalTime(t *testing.T) {
	table := NewTable[int](Plan{Rounds: 2})
	table.EndRound(race(map[int]time.Duration{1: 10, 2: 11}))
	table.EndRound(race(map[int]time.Duration{1: 20, 2: 15}))
	if leader := table.Standings(nil)[0].Racer; leader != 2 {
		t.Errorf("racer %d leads", leader)
	}
}

func TestARoomWithNoCupCountsOnlyItsLatestRounds(t *testing.T) {
	table := NewTable[int](Plan{})
	table.EndRound(race(map[int]time.Duration{1: 5}))
	for range MaxRounds {
		table.EndRound(race(map[int]time.Duration{2: 5}))
	}
	if standings := table.Standings(nil); len(standings) != 1 || standings[0].Points != MaxRounds {
		t.Errorf("the standings are %+v", standings)
	}
}
