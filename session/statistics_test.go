package session

import (
	"fmt"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/scores"
)

// recordSweeps gives ana games at a level. She gets faster, and loses one in five.
func (w *world) recordSweeps(level string, count, seconds int) {
	rules, _ := mines.Game{}.Rules(games.Choices{"level": level})
	for i := range count {
		result := scores.Result{
			Player: w.meet("ana"),
			Run:    games.Run{Rules: rules, Seed: games.Seed(fmt.Sprint(i)), Moves: []games.TimedMove{{}}},
			Began:  time.Now(),
			State:  games.Won,
			Time:   time.Duration(seconds*(1000-8*i+i*37%11*20)) * time.Millisecond,
			Effort: games.Effort{Work: seconds + i%7, Clicks: seconds * 3 / 2},
			Counts: scores.MainLeaderboard,
		}
		if i%5 == 1 {
			result.State = games.Lost
		}
		w.scores.Record(result)
	}
}

// inSweptWorld has ana, who has played three levels of minesweeper, enter a command.
func inSweptWorld(t *testing.T, line string, f func(*testing.T, *player)) {
	t.Helper()
	inWorld(t, func(t *testing.T, w *world) {
		w.recordSweeps("beginner", 8, 15)
		w.recordSweeps("expert", 1, 200)
		w.recordSweeps("intermediate", 50, 55)
		f(t, w.connect("ana", line))
	})
}

func TestGoldenStatistics(t *testing.T) {
	t.Parallel()
	inSweptWorld(t, "profile", func(t *testing.T, ana *player) {
		ana.golden(t, "profile-speeds")
		ana.press("tab")
		ana.press("down")
		ana.golden(t, "profile-statistics")
	})
	inSweptWorld(t, "leaderboard", func(t *testing.T, ana *player) {
		ana.press("enter")
		ana.golden(t, "leaderboard-speeds")
	})
}

func TestClicksOnTheStatistics(t *testing.T) {
	for click, want := range map[string]string{
		"mines/expert": "mines/expert: time",
		"mean of":      "mines/beginner: 3BV/s",
		"runs":         "recent runs",
	} {
		inSweptWorld(t, "profile", func(t *testing.T, ana *player) {
			ana.clickLowest(t, "statistics")
			ana.clickLowest(t, click)
			ana.sees(t, want)
		})
	}
}

func TestAWinOnAChosenSeedHasASpeedButSetsNoBest(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.sweep("mines").win()

		ana := w.connect("ana", "profile")
		ana.sees(t, " 3BV/s")
		ana.press("tab")
		ana.sees(t, "No ranked win")
	})
}
