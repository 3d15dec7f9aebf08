package server_test

import (
	"testing"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
)

// deleteAna has one of ana's devices delete her in Settings.
func deleteAna(t *testing.T, srv *testServer, device string) *servertest.Terminal {
	t.Helper()
	terminal := srv.Connect(device, "")
	terminal.WaitFor("Quick match")
	terminal.Choose("You", "Settings")
	terminal.Press("up", "enter")
	terminal.WaitFor("Delete ana for good?")
	terminal.Press("enter", "ana", "enter")
	terminal.Exit()
	terminal.WaitFor("Deleted ana")
	return terminal
}

func TestADeletedPlayerIsGoneFromEveryKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, one, other string) {
		srv.FinishSmallMaze(other, time.Minute)
		deleteAna(t, srv, one)

		srv.NowAndAfterRestart(func() {
			wantText(t, srv.Run("ben", "leaderboard maze/small"), "No results yet")
			wantFailure(t, srv.Try("ben", "profile ana"), `nobody called "ana" has a result`)
			srv.WantName("laptop", "laptop")
			srv.WantName("ana@stranger", "ana")
		})
	})
}

func TestDeletionGivesNoSecondDailyAttempt(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, one, other string) {
		spendDaily(t, srv, one)
		deleteAna(t, srv, one)
		srv.NowAndAfterRestart(func() { wantDailyIsPractice(t, srv, other) })
	})
}

func TestDeletionLeavesAMuteOnEveryKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, muted, other string) {
		srv.Run("root", "admin mute "+keyOf(muted))
		deleteAna(t, srv, other)
		srv.NowAndAfterRestart(func() { wantMuted(t, srv, other) })
	})
}

func TestDeletionEndsThePlayersOtherTerminals(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, one, other string) {
		open := srv.Connect(other, "")
		open.WaitFor("Quick match")
		deleteAna(t, srv, one)
		wantExit(t, open, 1)
		open.WaitFor("has been deleted")
	})
}
