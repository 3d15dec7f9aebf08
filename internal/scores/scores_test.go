package scores

import (
	"fmt"
	"testing"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
	"play.example/warren/keys"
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
		verdict := s.Record(Result{Player: who("a"), Run: run, State: want.State, Time: want.Clock(now)})

		replay, err := s.Replay(verdict.Replay, who("b"))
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
	c.Bounds.ReplayBytes = 150 * 3
	s := open(t, c)
	for i := range 600 {
		s.Record(win(fmt.Sprint("p", i), games.Seed(fmt.Sprint(i)), 1000+i*7%600, MainLeaderboard))
	}

	page := s.Read(mediumTimes, keys.Player{}, 0, 100)
	for _, row := range page.Rows {
		if row.Replay == 0 {
			t.Errorf("row %d has no replay", row.Rank)
		}
	}
	if page.Total != 600 {
		t.Errorf("%d rows are left", page.Total)
	}
	if s.replayBytes > c.Bounds.ReplayBytes {
		t.Errorf("%d bytes of moves are kept", s.replayBytes)
	}
}

func TestNamesGoToTheFirstWhoUsesThem(t *testing.T) {
	s := open(t, config(""))
	if s.Players.Name(who("k2/ana")).Text != "ana" {
		t.Error("a name was held before any result")
	}

	for i := range 12 {
		s.Record(win(fmt.Sprintf("k%d/ana", i), "x", 1, MainLeaderboard))
	}
	must(t, s.Players.Rename(who("k0/ana"), "Zoë"))
	must(t, s.Players.Rename(who("other"), "ZOË"))

	for login, want := range map[string]string{
		"k1/ana":  "ana2",
		"k11/ana": "ana12",
		"new/ANA": "ANA",
		"other":   "ZOË2",
		"~ana":    "~ana",
	} {
		if got := s.Players.Name(who(login)).String(); got != want {
			t.Errorf("%s is %s; want %s", login, got, want)
		}
	}
}

func TestARenameShowsOnTheLeaderboardAndKeepsTheRating(t *testing.T) {
	s := open(t, config(t.TempDir()))
	defer s.Close()
	race(s, "ana", "ben")
	must(t, s.Players.Rename(who("ana"), "zed"))

	wantRows(t, s, onSeed("x"), "1zed100 2ben101")
	wantDiskToMatchMemory(t, s)
}

func TestTheSixthNameOfAKeyDoesNotRank(t *testing.T) {
	s := open(t, config(""))
	for n := 1; n <= 6; n++ {
		verdict := s.Record(win(fmt.Sprint("many/n", n), "x", 1, MainLeaderboard))
		refused := verdict.Why.Cause == TooManyNames
		if refused != (n == 6) {
			t.Errorf("name %d of one key: %+v", n, verdict)
		}
	}
}

func TestAProfileAveragesTheLastFive(t *testing.T) {
	s := open(t, config(""))
	for _, ms := range []int{10, 900, 100, 200, 300, 400, 500} {
		s.Record(win("a", "x", ms, MainLeaderboard))
	}
	for range 20 {
		s.Record(Result{Player: who("a"), Run: games.Run{Rules: medium, Seed: "y"}})
	}

	best := s.Profile(who("a")).Bests[0]
	if best.Time != 10*time.Millisecond || best.Average != 300*time.Millisecond {
		t.Errorf("the profile has %+v", best)
	}
	if recent := s.Recent(who("a")); len(recent) != 10 {
		t.Errorf("%d runs are recent", len(recent))
	}
	if _, runs := s.Size(); runs != 16 {
		t.Errorf("%d runs are kept", runs)
	}
}

func TestRemovingARunBringsBackThePlayersNextBest(t *testing.T) {
	s := open(t, config(""))
	s.Record(win("a", "x", 500, MainLeaderboard))
	best := s.Record(win("a", "y", 1, MainLeaderboard))

	must(t, s.Remove(best.Replay))
	wantRows(t, s, mediumTimes, "1a500")
}

func TestAReplayStaysClosedWhileItsRoundGoesOn(t *testing.T) {
	s := open(t, config(""))
	result := win("a", "secret", 5, SeedOnly)
	result.Veil = new(Veil)
	verdict := s.Record(result)

	if page := s.Read(verdict.Leaderboard, who("a"), 0, 5); page.Seed != "" || page.Own.Replay != 0 {
		t.Errorf("given away: %+v", page)
	}
	if _, err := s.Replay(verdict.Replay, who("a")); err == nil {
		t.Error("the replay is open")
	}

	result.Veil.Lift()
	_, err := s.Replay(verdict.Replay, who("a"))
	must(t, err)
}

func TestAnOlderRunOnAHiddenSeedStaysOpenAndDoesNotGiveItAway(t *testing.T) {
	s := open(t, config(""))
	older := s.Record(win("host", "lunch", 4, SeedOnly))
	result := win("a", "lunch", 5, SeedOnly)
	result.Veil = new(Veil)
	verdict := s.Record(result)

	if page := s.Read(verdict.Leaderboard, who("a"), 0, 5); page.Rows[0].Replay != 0 {
		t.Errorf("given away: %+v", page)
	}
	_, err := s.Replay(older.Replay, who("host"))
	must(t, err)
}
