package scores_test

import (
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

func TestLinkingAKeyAgainKeepsTheDailyThatItWasLinkedFor(t *testing.T) {
	for _, removed := range []keys.Fingerprint{"ana", "ben"} {
		s := open(t, config(""))
		must(t, s.LinkTo("ana", "ben"))
		s.PlayDaily("ana", 5000)
		must(t, s.Unlink(s.Who("ana"), removed))
		must(t, s.LinkTo("ana", "ben"))
		if rows := s.Scores.Read(mazeDaily, nil, 0, 9).Rows; len(rows) != 1 {
			t.Errorf("after %s was linked again, the daily has %+v", removed, rows)
		}
	}
}

func TestADailySeenUnderAnotherNameMakesALinkedTryPractice(t *testing.T) {
	s := open(t, config(""))
	s.PlayDaily("ana/scout", 9000)
	s.PlayDaily("ben", 100)
	must(t, s.LinkTo("ana", "ben"))
	s.WantRows(mazeDaily, "1scout9000")
}

func TestADailyWhoseRunIsNoLongerKeptMakesALinkedTryPractice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		s.Scores.Dailies.End(s.BeginDaily("ana"))
		givenUp := s.Win("ana", "daily", 100, scores.Nowhere)
		givenUp.State = games.Playing
		givenUp.Daily = scores.DayOf(time.Now())
		s.Scores.Record(givenUp)

		<-time.After(time.Minute)
		s.PlayDaily("ben", 100)
		<-time.After(time.Minute)
		for range scores.RecentRuns {
			s.PlayDaily("ana", 900)
		}

		must(t, s.LinkTo("ana", "ben"))
		s.WantRows(mazeDaily, "")
	})
}

func TestALinkJoinsDailyStreaksThatMeet(t *testing.T) {
	for want, days := range map[int][]string{
		4: {"ana", "ana", "ana", "ben"},
		3: {"ben", "ben", "ana"},
		1: {"ana", "ana", "cy", "ben"},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := open(t, config(""))
			for _, name := range days {
				<-time.After(24 * time.Hour)
				s.PlayDaily(name, 900)
			}

			must(t, s.LinkTo("ana", "ben"))
			if got := s.Scores.Profile(s.Who("ana")).Streak; got != want {
				t.Errorf("after %v the streak is %d; want %d", days, got, want)
			}
		})
	}
}
