package scores

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestADuelOfNewPlayersFollowsTheFormula(t *testing.T) {
	variance := newDoubt*newDoubt + drift*drift
	spread := math.Sqrt(2 * (variance + luck*luck))
	gain := variance / (2 * spread)

	winner := rate([]skill{newSkill, newSkill}, []int{0, 1})[0]
	if math.Abs(winner.Rating-newRating-gain) > 1e-9 {
		t.Errorf("the winner has %v; want a gain of %v", winner.Rating, gain)
	}
	if winner.Doubt >= newDoubt {
		t.Errorf("the doubt is still %v", winner.Doubt)
	}
}

func TestTheFirstGainsTheLastLosesAndTheTotalStays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ratings := rapid.SliceOfN(rapid.Float64Range(500, 3000), 2, 16).Draw(t, "ratings")
		var before []skill
		var places []int
		for i, rating := range ratings {
			before = append(before, skill{Rating: rating, Doubt: 200})
			places = append(places, i)
		}

		after := rate(before, places)
		var totalChange float64
		for i := range after {
			totalChange += after[i].Rating - before[i].Rating
		}

		last := len(ratings) - 1
		if after[0].Rating <= ratings[0] || after[last].Rating >= ratings[last] {
			t.Fatalf("%v became %+v", ratings, after)
		}
		if math.Abs(totalChange) > 1e-6 {
			t.Fatalf("the total changed by %v", totalChange)
		}
	})
}

func BenchmarkRateARaceOf200(b *testing.B) {
	before := make([]skill, 200)
	places := make([]int, len(before))
	for i := range before {
		before[i] = newSkill
		places[i] = i
	}
	for b.Loop() {
		rate(before, places)
	}
}
