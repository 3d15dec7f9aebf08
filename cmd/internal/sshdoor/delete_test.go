package sshdoor

import (
	"testing"
	"time"
)

func (s *testServer) deletePlayer(device string) {
	s.t.Helper()
	must(s.t, s.scores.Delete(playerOn(device)))
}

func TestADeletedPlayerIsGoneFromEveryKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, one, other string) {
		srv.finishSmallMaze(playerOn(other), time.Minute)
		srv.deletePlayer(one)

		srv.nowAndAfterRestart(func() {
			wantText(t, srv.run("ben", "leaderboard maze/small"), "No results yet")
			wantFailure(t, srv.try("ben", "profile ana"), "no player is called")
			srv.wantName("laptop", "laptop")
			srv.wantName("ana@stranger", "ana")
		})
	})
}

func TestDeletionGivesNoSecondDailyAttempt(t *testing.T) {
	onEitherKey(t, func(_ *testing.T, srv *restartable, one, other string) {
		srv.spendDaily(one)
		srv.deletePlayer(one)
		srv.nowAndAfterRestart(func() { srv.wantDailyIsPractice(other) })
	})
}

func TestDeletionLeavesAMuteOnEveryKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, muted, other string) {
		srv.run("root", "admin mute "+keyOf(muted))
		srv.deletePlayer(other)
		srv.nowAndAfterRestart(func() { wantText(t, srv.run("root", "admin bans"), "mute "+keyOf(other)) })
	})
}
