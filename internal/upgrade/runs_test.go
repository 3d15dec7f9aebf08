package upgrade

import (
	"testing"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/scores/tally"
)

// Format 2's release could be stopped before it had counted a player's older runs.
func TestOldRunsComeBeforeTheGamesThatWereCountedAlready(t *testing.T) {
	const level = "mines/beginner"
	won := scores.OutcomeOf(games.Won, scores.MainLeaderboard)
	old := tally.NewWin(1, 9000, games.Effort{})
	counted := tally.Tally{}.With(won, tally.NewWin(2, 7000, games.Effort{}))

	p := person{runs: 2, oldRuns: []oldRun{{number: 1, level: level, outcome: won, game: old}}}
	p.progress.Tallies = map[string]tally.Tally{level: counted}
	p.countOldRuns()

	if got := p.progress.Tallies[level]; got.Games != 2 || got.Streak != 2 || got.Trend[0] != old {
		t.Errorf("got %+v", got)
	}
}
