package scores

import (
	"math"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/internal/players"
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

func TestGuestsAndSharedKeysMoveNoRating(t *testing.T) {
	s := open(t, config(""))
	if moved := race(s, "a", "~g", "k/one", "k/two"); len(moved) != 0 {
		t.Errorf("moved %v", moved)
	}

	race(s, "solo")
	moved := race(s, "b", "a")
	if want := (Rating{Now: 1342, Change: -158, Provisional: true}); moved["a"] != want {
		t.Errorf("moved %v; want %v for a", moved, want)
	}

	want := []Row{
		{
			Rank: 1, Name: players.Name{Text: "b"}, Player: "b",
			Played: 1, Won: 1, Rating: 1658, RivalsToGo: 19,
		},
		{
			Rank: 2, Name: players.Name{Text: "a"}, Player: "a",
			Own: true, Played: 2, Won: 1, Rating: 1342, RivalsToGo: 19,
		},
	}
	if rows := s.Read(mazeRaces, who("a"), 0, 9).Rows; !reflect.DeepEqual(rows, want) {
		t.Errorf("the leaderboard has %+v", rows)
	}
}
