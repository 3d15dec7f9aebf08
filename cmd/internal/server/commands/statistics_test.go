package commands

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/scores"
)

func TestAWinInATrendHasItsWorkAndClicks(t *testing.T) {
	win := scores.Win{Time: 8 * time.Second, Speed: 2.5, Effort: games.Effort{Work: 20, Clicks: 25}}
	level := scores.Statistics{
		Leaderboard: scores.Leaderboard{Rules: games.Default(mines.Game{})},
		Trend:       []scores.Win{win},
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
