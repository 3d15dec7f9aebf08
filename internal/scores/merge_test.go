package scores

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/keys"
)

func TestLinkingAKeyAgainKeepsTheDailyThatItWasLinkedFor(t *testing.T) {
	for _, removed := range []keys.Fingerprint{"ana", "ben"} {
		s := linkedPair(t)
		playDaily(s, "ana", 5000)
		must(t, s.Unlink(who("ana"), removed))
		must(t, linkTo(s, "ana", "ben"))
		if rows := s.Read(mazeDaily, who(""), 0, 9).Rows; len(rows) != 1 {
			t.Errorf("after %s was linked again, the daily has %+v", removed, rows)
		}
	}
}

func TestADailySeenUnderAnotherNameMakesALinkedTryPractice(t *testing.T) {
	s := open(t, config(""))
	playDaily(s, "ana/scout", 9000)
	playDaily(s, "ben", 100)
	must(t, linkTo(s, "ana", "ben"))
	wantRows(t, s, mazeDaily, "1scout9000")
}

func TestADailyWhoseRunIsNoLongerKeptMakesALinkedTryPractice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		must(t, spend(s, "ana"))
		givenUp := win("ana", "daily", 100, Nowhere)
		givenUp.State = games.Playing
		givenUp.Daily = DayOf(time.Now())
		givenUp.Attempt = true
		s.Record(givenUp)

		<-time.After(time.Minute)
		playDaily(s, "ben", 100)
		<-time.After(time.Minute)
		for range recentRuns {
			playDaily(s, "ana", 900)
		}

		must(t, linkTo(s, "ana", "ben"))
		wantRows(t, s, mazeDaily, "")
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
				playDaily(s, name, 900)
			}

			must(t, linkTo(s, "ana", "ben"))
			if got := s.Profile(who("ana")).Streak; got != want {
				t.Errorf("after %v the streak is %d; want %d", days, got, want)
			}
		})
	}
}

func TestUnlinkedKeysStayWithinTheBoundOnPlayers(t *testing.T) {
	s := open(t, roomFor(2, ""))
	playDaily(s, "ana", 900)
	for i := range 5 {
		key := fmt.Sprint("key", i)
		must(t, linkTo(s, "ana", key))
		must(t, s.Unlink(who("ana"), keys.Fingerprint(key)))
	}
	if count, _ := s.Size(); count != 2 {
		t.Errorf("%d players are kept", count)
	}
}

func TestAPlayerWhoComesBackAfterDeletionHasTheNameThatTheyLogInWith(t *testing.T) {
	s := open(t, config(""))
	ana := keys.Player{ID: "key ana", Key: "key", Login: "Ana"}
	_, err := s.SpendAttempt(ana, "maze", DayOf(time.Now()))
	must(t, err)
	must(t, s.Delete(ana))

	result := win("key", "one", 900, MainLeaderboard)
	result.Player = ana
	s.Record(result)
	wantRows(t, s, mediumTimes, "1Ana900")
}

func TestADeletionCostsNoMoreForTheResultsOfOtherPeoplesRooms(t *testing.T) {
	s := open(t, config(""))
	allocations := func() float64 { return testing.AllocsPerRun(5, func() { _ = s.Delete(who("~gus")) }) }

	alone := allocations()
	for i := range 100 {
		must(t, s.KeepReport(openRoom(fmt.Sprint("room", i))))
	}
	if crowded := allocations(); crowded > 2*alone {
		t.Errorf("a deletion went from %v allocations to %v", alone, crowded)
	}
}

func TestAFloodOfDeletionsIsNotAllRemembered(t *testing.T) {
	s := open(t, config(""))
	for i := range maxDepartures {
		s.departures[keys.PlayerID(fmt.Sprint(i))] = departure{at: time.Now()}
	}
	must(t, s.Delete(who("~gus")))
	if len(s.departures) > maxDepartures {
		t.Errorf("%d are remembered", len(s.departures))
	}
}
