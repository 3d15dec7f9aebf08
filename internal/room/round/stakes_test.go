package round

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/scores"
)

func TestOnlyAnUnwatchedBoardThatTheServerPickedIsRankedAndRated(t *testing.T) {
	for name, c := range map[string]struct {
		plan   Plan
		counts scores.Counts
		rated  bool
	}{
		"picked":  {Plan{}, scores.MainLeaderboard, true},
		"chosen":  {Plan{Seed: Seed{Source: FromHost}}, scores.SeedOnly, false},
		"watched": {Plan{BoardsOpen: true}, scores.Nowhere, false},
	} {
		c.plan.Rules = games.Default(maze.Game{})
		s := stakesFor(&c.plan, &Entries{}, &Timer{})
		if got := s.creditFor(games.Status{}, scores.NoCause, false); got.counts != c.counts || s.rated != c.rated {
			t.Errorf("%s: a run earns %+v, and rated is %v", name, got, s.rated)
		}
	}
}
