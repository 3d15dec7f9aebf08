package sshdoor

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

var linkLinePattern = regexp.MustCompile(`link [A-Z2-7]{4}-[A-Z2-7]{4}`)

func TestAnAdminsCodeGivesAPlayerANewKey(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.finishSmallMaze(playerOn("ana"), time.Second)
		answer := srv.admin("link ana")
		wantText(t, answer, "unlink "+keyOf("ana"))

		srv.run("ana@new", linkLinePattern.FindString(answer))
		srv.run("ana@new", "unlink "+keyOf("ana"))
		srv.nowAndAfterRestart(func() { srv.wantName("ana@new", "ana") })
	})
}

func TestAnAdminsCodePassesOnNoAdminRights(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.finishSmallMaze(playerOn("ana"), time.Second)
		srv.run("ana@new", linkLinePattern.FindString(srv.admin("link ana")))
		srv.nowAndAfterRestart(func() { wantFailure(t, srv.try("ana@new", "admin who"), "--admin-keys") })
	})
}

func TestAnAdminsCodeGivesNoPlaceOnTheAllowList(t *testing.T) {
	t.Parallel()
	srv, _ := startFriendsOnly(t)
	srv.finishSmallMaze(playerOn("ana"), time.Second)

	answer := srv.admin("link ana")
	wantText(t, answer, "--allow-keys")
	wantFailure(t, srv.try("ana@new", linkLinePattern.FindString(answer)), "friends only")
}

func TestAnAdminGetsNoCodeForAGuestOrABannedPlayer(t *testing.T) {
	t.Parallel()
	m := startModerated(t)
	m.admin("ban eve")
	wantFailure(t, m.try("root", "admin link mal"), "is a guest")
	wantFailure(t, m.try("root", "admin link eve"), "admin unban "+keyOf("eve"))
}

func TestABanEndsTheVisitsOnEveryKey(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.link("eve", "laptop")
	desk := srv.Connect("eve", "")
	laptop := srv.Connect("laptop", "")
	desk.WaitFor("Quick match")
	laptop.WaitFor("Quick match")

	srv.admin("ban " + keyOf("laptop"))
	desk.WaitFor("banned")
	laptop.WaitFor("banned")
}

func TestDeletingABannedPlayerFreesNoKey(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.link("eve", "laptop")
		srv.admin("ban eve")
		srv.admin("delete eve")

		srv.nowAndAfterRestart(func() {
			wantFailure(t, srv.try("eve", "whoami"), "banned")
			wantFailure(t, srv.try("laptop", "whoami"), "banned")
		})
	})
}

func TestAPenaltyIsStoredForEveryKeyAndLiftedFromEvery(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.link("eve", "laptop")
		for _, penalty := range []string{"ban", "mute"} {
			srv.admin(penalty + " eve")
			srv.restartIfPersistent()
			wantText(t, srv.admin("bans"), keyOf("eve"))
			wantText(t, srv.admin("bans"), keyOf("laptop"))

			srv.admin("un" + penalty + " " + keyOf("laptop"))
			wantText(t, srv.admin("bans"), "nobody is banned")
		}
	})
}

func TestABrowsersFingerprintCanBeBanned(t *testing.T) {
	t.Parallel()
	fingerprint := "BROWSER:" + strings.Repeat("a", 43)
	wantText(t, startServer(t).admin("ban "+fingerprint), "ban on "+fingerprint)
}
