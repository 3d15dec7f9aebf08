package scores

import (
	"fmt"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/quota"
)

var beginnerTimes = Leaderboard{Rules: games.Default(mines.Game{})}

// sweep is a ranked win on a beginner's minefield, at an efficiency of 50%.
func sweep(name string, ms, work int) Result {
	result := win(name, games.Seed(fmt.Sprint("field", ms)), ms, MainLeaderboard)
	result.Run.Rules = beginnerTimes.Rules
	result.Effort = games.Effort{Work: work, Clicks: 2 * work}
	return result
}

func lostSweep(name string) Result {
	result := sweep(name, 500, 1)
	result.State = games.Lost
	return result
}

// botSweep is a win of ana's, with real moves.
func botSweep(t *testing.T, seed games.Seed) Result {
	t.Helper()
	board, err := beginnerTimes.Rules.Deal(seed)
	must(t, err)
	result := sweep("ana", 1, 0)
	result.Run = games.Run{Rules: beginnerTimes.Rules, Seed: seed, Mode: games.Race}

	bot := board.Bot(games.Sharp, seed.Rand("bot"))
	play := board.Start(games.Race)
	var now time.Duration
	for play.Status().State == games.Playing {
		move, _ := bot.Next(play, now)
		play, _ = play.Apply(move)
		now = move.At
		result.Run.Moves = append(result.Run.Moves, move)
	}
	result.Time = play.Status().Clock(now)
	result.Effort = games.EffortOf(play)
	return result
}

func anasBeginner(s *Scores) Statistics {
	if levels := s.Profile(who("ana")).Levels; len(levels) > 0 {
		return levels[0]
	}
	return Statistics{Leaderboard: beginnerTimes}
}

// wantStatistics checks those of ana.
func wantStatistics(t rapid.TB, s *Scores, want Statistics) {
	t.Helper()
	if got := anasBeginner(s); !reflect.DeepEqual(got, want) {
		t.Fatalf("the statistics are\n%+v; want\n%+v", got, want)
	}
}

// countNaively works out statistics from every result.
func countNaively(results []Result) Statistics {
	want := Statistics{Leaderboard: beginnerTimes}
	var ranked []Result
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
		if result.Counts == MainLeaderboard {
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
			want.Trend = append(want.Trend, Win{Time: result.Time, Speed: speed, Effort: result.Effort})
			work += result.Effort.Work
			clicks += result.Effort.Clicks
			want.Efficiency = 100 * work / clicks
		}
	}
	return want
}

func drawSweep(t *rapid.T) Result {
	result := sweep("ana", rapid.IntRange(1, 99_000).Draw(t, "ms"), rapid.IntRange(1, 60).Draw(t, "work"))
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
		result.Counts = SeedOnly
	case 14:
		result.Counts = Nowhere
	}
	return result
}

func TestStatisticsMatchANaiveCountAcrossRestarts(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		c := config(t.TempDir())
		var results []Result
		for range 2 {
			s := openUnsynced(rt, c)
			wantStatistics(rt, s, countNaively(results))
			for range rapid.IntRange(0, 50).Draw(rt, "games") {
				results = append(results, drawSweep(rt))
				s.Record(results[len(results)-1])
			}
			wantStatistics(rt, s, countNaively(results))
			must(rt, s.Close())
		}
	})
}

func TestSomeRunsAreNoGames(t *testing.T) {
	custom := sweep("ana", 900, 9)
	custom.Run.Rules, _ = mines.Game{}.Rules(games.Choices{"level": "10x10/10"})
	shared := sweep("ana", 900, 9)
	shared.Run.Mode = games.Together
	shared.Team = []Teammate{{Player: who("ana")}, {Player: who("ben")}}
	idle := sweep("ana", 900, 0)
	idle.State = games.Playing
	idle.Run.Moves = nil

	maze := win("ana", "x", 900, MainLeaderboard)
	for name, result := range map[string]Result{"custom": custom, "shared": shared, "idle": idle, "maze": maze} {
		s := open(t, config(""))
		s.Record(result)
		if levels := s.Profile(who("ana")).Levels; levels != nil {
			t.Errorf("the %s run gave %+v", name, levels)
		}
	}
}

func TestABackupHasStatisticsAndSpeeds(t *testing.T) {
	s := open(t, withoutPersist(t.TempDir()))
	s.Record(sweep("ana", 8000, 20))

	restored := open(t, withFile(t, backupOf(t, s)))
	defer restored.Close()
	wantStatistics(t, restored, anasBeginner(s))
	if got := restored.Read(beginnerTimes, who("ana"), 0, 1).Own.Speed; got != 2.5 {
		t.Errorf("the row's speed is %v", got)
	}
}

func TestAClaimJoinsStatistics(t *testing.T) {
	s := open(t, config(""))
	guest := "~ben 0123456789abcdef"
	results := []Result{sweep("ana", 9000, 30), lostSweep("ana"), sweep(guest, 7000, 10), sweep(guest, 8000, 12)}
	for _, result := range results {
		s.Record(result)
	}

	ticket, _ := s.Ticket(who(guest))
	var origin quota.Origin
	_, err := s.Claim(who("ana"), ticket, origin)
	must(t, err)
	wantStatistics(t, s, countNaively(results))
}

func TestStatisticsGoWithADeletedPlayer(t *testing.T) {
	s := open(t, config(""))
	s.Record(sweep("ana", 9000, 30))
	must(t, s.Delete(who("ana")))
	wantStatistics(t, s, countNaively(nil))
}

func TestARemovedRunIsNoLongerABest(t *testing.T) {
	s := open(t, config(""))
	s.Record(sweep("ana", 10_000, 30))
	must(t, s.Remove(s.Record(sweep("ana", 1000, 30)).Replay))
	if got := anasBeginner(s); got.BestTime != 10*time.Second || got.BestSpeed != 3 || len(got.Trend) != 1 {
		t.Errorf("the statistics are %+v", got)
	}
}

// withOldRuns returns the release's store, with more runs stored as the release did.
func withOldRuns(t *testing.T, results ...Result) Config {
	t.Helper()
	c := withFile(t, version1(t))
	s := open(t, c)
	s.store.Lock()
	for _, result := range results {
		r := s.newRun(result)
		r.measured = false
		s.queueRun(r, result.Player.ID)
		if len(r.moves) > 0 {
			s.queueMoves(r)
		}
	}
	s.store.Unlock()
	must(t, s.Close())
	return c
}

func TestOldRunsAreCountedOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		results := []Result{botSweep(t, "a"), lostSweep("ana"), botSweep(t, "b")}
		c := withOldRuns(t, results...)
		must(t, open(t, c).Close()) // This start may be stopped before it has counted them.
		for range 2 {
			s := open(t, c)
			s.backfilling.Wait()
			wantStatistics(t, s, countNaively(results))
			if got, want := s.Recent(who("ana"))[0].Speed, countNaively(results[2:]).BestSpeed; got != want {
				t.Errorf("the latest run's speed is %v; want %v", got, want)
			}
			must(t, s.Close())
		}
	})
}

func TestAGamePlayedWhileOldRunsAreCountedComesAfterThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		old := []Result{botSweep(t, "a"), botSweep(t, "b")}
		s := open(t, withOldRuns(t, old...))
		defer s.Close()
		s.Record(sweep("ana", 9000, 30))
		s.backfilling.Wait()
		wantStatistics(t, s, countNaively(slices.Concat(old, []Result{sweep("ana", 9000, 30)})))
	})
}

func TestAnOldRunWithoutMovesHasATimeButNoSpeed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		result := sweep("ana", 9000, 30)
		result.Run.Moves = nil
		s := open(t, withOldRuns(t, result))
		defer s.Close()
		s.backfilling.Wait()
		if got := anasBeginner(s); got.BestTime != 9*time.Second || got.BestSpeed != 0 || got.Efficiency != 0 {
			t.Errorf("the statistics are %+v", got)
		}
	})
}
