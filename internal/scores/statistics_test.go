package scores_test

import (
	"fmt"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
)

const trendWins = 36

var beginnerTimes = scores.Leaderboard{Rules: games.Default(mines.Game{})}

// sweep is a ranked win on a beginner's minefield, at an efficiency of 50%.
func sweep(s *world, name string, ms, work int) scores.Result {
	result := s.Win(name, games.Seed(fmt.Sprint("field", ms)), ms, scores.MainLeaderboard)
	result.Run.Rules = beginnerTimes.Rules
	result.Effort = games.Effort{Work: work, Clicks: 2 * work}
	return result
}

func lostSweep(s *world, name string) scores.Result {
	result := sweep(s, name, 500, 1)
	result.State = games.Lost
	return result
}

// figures are what a player is shown of their statistics at one level.
type figures struct {
	Games, Wins, Streak, BestStreak int

	BestTime   time.Duration
	BestSpeed  float64
	Efficiency int
	Trend      []point
}

type point struct {
	Time   time.Duration
	Speed  float64
	Effort games.Effort
}

func anasBeginner(s *world) figures {
	isBeginner := func(level scores.Statistics) bool { return level.Leaderboard == beginnerTimes }
	level := lists.First(s.Scores.Profile(s.Who("ana")).Levels, isBeginner)
	shown := figures{
		Games: level.Games, Wins: level.Wins, Streak: level.Streak, BestStreak: level.BestStreak,
		BestTime: level.Shortest.Time(), BestSpeed: level.Speediest.Speed(), Efficiency: level.Efficiency(),
	}
	for _, win := range level.Trend {
		effort := games.Effort{Work: int(win.Work), Clicks: int(win.Clicks)}
		shown.Trend = append(shown.Trend, point{Time: win.Time(), Speed: win.Speed(), Effort: effort})
	}
	return shown
}

// wantStatistics checks those of ana.
func wantStatistics(t rapid.TB, s *world, want figures) {
	t.Helper()
	if got := anasBeginner(s); !reflect.DeepEqual(got, want) {
		t.Fatalf("the statistics are\n%+v; want\n%+v", got, want)
	}
}

// countNaively works out statistics from every result.
func countNaively(results []scores.Result) figures {
	var want figures
	var ranked []scores.Result
	for _, result := range results {
		if result.State == games.Playing && result.Time == 0 {
			continue
		}
		want.Games++
		if result.State != games.Won {
			want.Streak = 0
			continue
		}
		want.Wins++
		if result.Counts == scores.MainLeaderboard {
			ranked = append(ranked, result)
			want.Streak++
			want.BestStreak = max(want.BestStreak, want.Streak)
		}
	}

	var work, clicks int
	for i, result := range ranked {
		speed := 1000 * float64(result.Effort.Work) / float64(result.Time.Milliseconds())
		want.BestSpeed = max(want.BestSpeed, speed)
		if i == 0 || result.Time < want.BestTime {
			want.BestTime = result.Time
		}
		if i >= len(ranked)-trendWins {
			want.Trend = append(want.Trend, point{Time: result.Time, Speed: speed, Effort: result.Effort})
			work += result.Effort.Work
			clicks += result.Effort.Clicks
			want.Efficiency = 100 * work / clicks
		}
	}
	return want
}

func drawSweep(s *world, t *rapid.T) scores.Result {
	result := sweep(s, "ana", rapid.IntRange(1, 99_000).Draw(t, "ms"), rapid.IntRange(1, 60).Draw(t, "work"))
	result.Effort.Clicks = rapid.IntRange(1, 99).Draw(t, "clicks")
	switch rapid.IntRange(0, 14).Draw(t, "ending") {
	case 10:
		result.State = games.Lost
	case 11:
		result.State = games.Playing
	case 12:
		result.State = games.Playing
		result.Time = 0
	case 13:
		result.Counts = scores.SeedOnly
	case 14:
		result.Counts = scores.Nowhere
	}
	return result
}

func TestStatisticsMatchANaiveCountAcrossRestarts(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		c := config(t.TempDir())
		var results []scores.Result
		for range 2 {
			s := open(rt, c)
			wantStatistics(rt, s, countNaively(results))
			for range rapid.IntRange(0, 50).Draw(rt, "games") {
				results = append(results, drawSweep(s, rt))
				s.Scores.Record(results[len(results)-1])
			}
			wantStatistics(rt, s, countNaively(results))
			must(rt, s.Close())
		}
	})
}

func TestSomeRunsAreNoGames(t *testing.T) {
	s := open(t, config(""))
	custom := sweep(s, "ana", 900, 9)
	custom.Run.Rules, _ = mines.Game{}.Rules(games.Choices{"level": "10x10/10"})
	shared := sweep(s, "ana", 900, 9)
	shared.Run.Mode = games.Together
	shared.Team = scores.Team{s.Who("ana"), s.Who("ben")}
	idle := sweep(s, "ana", 900, 0)
	idle.State = games.Playing
	idle.Run.Moves = nil

	maze := s.Win("ana", "x", 900, scores.MainLeaderboard)
	for name, result := range map[string]scores.Result{"custom": custom, "shared": shared, "idle": idle, "maze": maze} {
		s.Scores.Record(result)
		if levels := s.Scores.Profile(s.Who("ana")).Levels; levels != nil {
			t.Errorf("the %s run gave %+v", name, levels)
		}
	}
}

func TestABackupHasStatisticsAndSpeeds(t *testing.T) {
	s := open(t, config(""))
	s.Scores.Record(sweep(s, "ana", 8000, 20))

	restored := open(t, withFile(t, s.BackupBytes()))
	defer restored.Close()
	wantStatistics(t, restored, anasBeginner(s))
	if got := restored.Scores.Read(beginnerTimes, restored.Who("ana"), 0, 1).Own.Speed; got != 2.5 {
		t.Errorf("the row's speed is %v", got)
	}
}

func TestAClaimJoinsStatistics(t *testing.T) {
	s := open(t, config(""))
	guest := "~ben"
	results := []scores.Result{
		sweep(s, "ana", 9000, 30), lostSweep(s, "ana"), sweep(s, guest, 7000, 10), sweep(s, guest, 8000, 12),
	}
	for _, result := range results {
		s.Scores.Record(result)
	}

	must(t, s.ClaimFor("ana", guest))
	wantStatistics(t, s, countNaively(results))
}

func TestStatisticsGoWithADeletedPlayer(t *testing.T) {
	s := open(t, config(""))
	s.Scores.Record(sweep(s, "ana", 9000, 30))
	must(t, s.Delete(s.Who("ana")))
	wantStatistics(t, s, countNaively(nil))
}

func TestARemovedRunIsNoLongerABest(t *testing.T) {
	s := open(t, config(""))
	s.Scores.Record(sweep(s, "ana", 10_000, 30))
	must(t, s.Scores.Remove(s.Scores.Record(sweep(s, "ana", 1000, 30)).Replay))
	if got := anasBeginner(s); got.BestTime != 10*time.Second || got.BestSpeed != 3 || len(got.Trend) != 1 {
		t.Errorf("the statistics are %+v", got)
	}
}
