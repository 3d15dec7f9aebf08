package sshdoor

import (
	"testing"
	"time"
)

// deleteAna has one of ana's devices delete her in Settings.
func (s *testServer) deleteAna(device string) {
	s.t.Helper()
	terminal := s.Connect(device, "")
	terminal.WaitFor("Quick match")
	terminal.Press("9", "up", "enter")
	terminal.WaitFor("Delete ana for good?")
	terminal.Press("enter", "ana", "enter")
	terminal.Exit()
	terminal.WaitFor("Deleted ana")
}

func TestADeletedPlayerIsGoneFromEveryKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, one, other string) {
		srv.finishSmallMaze(playerOn(other), time.Minute)
		srv.deleteAna(one)

		srv.nowAndAfterRestart(func() {
			wantText(t, srv.run("ben", "leaderboard maze/small"), "No results yet")
			wantFailure(t, srv.try("ben", "profile ana"), `nobody called "ana" has a result`)
			srv.wantName("laptop", "laptop")
			srv.wantName("ana@stranger", "ana")
		})
	})
}

func TestDeletionGivesNoSecondDailyAttempt(t *testing.T) {
	onEitherKey(t, func(_ *testing.T, srv *restartable, one, other string) {
		srv.spendDaily(one)
		srv.deleteAna(one)
		srv.nowAndAfterRestart(func() { srv.wantDailyIsPractice(other) })
	})
}

func TestDeletionLeavesAMuteOnEveryKey(t *testing.T) {
	onEitherKey(t, func(_ *testing.T, srv *restartable, muted, other string) {
		srv.run("root", "admin mute "+keyOf(muted))
		srv.deleteAna(other)
		srv.nowAndAfterRestart(func() { srv.wantMuted(other) })
	})
}

func TestDeletionEndsThePlayersOtherTerminals(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, one, other string) {
		open := srv.Connect(other, "")
		open.WaitFor("Quick match")
		srv.deleteAna(one)
		wantExit(t, open, 1)
		open.WaitFor("has been deleted")
	})
}
