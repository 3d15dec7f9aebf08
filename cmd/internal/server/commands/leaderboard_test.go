package commands

import (
	"strings"
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/scores"
)

func TestAPrintedLeaderboardsTitleHasItsOptions(t *testing.T) {
	rules, err := maze.Game{}.Rules(games.Choices{"algo": "dfs", "fog": games.On})
	if err != nil {
		t.Fatal(err)
	}

	got := pageText(scores.Leaderboard{Rules: rules, Seed: "lunch"}, scores.Page{Seed: "lunch"})
	if !strings.HasPrefix(got, "maze/medium dfs fog, seed lunch\n") {
		t.Errorf("got %q", got)
	}
}

func TestAPrintedLeaderboardsTitleHasItsPeriod(t *testing.T) {
	got := pageText(scores.Leaderboard{Rules: games.Default(maze.Game{}), Period: scores.Week}, scores.Page{})
	if !strings.HasPrefix(got, "maze/medium, this week\n") {
		t.Errorf("got %q", got)
	}
}
