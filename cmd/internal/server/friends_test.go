package server_test

import (
	"os"
	"testing"
	"testing/synctest"
	"time"
)

func TestAFriendsOnlyServerRefusesOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, forFriends("ana"))
		wantFailure(t, srv.Dial("~ben").Run("whoami"), "friends only")
		wantFailure(t, srv.Dial("ben").Run("whoami"), "friends only")
	})
}

func TestABadKeyFileLeavesTheOldListInForce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, forFriends("ana"))
		must(t, os.WriteFile(srv.Config.Admission.AllowKeys, []byte("# ok\nnonsense"), 0o600))

		_, err := srv.Core.Reload()
		wantError(t, err, "line 2")
		wantText(t, srv.Dial("ana").Run("whoami").Stdout, "ana")
	})
}

func TestAFriendsOnlyServerFollowsItsKeyFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, forFriends("ana"))
		ana := srv.Connect("ana", "")
		ana.WaitFor("Quick match")

		srv.Allow("ben")
		wantText(t, srv.Dial("ben").Run("whoami").Stdout, "ben")
		ana.WaitFor("friends only")
	})
}

func TestAnAdminsCodeGivesNoPlaceOnTheAllowList(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, forFriends("ana"))
		srv.FinishSmallMaze("ana", time.Second)

		answer := srv.Admin("link ana")
		wantText(t, answer, "--allow-keys")
		wantFailure(t, srv.Try("ana@new", linkLinePattern.FindString(answer)), "friends only")
	})
}

func TestACodeGivesNoPlaceOnTheAllowList(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		forFriends("ana")(srv)
		srv.Restart()
		wantFailure(t, srv.Try("laptop", "link "+srv.LinkCode("ana")), "friends only")
	})
}

func TestALinkGivesNoPlaceOnTheAllowList(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, allowed, other string) {
		forFriends(allowed)(srv)
		srv.Restart()
		srv.NowAndAfterRestart(func() {
			srv.WantName(allowed, "ana")
			wantFailure(t, srv.Try(other, "whoami"), "friends only")
		})
	})
}
