package server_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestAProfileIsFoundByNameInAnyCaseAndWithSpaces(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("Ana María", time.Minute)
		wantText(t, srv.Run("~ben", "profile ANA maría --json"),
			`{"name":"Ana María","guest":false,"streak":0,`+
				`"bests":[{"board":"maze/small","ms":60000,"rank":1,"total":1}]`)
	})
}

func TestAGuestsProfileIsFoundWithOrWithoutTheMark(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.RankGuest(time.Minute)
		wantText(t, srv.Run("ana", "profile ben"), "~ben\n")

		srv.FinishSmallMaze("ben", time.Second)
		wantText(t, srv.Run("ana", "profile ~ben"), "#2 of 2")
		wantText(t, srv.Run("ana", "profile ben"), "#1 of 2")
	})
}

func TestAProfileOfNobodyIsAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantFailure(t, startServer(t).Try("ana", "profile zed"), `nobody called "zed" has a result yet`)
	})
}

func TestAPlayerWithNoResultFindsTheirOwnProfileByName(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		wantText(t, srv.Run("ana", "profile ANA"), "ana\nNo runs yet.")
		wantText(t, srv.Run("~ben", "profile ben"), "~ben\nNo runs yet.")
	})
}

func TestAProfileHasNoFingerprintOrSeed(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Minute)
		printed := srv.Run("ben", "profile ana") + srv.Run("ben", "profile ana --json")

		for _, private := range []string{strings.TrimPrefix(keyOf("ana"), "SHA256:"), "unseen"} {
			if strings.Contains(printed, private) {
				t.Errorf("%q is in:\n%s", private, printed)
			}
		}
	})
}

func TestAProfileOffersNoReplayOfADailyThatTheReaderHasNotPlayed(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana := srv.Connect("ana", "daily maze")
		ana.Solve()
		ana.WaitFor("#1 of 1 on daily/maze")

		wantText(t, srv.Run("ana", "profile --json"), `"replay"`)
		if printed := srv.Run("ben", "profile ana --json"); strings.Contains(printed, `"replay"`) {
			t.Errorf("ben was offered the replay: %s", printed)
		}
	})
}

func TestAProfileIsAScreenOnATerminal(t *testing.T) {
	onServer(t, func(_ *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Minute)
		srv.Connect("ben", "profile ana").WaitFor("ana", "maze/small", "q back")
	})
}
