package scores_test

import (
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/scores"
)

// onDisk runs a test on scores that outlast a restart.
func onDisk(t *testing.T, test func(t *testing.T, s *world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, open(t, config(t.TempDir()))) })
}

func hasTried(s *world, name string) bool {
	return s.Scores.Dailies.Tried(s.Who(name), "maze", today())
}

// recordLoss records a try as lost at 40%, and does not End it.
func recordLoss(s *world, name string, try *scores.Try, day scores.Day) {
	result := s.Win(name, s.Scores.Dailies.Seed("maze", day), 900, scores.DailyAttempt)
	result.State = games.Lost
	result.Percent = 40
	result.Daily = day
	result.Try = try
	s.Scores.Record(result)
}

func TestOnlyATryThatWasStillOpenComesBackAtAStart(t *testing.T) {
	onDisk(t, func(t *testing.T, s *world) {
		archivetest.Must(t, s.LinkTo("cut", "phone"))
		s.BeginDaily("cut")
		s.Scores.Dailies.End(s.BeginDaily("ended"))
		recordLoss(s, "recorded", s.BeginDaily("recorded"), today())
		restored := open(t, withFile(t, s.BackupBytes()))
		s.Restart()

		for name, want := range map[string]bool{"cut": false, "phone": false, "ended": true, "recorded": true} {
			if hasTried(s, name) != want || hasTried(restored, name) != want {
				t.Errorf("%s: spent is %t after a restart, and %t in a backup",
					name, hasTried(s, name), hasTried(restored, name))
			}
		}
	})
}

func TestATryWithAResultCannotBeReturned(t *testing.T) {
	onDisk(t, func(t *testing.T, s *world) {
		try := s.BeginDaily("ana")
		recordLoss(s, "ana", try, today())
		s.Scores.Dailies.Return(try)
		if !hasTried(s, "ana") {
			t.Error("it was returned")
		}
	})
}

func TestDeletingOneselfInATryDoesNotGiveItBack(t *testing.T) {
	onDisk(t, func(t *testing.T, s *world) {
		ana := s.Who("ana")
		try := s.BeginDaily("ana")
		archivetest.Must(t, s.Delete(ana))
		s.Scores.Dailies.End(try)
		s.Restart()
		if !hasTried(s, "ana") {
			t.Error("it came back")
		}
	})
}

func TestYesterdaysResultLeavesTodaysTryOpen(t *testing.T) {
	onDisk(t, func(t *testing.T, s *world) {
		late := s.BeginDaily("ana")
		<-time.After(24 * time.Hour)
		s.BeginDaily("ana")
		recordLoss(s, "ana", late, today()-1)
		s.Restart()
		if hasTried(s, "ana") {
			t.Error("today's try is spent")
		}
	})
}

func TestATryThatIsCutShortAfterMidnightKeepsTheStreak(t *testing.T) {
	cuts := map[string]func(*world, *scores.Try){
		"a stop": func(s *world, try *scores.Try) { s.Scores.Dailies.Return(try) },
		"a kill": func(*world, *scores.Try) {},
	}
	for name, cut := range cuts {
		onDisk(t, func(t *testing.T, s *world) {
			s.PlayDaily("ana", 900)
			<-time.After(24 * time.Hour)
			try := s.BeginDaily("ana")
			<-time.After(24 * time.Hour)
			cut(s, try)
			s.Restart()

			s.PlayDaily("ana", 900)
			if streak := s.Scores.Profile(s.Who("ana")).Streak; streak != 2 {
				t.Errorf("%s between two finished days left a streak of %d", name, streak)
			}
		})
	}
}

func TestATrysResultLastsAllDayWhateverIsPractised(t *testing.T) {
	onDisk(t, func(t *testing.T, s *world) {
		try := s.BeginDaily("ana")
		recordLoss(s, "ana", try, today())
		s.Scores.Dailies.End(try)
		s.PlayDaily("ana", 500)
		archivetest.Must(t, s.LinkTo("phone", "ana"))
		s.Restart()

		if result, ok := s.Scores.TodaysTry(s.Who("phone"), "maze"); !ok || result.Won || result.Percent != 40 {
			t.Errorf("got %+v, %t", result, ok)
		}
		<-time.After(24 * time.Hour)
		if _, ok := s.Scores.TodaysTry(s.Who("phone"), "maze"); ok {
			t.Error("it outlasted its day")
		}
	})
}
