package commands

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/scores/tally"
	"play.example/warren/internal/text"
)

// speedJSON is how fast a win was. It adds no fields if that is not known.
type speedJSON struct {
	Speed float64 `json:"speed,omitempty"`
	Unit  string  `json:"unit,omitempty"`
}

func newSpeedJSON(speed float64, leaderboard scores.Leaderboard) speedJSON {
	if speed == 0 {
		return speedJSON{}
	}
	return speedJSON{Speed: roundSpeed(speed), Unit: leaderboard.SpeedUnit()}
}

// roundSpeed keeps the two decimals that the screen shows.
func roundSpeed(speed float64) float64 { return math.RoundToEven(100*speed) / 100 }

type levelJSON struct {
	Board      string    `json:"board"`
	Games      int       `json:"games"`
	Wins       int       `json:"wins"`
	WinRate    int       `json:"win_rate"`
	Streak     int       `json:"streak"`
	BestStreak int       `json:"best_streak"`
	BestMS     int64     `json:"best_ms,omitempty"`
	BestSpeed  float64   `json:"best_speed,omitempty"`
	Unit       string    `json:"unit"`
	Efficiency int       `json:"efficiency,omitempty"`
	Trend      []winJSON `json:"trend"`
}

type winJSON struct {
	MS     int64   `json:"ms"`
	Speed  float64 `json:"speed,omitempty"`
	Work   int     `json:"work,omitempty"`
	Clicks int     `json:"clicks,omitempty"`
}

func newWinJSON(win tally.Win) winJSON {
	return winJSON{
		MS:     win.Time().Milliseconds(),
		Speed:  roundSpeed(win.Speed()),
		Work:   int(win.Work),
		Clicks: int(win.Clicks),
	}
}

func newLevelJSON(level scores.Statistics) levelJSON {
	return levelJSON{
		Board:      level.Leaderboard.Name(),
		Games:      level.Games,
		Wins:       level.Wins,
		WinRate:    level.WinRate(),
		Streak:     level.Streak,
		BestStreak: level.BestStreak,
		BestMS:     level.Shortest.Time().Milliseconds(),
		BestSpeed:  roundSpeed(level.Speediest.Speed()),
		Unit:       level.Leaderboard.SpeedUnit(),
		Efficiency: level.Efficiency(),
		Trend:      lists.Map(level.Trend, newWinJSON),
	}
}

// statisticsText has a table for each unit of speed. Under each level are its latest times.
func statisticsText(levels []levelJSON) string {
	const row = "%-26s%6v%5v%12v%10v%7v%12v\n"

	var out strings.Builder
	for i, level := range levels {
		if i == 0 || level.Unit != levels[i-1].Unit {
			fmt.Fprintf(&out, "\n"+row, "statistics", "games", "won", "streak/best", "best", level.Unit, "efficiency")
		}

		best := "-"
		if level.BestMS > 0 {
			best = text.Millis(level.BestMS)
		}
		efficiency := "-"
		if level.Efficiency > 0 {
			efficiency = fmt.Sprint(level.Efficiency, "%")
		}
		won := fmt.Sprint(level.WinRate, "%")
		streaks := fmt.Sprint(level.Streak, "/", level.BestStreak)
		speed := cmp.Or(text.Speed(level.BestSpeed), "-")
		fmt.Fprintf(&out, row, level.Board, level.Games, won, streaks, best, speed, efficiency)
		out.WriteString(trendText(level.Trend))
	}
	return out.String()
}

func trendText(trend []winJSON) string {
	const shown = 7 // as many as fit in 80 columns
	if len(trend) < 2 {
		return ""
	}

	times := lists.Map(lists.Last(trend, shown), func(win winJSON) string { return text.Millis(win.MS) })
	return "  trend, oldest first: " + strings.Join(times, " ") + "\n"
}
