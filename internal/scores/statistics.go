package scores

import (
	"time"

	"play.example/warren/internal/scores/tally"

	"play.example/warren/games"
)

// Statistics sum up a player's games at one named level. The streaks, the bests, the
// efficiency and the trend come from ranked wins alone. A figure that is not known is 0.
type Statistics struct {
	Leaderboard Leaderboard
	Games       int
	Wins        int
	Streak      int
	BestStreak  int
	BestTime    time.Duration
	BestSpeed   float64 // in the leaderboard's SpeedUnit
	Efficiency  int     // work for each hundred clicks, over the trend
	Trend       []Win   // the latest, oldest first
}

// Win is one point of a trend.
type Win struct {
	Time   time.Duration
	Speed  float64
	Effort games.Effort
}

// WinRate returns the percentage of games won. It is rounded down, so that 100 means all.
func (s Statistics) WinRate() int { return 100 * s.Wins / max(1, s.Games) }

// SpeedUnit names the speed of the leaderboard's runs, such as "3BV/s". It is empty if they have none.
func (l Leaderboard) SpeedUnit() string {
	name := l.Rules.Game().Info().WorkName
	if name == "" || l.Kind == Races {
		return ""
	}
	return name + "/s"
}

// statistics lists the levels that a player has played, in the order of their leaderboards.
func (p Progress) statistics(catalog games.Catalog) []Statistics {
	if len(p.Tallies) == 0 {
		return nil
	}

	var levels []Statistics
	for _, leaderboard := range Leaderboards(catalog) {
		if t, ok := p.Tallies[leaderboard.Name()]; ok {
			levels = append(levels, statisticsOf(t, leaderboard))
		}
	}
	return levels
}

func statisticsOf(t tally.Tally, leaderboard Leaderboard) Statistics {
	statistics := Statistics{
		Leaderboard: leaderboard,
		Games:       t.Games,
		Wins:        t.Wins,
		Streak:      t.Streak,
		BestStreak:  t.BestStreak,
		BestTime:    time.Duration(t.Shortest.MS) * time.Millisecond,
		BestSpeed:   t.Speediest.Speed(),
	}

	var work, clicks int
	for _, win := range t.Trend {
		work += int(win.Work)
		clicks += int(win.Clicks)
		statistics.Trend = append(statistics.Trend, Win{
			Time:   time.Duration(win.MS) * time.Millisecond,
			Speed:  win.Speed(),
			Effort: games.Effort{Work: int(win.Work), Clicks: int(win.Clicks)},
		})
	}
	statistics.Efficiency = 100 * work / max(1, clicks)
	return statistics
}
