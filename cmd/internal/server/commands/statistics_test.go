package commands

import (
	"encoding/json"
	"strings"
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/scores/tally"
)

func TestAWinInATrendHasItsWorkAndClicks(t *testing.T) {
	win := tally.Win{MS: 8000, Work: 20, Clicks: 25}
	level := scores.Statistics{
		Leaderboard: scores.Leaderboard{Rules: games.Default(mines.Game{})},
		Tally:       tally.Tally{Trend: tally.Trend{win}},
	}

	got, err := json.Marshal(newLevelJSON(level))
	if err != nil {
		t.Fatal(err)
	}
	const want = `"trend":[{"ms":8000,"speed":2.5,"work":20,"clicks":25}]`
	if !strings.Contains(string(got), want) {
		t.Errorf("got %s; want it to hold %s", got, want)
	}
}
