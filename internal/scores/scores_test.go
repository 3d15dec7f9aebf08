package scores_test

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

func TestAStoredRunReplaysToItsResult(t *testing.T) {
	s := open(t, config(""))
	rapid.Check(t, func(t *rapid.T) {
		game := rapid.SampledFrom(catalog).Draw(t, "game")
		rules, err := game.Rules(games.Choices{"size": "3x2", "level": "5x4/3"})
		must(t, err)
		run := games.Run{
			Rules: rules,
			Seed:  games.Seed(rapid.StringN(1, 5, -1).Draw(t, "seed")),
			Mode:  games.Mode(rapid.IntRange(0, 1).Draw(t, "mode")),
		}
		board, err := rules.Deal(run.Seed)
		must(t, err)

		play := board.Start(run.Mode)
		var now time.Duration
		for range 300 {
			now += time.Duration(rapid.IntRange(0, 3000).Draw(t, "ms")) * time.Millisecond
			move := games.TimedMove{At: now, Move: games.Move(rapid.IntRange(0, 80).Draw(t, "move"))}
			next, applied := play.Apply(move)
			play = next
			if applied {
				run.Moves = append(run.Moves, move)
			}
		}
		want := play.Advance(now + time.Hour).Status()
		result := scores.Result{Player: s.Who("a"), Run: run, State: want.State, Time: want.Clock(now)}
		verdict := s.Scores.Record(result)

		replay, err := s.Scores.Replay(verdict.Replay, s.Who("b"))
		must(t, err)
		dealtAgain, err := replay.Run.Rules.Deal(replay.Run.Seed)
		must(t, err)
		if got := replay.Run.End(dealtAgain).Status(); got != want {
			t.Fatalf("recorded %+v, replayed %+v", want, got)
		}
		if replay.Time != want.Clock(now) {
			t.Fatalf("the replay took %v; want %v", replay.Time, want.Clock(now))
		}
	})
}

func TestTheTopHundredKeepTheirReplaysWhenOthersGo(t *testing.T) {
	c := config("")
	c.Scores.Bounds.ReplayBytes = 150 * 3
	s := open(t, c)
	for i := range 600 {
		s.Play(fmt.Sprint("p", i), games.Seed(fmt.Sprint(i)), 1000+i*7%600, scores.MainLeaderboard)
	}

	page := s.Scores.Read(mediumTimes, nil, 0, 100)
	for _, row := range page.Rows {
		if row.Replay == 0 {
			t.Errorf("row %d has no replay", row.Rank)
		}
	}
	if page.Total != 600 {
		t.Errorf("%d rows are left", page.Total)
	}
	if s.Scores.ReplayBytes() > c.Scores.Bounds.ReplayBytes {
		t.Errorf("%d bytes of moves are kept", s.Scores.ReplayBytes())
	}
}

func TestARenameShowsOnTheLeaderboardAndKeepsTheRating(t *testing.T) {
	s := open(t, config(t.TempDir()))
	defer func() { s.Close() }()
	s.Race("ana", "ben")
	must(t, s.Players.ImposeName(s.Who("ana"), "zed"))

	s.WantRows(onSeed("x"), "1zed100 2ben101")
	s.Restart()
	if row := raceRow(s, "ana"); row.Name.Text != "zed" || row.Won != 1 {
		t.Errorf("the row is %+v", row)
	}
}

func TestTheSixthNameOfAKeyDoesNotRank(t *testing.T) {
	s := open(t, config(""))
	for n := 1; n <= 6; n++ {
		verdict := s.Play(fmt.Sprint("many/n", n), "x", 1, scores.MainLeaderboard)
		refused := verdict.Why.Cause == scores.TooManyNames
		if refused != (n == 6) {
			t.Errorf("name %d of one key: %+v", n, verdict)
		}
	}
}

func TestAProfileAveragesTheLastFive(t *testing.T) {
	s := open(t, config(""))
	for _, ms := range []int{10, 900, 100, 200, 300, 400, 500} {
		s.Play("a", "x", ms, scores.MainLeaderboard)
	}
	for range 20 {
		s.Scores.Record(scores.Result{Player: s.Who("a"), Run: games.Run{Rules: medium, Seed: "y"}})
	}

	best := s.Scores.Profile(s.Who("a")).Bests[0]
	if best.Time != 10*time.Millisecond || best.Average != 300*time.Millisecond {
		t.Errorf("the profile has %+v", best)
	}
	if recent := s.Scores.Recent(s.Who("a")); len(recent) != 10 {
		t.Errorf("%d runs are recent", len(recent))
	}
	if _, runs := s.Scores.Size(); runs != 16 {
		t.Errorf("%d runs are kept", runs)
	}
}

func TestRemovingARunBringsBackThePlayersNextBest(t *testing.T) {
	s := open(t, config(""))
	s.Play("a", "x", 500, scores.MainLeaderboard)
	best := s.Play("a", "y", 1, scores.MainLeaderboard)

	must(t, s.Scores.Remove(best.Replay))
	s.WantRows(mediumTimes, "1a500")
}

func TestAReplayStaysClosedWhileItsRoundGoesOn(t *testing.T) {
	s := open(t, config(""))
	result := s.Win("a", "secret", 5, scores.SeedOnly)
	result.Veil = new(scores.Veil)
	verdict := s.Scores.Record(result)

	if page := s.Scores.Read(verdict.Leaderboard, s.Who("a"), 0, 5); page.Seed != "" || page.Own.Replay != 0 {
		t.Errorf("given away: %+v", page)
	}
	if _, err := s.Scores.Replay(verdict.Replay, s.Who("a")); err == nil {
		t.Error("the replay is open")
	}

	result.Veil.Lift()
	_, err := s.Scores.Replay(verdict.Replay, s.Who("a"))
	must(t, err)
}

func TestAnOlderRunOnAHiddenSeedStaysOpenAndDoesNotGiveItAway(t *testing.T) {
	s := open(t, config(""))
	older := s.Play("host", "lunch", 4, scores.SeedOnly)
	result := s.Win("a", "lunch", 5, scores.SeedOnly)
	result.Veil = new(scores.Veil)
	verdict := s.Scores.Record(result)

	if page := s.Scores.Read(verdict.Leaderboard, s.Who("a"), 0, 5); page.Rows[0].Replay != 0 {
		t.Errorf("given away: %+v", page)
	}
	_, err := s.Scores.Replay(older.Replay, s.Who("host"))
	must(t, err)
}
