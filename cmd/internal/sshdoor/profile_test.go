package sshdoor

import (
	"strings"
	"testing"
	"time"
)

func TestAProfileIsFoundByNameInAnyCaseAndWithSpaces(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.finishSmallMaze(playerOn("Ana María"), time.Minute)
	wantText(t, srv.run("~ben", "profile ANA maría --json"),
		`{"name":"Ana María","guest":false,"streak":0,"bests":[{"board":"maze/small","ms":60000,"rank":1,"total":1}]`)
}

func TestAGuestsProfileIsFoundWithOrWithoutTheMark(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.rankGuest(time.Minute)
	wantText(t, srv.run("ana", "profile ben"), "~ben\n")

	srv.finishSmallMaze(playerOn("ben"), time.Second)
	wantText(t, srv.run("ana", "profile ~ben"), "#2 of 2")
	wantText(t, srv.run("ana", "profile ben"), "#1 of 2")
}

func TestAProfileOfNobodyIsAnError(t *testing.T) {
	t.Parallel()
	wantFailure(t, startServer(t).try("ana", "profile zed"), `nobody called "zed" has a result yet`)
}

func TestAPlayerWithNoResultFindsTheirOwnProfileByName(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	wantText(t, srv.run("ana", "profile ANA"), "ana\nNo runs yet.")
	wantText(t, srv.run("~ben", "profile ben"), "~ben\nNo runs yet.")
}

func TestAProfileHasNoFingerprintOrSeed(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.finishSmallMaze(playerOn("ana"), time.Minute)
	printed := srv.run("ben", "profile ana") + srv.run("ben", "profile ana --json")

	for _, private := range []string{strings.TrimPrefix(keyOf("ana"), "SHA256:"), "unseen"} {
		if strings.Contains(printed, private) {
			t.Errorf("%q is in:\n%s", private, printed)
		}
	}
}

func TestAProfileOffersNoReplayOfADailyThatTheReaderHasNotPlayed(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "daily maze")
	ana.Solve()
	ana.WaitFor("#1 of 1 on daily/maze")

	wantText(t, srv.run("ana", "profile --json"), `"replay"`)
	if printed := srv.run("ben", "profile ana --json"); strings.Contains(printed, `"replay"`) {
		t.Errorf("ben was offered the replay: %s", printed)
	}
}

func TestAProfileIsAScreenOnATerminal(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.finishSmallMaze(playerOn("ana"), time.Minute)
	srv.Connect("ben", "profile ana").WaitFor("ana", "maze/small", "q back")
}
