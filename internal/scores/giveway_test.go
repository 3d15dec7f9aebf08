package scores

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/players"
)

func roomFor(players int, dir string) Config {
	c := config(dir)
	c.Bounds.Players = players
	return c
}

// ranks records a ranked win, and reports whether it was kept.
func ranks(s *Scores, name string) bool {
	return s.Record(win(name, "x", 5, MainLeaderboard)).Replay != 0
}

func TestAFullLeaderboardTurnsNewcomersAwayAndLosesNobody(t *testing.T) {
	s := open(t, roomFor(1, ""))
	s.Record(win("a", "x", 9, MainLeaderboard))

	if verdict := s.Record(win("b", "x", 1, MainLeaderboard)); verdict.Why.Cause != LeaderboardFull {
		t.Errorf("the newcomer got %+v", verdict)
	}
	wantRows(t, s, mediumTimes, "1a9")
}

func TestPlayersWithNothingRankedGiveWayToNewcomers(t *testing.T) {
	c := roomFor(3, t.TempDir())
	s := open(t, c)
	must(t, s.Players.SetSettings(who("settler"), players.Settings{}.With("run", players.On)))
	must(t, s.Players.Rename(who("namer"), "zed"))
	s.Record(win("flagger", "x", 1, Nowhere))
	for _, name := range []string{"ana", "ben", "cy", "dee"} {
		ranks(s, name)
	}
	must(t, s.Close())

	s = open(t, c)
	defer s.Close()
	wantRows(t, s, mediumTimes, "1ana5 2ben5 3cy5")
	if players, runs := s.Size(); players != 3 || runs != 3 {
		t.Errorf("%d players and %d runs are kept", players, runs)
	}
}

func TestAPlayerWhoGivesWayFreesTheirName(t *testing.T) {
	s := open(t, roomFor(1, ""))
	must(t, s.Players.Rename(who("namer"), "ana"))
	ranks(s, "ana")
	if got := s.Players.Name(who("ana")).Text; got != "ana" {
		t.Errorf("the newcomer is %q", got)
	}
}

func TestAFloodOfFreshKeysStaysWithinTheBoundAndLeavesRoom(t *testing.T) {
	s := open(t, roomFor(5, ""))
	for i := range 50 {
		must(t, s.Players.SetSettings(who(fmt.Sprint("fresh", i)), players.Settings{}.With("run", players.On)))
	}
	if !ranks(s, "ana") {
		t.Error("the newcomer found no room")
	}
	if players, _ := s.Size(); players != 5 {
		t.Errorf("%d players are kept", players)
	}
}

func TestARowOfAnyKindKeepsAPlayersPlace(t *testing.T) {
	for kind, earn := range map[string]func(*Scores){
		"ranked win": func(s *Scores) { s.Record(win("ana", "y", 5, MainLeaderboard)) },
		"seed":       func(s *Scores) { s.Record(win("ana", "y", 5, SeedOnly)) },
		"races": func(s *Scores) {
			_, _ = s.EndRound(Round{Game: "maze", People: []Finish{{Player: who("ana")}, {Player: who("~ben")}}})
		},
	} {
		s := open(t, roomFor(1, ""))
		must(t, s.Players.SetSettings(who("early"), players.Settings{}))
		must(t, s.Players.SetSettings(who("ana"), players.Settings{}))
		earn(s)
		if ranks(s, "newcomer") {
			t.Errorf("a row on a %s leaderboard gave way", kind)
		}
	}
}

func TestAPlayerWhoseOnlyRunIsRemovedGivesWay(t *testing.T) {
	s := open(t, roomFor(1, ""))
	id := s.Record(win("cheat", "x", 1, MainLeaderboard)).Replay
	ranks(s, "early")
	must(t, s.Remove(id))
	if !ranks(s, "ana") {
		t.Error("the newcomer found no room")
	}
}

func TestAPlayerWhoSpentTodaysAttemptGivesWayOnlyTomorrow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, roomFor(1, ""))
		today := DayOf(time.Now())
		must(t, spend(s, "scout"))
		if ranks(s, "ana") {
			t.Error("an attempt in progress gave way")
		}

		failed := win("scout", "x", 5, Nowhere)
		failed.Daily = today
		failed.Attempt = true
		s.Record(failed)
		ranks(s, "ana")
		if spend(s, "scout") == nil {
			t.Error("the key got a second attempt")
		}

		<-time.After(24 * time.Hour)
		if !ranks(s, "ana") {
			t.Error("the newcomer found no room the next day")
		}
	})
}

func TestAnAttemptThatRunsPastMidnightKeepsItsPlayersPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, roomFor(1, ""))
		<-time.After(24*time.Hour - time.Second)
		must(t, spend(s, "late"))
		<-time.After(2 * time.Second)
		s.Record(win("~guest", "x", 5, MainLeaderboard))
		if ranks(s, "ana") {
			t.Error("an attempt in progress gave way")
		}
	})
}
