package server_test

import (
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

var linkLinePattern = regexp.MustCompile(`link [A-Z2-7]{4}-[A-Z2-7]{4}`)

func TestAnAdminsCodeGivesAPlayerANewKey(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Second)
		answer := srv.Admin("link ana")
		wantText(t, answer, "unlink "+keyOf("ana"))

		srv.Run("ana@new", linkLinePattern.FindString(answer))
		srv.Run("ana@new", "unlink "+keyOf("ana"))
		srv.NowAndAfterRestart(func() { srv.WantName("ana@new", "ana") })
	})
}

func TestAnAdminsCodePassesOnNoAdminRights(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Second)
		srv.Run("ana@new", linkLinePattern.FindString(srv.Admin("link ana")))
		srv.NowAndAfterRestart(func() { wantFailure(t, srv.Try("ana@new", "admin who"), "--admin-keys") })
	})
}

func TestAnAdminGetsNoCodeForAGuestOrABannedPlayer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		m.Admin("ban eve")
		wantFailure(t, m.Try("root", "admin link mal"), "is a guest")
		wantFailure(t, m.Try("root", "admin link eve"), "admin unban "+keyOf("eve"))
	})
}

func TestDeletingABannedPlayerFreesNoKey(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Link("eve", "laptop")
		srv.Admin("ban eve")
		srv.Admin("delete eve")

		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try("eve", "whoami"), "banned")
			wantFailure(t, srv.Try("laptop", "whoami"), "banned")
		})
	})
}

func TestAPenaltyIsStoredForEveryKeyAndLiftedFromEvery(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Link("eve", "laptop")
		for _, penalty := range []string{"ban", "mute"} {
			srv.Admin(penalty + " eve")
			srv.Restart()
			wantText(t, srv.Admin("bans"), keyOf("eve"))
			wantText(t, srv.Admin("bans"), keyOf("laptop"))

			srv.Admin("un" + penalty + " " + keyOf("laptop"))
			wantText(t, srv.Admin("bans"), "nobody is banned")
		}
	})
}

func TestABrowsersFingerprintCanBeBanned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		fingerprint := "BROWSER:" + strings.Repeat("a", 43)
		wantText(t, startServer(t).Admin("ban "+fingerprint), "ban on "+fingerprint)
	})
}
