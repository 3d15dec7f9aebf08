package scores_test

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/scores"
)

// afterAnasDaily runs a test on scores where ana, with the key k, has played today's daily.
func afterAnasDaily(t *testing.T, test func(t *testing.T, s *world, run scores.RunID)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		test(t, s, s.PlayDaily("k/ana", 900).Replay)
	})
}

func TestADailyCountsOnlyEachKeysFirstTry(t *testing.T) {
	afterAnasDaily(t, func(_ *testing.T, s *world, _ scores.RunID) {
		for _, name := range []string{"k/ana", "k/alias", "~guest"} {
			s.PlayDaily(name, 1)
		}
		s.WantRows(mazeDaily, "1ana900")
	})
}

func TestAnOpenAttemptCannotBePractised(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *world, _ scores.RunID) {
		s.BeginDaily("midway")
		if _, _, err := s.Scores.Dailies.Begin(s.Who("midway"), "maze", today()); !errors.Is(err, scores.ErrTryOpen) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAReturnedAttemptCanBeSpentAgain(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *world, _ scores.RunID) {
		s.Scores.Dailies.Return(s.BeginDaily("ben"))
		if s.BeginDaily("ben") == nil {
			t.Error("it is still spent")
		}
	})
}

func TestTodaysDailyKeepsItsSeed(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *world, _ scores.RunID) {
		if seed := s.Scores.Read(mazeDaily, s.Who("k/ana"), 0, 5).Seed; seed != "" {
			t.Errorf("gave away %s", seed)
		}
	})
}

func TestTodaysReplaysOpenOnlyToKeysThatHavePlayed(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *world, run scores.RunID) {
		s.PlayDaily("~guest", 1)
		s.BeginDaily("midway")

		for name, allowed := range map[string]bool{"k/alias": true, "other": false, "midway": false, "~guest": false} {
			if _, err := s.Scores.Replay(run, s.Who(name)); (err == nil) != allowed {
				t.Errorf("%s: %v", name, err)
			}
		}
	})
}

func TestTheNextDayOpensTheSeedAndTheReplays(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *world, run scores.RunID) {
		day := scores.DayOf(time.Now())
		s.Scores.Dailies.End(s.BeginDaily("midway"))
		<-time.After(24 * time.Hour)
		s.PlayDaily("k/ana", 800)

		s.WantRows(mazeDaily, "1ana800")
		yesterday := scores.Leaderboard{Kind: scores.Daily, Rules: medium, Period: scores.Yesterday}
		past := s.Scores.Read(yesterday, s.Who("other"), 0, 5)
		if past.Seed != s.Scores.Dailies.Seed("maze", day) || past.Rows[0].Replay != run {
			t.Errorf("yesterday has %+v", past)
		}
	})
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *world, _ scores.RunID) {
		<-time.After(24 * time.Hour)
		s.PlayDaily("k/ana", 800)
		if streak := s.Scores.Profile(s.Who("k/ana")).Streak; streak != 2 {
			t.Errorf("two days made a streak of %d", streak)
		}

		<-time.After(48 * time.Hour)
		if s.Scores.Profile(s.Who("k/ana")).Streak != 0 {
			t.Error("the streak outlived a missed day")
		}
	})
}

func TestTheDailySeedDependsOnTheSecret(t *testing.T) {
	other := config("")
	other.Scores.DailySecret[0] = 1

	if open(t, other).Scores.Dailies.Seed("maze", today()) == open(t, config("")).Scores.Dailies.Seed("maze", today()) {
		t.Error("two secrets gave one seed")
	}
}
