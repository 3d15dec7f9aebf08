package words

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

func TestWhatAGameHoldsAgainstARunIsPutIntoWords(t *testing.T) {
	for want, why := range map[string]scores.Reason{
		"you took a hint":             {Aid: games.Hint},
		"the team took a hint":        {Aid: games.Hint, OfTeam: true},
		"you hit a mine":              {Flaw: games.Flaw{HitMine: true}},
		"the team hit a mine":         {Flaw: games.Flaw{HitMine: true}, OfTeam: true},
		"the board's 3BV is under 10": {Flaw: games.Flaw{Under3BV: 10}},
	} {
		why.Cause = scores.GameSaysSo
		if got, _ := Verdict(scores.Verdict{Why: why}, 0, 0); got != "This run is not ranked, because "+want+"." {
			t.Errorf("got %q; want it to say %q", got, want)
		}
	}
}
