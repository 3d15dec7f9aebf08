package scores

import (
	"play.example/warren/internal/scores/tally"
)

// Statistics sum up a player's games at one named level.
type Statistics struct {
	Leaderboard Leaderboard
	tally.Tally
}

// SpeedUnit names the speed of the leaderboard's runs, such as "3BV/s". It is empty if they have none.
func (l Leaderboard) SpeedUnit() string {
	name := l.Rules.Game().Info().WorkName
	if name == "" || l.Kind == Races {
		return ""
	}
	return name + "/s"
}

// statistics lists the levels that a player has played, in the order of their leaderboards.
func (p Progress) statistics(leaderboards []Leaderboard) []Statistics {
	var levels []Statistics
	for _, leaderboard := range leaderboards {
		if t, ok := p.Tallies[leaderboard.Name()]; ok {
			levels = append(levels, Statistics{Leaderboard: leaderboard, Tally: t})
		}
	}
	return levels
}
