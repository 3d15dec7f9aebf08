package format

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAMergeKeepsTheBetterOfEachRoundAndNobodyElsesPointsChange(t *testing.T) {
	const stays, goes = 0, 1
	rapid.Check(t, func(t *rapid.T) {
		table := NewTable[int](rapid.SampledFrom([]Plan{{}, {FirstTo: 9}, {Knockout: true}}).Draw(t, "plan"))
		for range rapid.IntRange(1, 4).Draw(t, "rounds") {
			table.EndRound(race(drawTimes(t, 5, true)))
		}
		want := map[int]Standing[int]{}
		for _, s := range table.Standings(nil) {
			want[s.Racer] = s
		}

		own, theirs := table.StandingOf(stays), table.StandingOf(goes)
		merged := Standing[int]{Record: Record{Out: own.Out && theirs.Out}}
		for i, score := range own.Scores {
			merged.Points += max(score.Points, theirs.Scores[i].Points)
			if score.Won || theirs.Scores[i].Won {
				merged.Wins++
			}
		}
		if table.Has(goes) {
			want[stays] = merged
			delete(want, goes)
		}

		table.Merge(stays, goes)
		got := table.Standings(nil)
		if len(got) != len(want) {
			t.Fatalf("got %+v; want %+v", got, want)
		}
		for _, s := range got {
			if w := want[s.Racer]; s.Points != w.Points || s.Wins != w.Wins || s.Out != w.Out {
				t.Fatalf("got %+v; want %+v", s, w)
			}
		}
	})
}
