package scores_test

import (
	"testing"

	"play.example/warren/internal/archive"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

func roomFor(players int, dir string) archive.Config {
	c := config(dir)
	c.Scores.Bounds.Players = players
	return c
}

// ranks records a ranked win, and reports whether it was kept.
func ranks(s *world, name string) bool {
	return s.Play(name, "x", 5, scores.MainLeaderboard).Replay != 0
}

func TestAFullLeaderboardTurnsNewcomersAwayAndLosesNobody(t *testing.T) {
	s := open(t, roomFor(1, ""))
	s.Play("a", "x", 9, scores.MainLeaderboard)

	if verdict := s.Play("b", "x", 1, scores.MainLeaderboard); verdict.Why.Cause != scores.LeaderboardFull {
		t.Errorf("the newcomer got %+v", verdict)
	}
	s.WantRows(mediumTimes, "1a9")
}

func TestPlayersWithNothingRankedGiveWayToNewcomers(t *testing.T) {
	c := roomFor(3, t.TempDir())
	s := open(t, c)
	s.Play("quitter", "x", 1, scores.Nowhere)
	s.Play("flagger", "x", 1, scores.Nowhere)
	for _, name := range []string{"ana", "ben", "cy", "dee"} {
		ranks(s, name)
	}
	s.Restart()
	defer s.Close()
	s.WantRows(mediumTimes, "1ana5 2ben5 3cy5")
	if players, runs := s.Scores.Size(); players != 3 || runs != 3 {
		t.Errorf("%d players and %d runs are kept", players, runs)
	}
}

func TestARowOfAnyKindKeepsAPlayersPlace(t *testing.T) {
	for kind, earn := range map[string]func(*world){
		"ranked win": func(s *world) { s.Play("ana", "y", 5, scores.MainLeaderboard) },
		"seed":       func(s *world) { s.Play("ana", "y", 5, scores.SeedOnly) },
		"races": func(s *world) {
			s.Play("ana", "y", 5, scores.Nowhere)
			people := []scores.Finish{{Player: s.Who("ana")}, {Player: s.Who("~ben")}}
			_, _ = s.Scores.EndRound(scores.Round{Game: "maze", People: people})
		},
	} {
		s := open(t, roomFor(1, ""))
		earn(s)
		if ranks(s, "newcomer") {
			t.Errorf("a row on a %s leaderboard gave way", kind)
		}
	}
}

func TestAPlayerWhoseOnlyRunIsRemovedGivesWay(t *testing.T) {
	s := open(t, roomFor(1, ""))
	id := s.Play("cheat", "x", 1, scores.MainLeaderboard).Replay
	ranks(s, "early")
	must(t, s.Scores.Remove(id))
	if !ranks(s, "ana") {
		t.Error("the newcomer found no room")
	}
}

func TestAPlayerWhoGivesWayGetsNoSecondDaily(t *testing.T) {
	s := open(t, roomFor(1, ""))
	s.Scores.Dailies.End(s.BeginDaily("scout"))
	s.Play("scout", "x", 5, scores.Nowhere)
	if !ranks(s, "ana") {
		t.Error("the newcomer found no room")
	}
	if s.BeginDaily("scout") != nil {
		t.Error("the key got a second try")
	}
}

func TestAClaimCannotTakeTheLeaderboardBeyondItsBound(t *testing.T) {
	s := open(t, roomFor(1, ""))
	ranks(s, "ana")
	ranks(s, "~gus")
	wantRefusal(t, s.ClaimFor("ben", "~gus"), players.ErrFull)
	must(t, s.ClaimFor("ana", "~gus"))
}
