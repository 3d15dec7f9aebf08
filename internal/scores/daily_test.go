package scores

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// afterAnasDaily runs a test on scores where ana, with the key k, has played today's daily.
func afterAnasDaily(t *testing.T, test func(t *testing.T, s *Scores, run RunID)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		test(t, s, playDaily(s, "k/ana", 900).Replay)
	})
}

func TestADailyCountsOnlyEachKeysFirstTry(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *Scores, _ RunID) {
		for _, name := range []string{"k/ana", "k/alias", "~guest"} {
			playDaily(s, name, 1)
		}
		wantRows(t, s, mazeDaily, "1ana900")
	})
}

func TestAnOpenAttemptCannotBePractised(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *Scores, _ RunID) {
		must(t, spend(s, "midway"))
		if err := spend(s, "midway"); !errors.Is(err, errAttemptOpen) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAReturnedAttemptCanBeSpentAgain(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *Scores, _ RunID) {
		must(t, spend(s, "ben"))
		s.ReturnAttempt(who("ben"), "maze", DayOf(time.Now()))
		must(t, spend(s, "ben"))
	})
}

func TestTodaysDailyKeepsItsSeed(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *Scores, _ RunID) {
		if seed := s.Read(mazeDaily, who("k/ana"), 0, 5).Seed; seed != "" {
			t.Errorf("gave away %s", seed)
		}
	})
}

func TestTodaysReplaysOpenOnlyToKeysThatHavePlayed(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *Scores, run RunID) {
		playDaily(s, "~guest", 1)
		must(t, spend(s, "midway"))

		for name, allowed := range map[string]bool{"k/alias": true, "other": false, "midway": false, "~guest": false} {
			if _, err := s.Replay(run, who(name)); (err == nil) != allowed {
				t.Errorf("%s: %v", name, err)
			}
		}
	})
}

func TestTheNextDayOpensTheSeedAndTheReplays(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *Scores, run RunID) {
		day := DayOf(time.Now())
		must(t, spend(s, "midway"))
		s.EndAttempt(who("midway"), "maze", day)
		<-time.After(24 * time.Hour)
		playDaily(s, "k/ana", 800)

		wantRows(t, s, mazeDaily, "1ana800")
		past := s.Read(Leaderboard{Kind: Daily, Rules: medium, Period: Yesterday}, who("other"), 0, 5)
		if past.Seed != s.DailySeed("maze", day) || past.Rows[0].Replay != run {
			t.Errorf("yesterday has %+v", past)
		}
	})
}

func TestAStreakLastsUntilADayIsMissed(t *testing.T) {
	afterAnasDaily(t, func(t *testing.T, s *Scores, _ RunID) {
		<-time.After(24 * time.Hour)
		playDaily(s, "k/ana", 800)
		if streak := s.Profile(who("k/ana")).Streak; streak != 2 {
			t.Errorf("two days made a streak of %d", streak)
		}

		<-time.After(48 * time.Hour)
		if s.Profile(who("k/ana")).Streak != 0 {
			t.Error("the streak outlived a missed day")
		}
	})
}

func TestTheDailySeedDependsOnTheSecret(t *testing.T) {
	today := DayOf(time.Now())
	other := config("")
	other.DailySecret[0] = 1

	if open(t, other).DailySeed("maze", today) == open(t, config("")).DailySeed("maze", today) {
		t.Error("two secrets gave one seed")
	}
}
