package server_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
)

var tagPattern = regexp.MustCompile(`player:[0-9a-f]+`)

func wantNoTraceOf(t *testing.T, srv *testServer, name string, commands ...string) {
	t.Helper()
	for _, command := range commands {
		if out := srv.Run("reader", command); strings.Contains(out, name) {
			t.Errorf("%s still shows %s:\n%s", command, name, out)
		}
	}
}

// raceAgainst starts a rated round between ana and a rival who has chatted, in the room "cup".
func raceAgainst(t *testing.T, srv *testServer, rival string) *event {
	t.Helper()
	e := &event{t: t, srv: srv, reporter: srv.Dial("reporter"), screens: map[string]*servertest.Terminal{}}
	e.screens["ana"] = srv.Connect("ana", "race maze --size small --room cup")
	e.screens["ana"].WaitFor("join cup")
	e.join(rival)
	e.screens[rival].Press("c", "rude words", "enter")
	e.screens["ana"].WaitFor("rude words")
	e.startRound("ana")
	return e
}

// walkInOrder is finishInOrder for a route that is too long to send at once.
func (e *event) walkInOrder(names ...string) {
	e.t.Helper()
	for _, name := range names {
		route := e.screens[name].Route()
		last := len(route) - 1 // Walk would wait to see this step, but the view then follows a rival.
		e.screens[name].Walk(route[:last])
		e.screens[name].Press(route[last:])
		eventually(e.t, name+" has finished", func() bool { return e.results().row(name).totalMS() > 0 })
	}
}

func TestAdminHelpIgnoresLetterCase(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantText(t, startServer(t).Admin("HELP"), "every leaderboard")
	})
}

func TestAnAdminListsPrivateRooms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listed := strings.Join(strings.Fields(startModerated(t).Admin("rooms")), " ")
		wantText(t, listed, "den private waiting 1 0 eve maze/")
	})
}

func TestAnAdminSeesWhichRoomAPlayerIsIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		listed := strings.Join(strings.Fields(startModerated(t).Admin("who")), " ")
		wantText(t, listed, keyOf("eve")+" den")
	})
}

func TestARenameDuringARoundShowsOnScreensAndInResults(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *testServer, mark string) {
		e := raceAgainst(t, srv, mark+"troll")
		srv.Admin("rename troll to Kind One")
		e.screens[mark+"troll"].WaitFor("An admin has renamed you")
		e.screens["ana"].WaitFor(mark + "Kind One")
		e.screens["ana"].WaitGone("troll")

		e.screens[mark+"Kind One"] = e.screens[mark+"troll"]
		e.walkInOrder("ana", mark+"Kind One")
		srv.NowAndAfterRestart(func() {
			wantText(t, srv.Run("reader", "results cup"), mark+"Kind One")
			wantNoTraceOf(t, srv, "troll", "results cup", "leaderboard maze/small")
		})
	})
}

func TestARenameReachesTheResultsOfAClosedRoom(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *testServer, mark string) {
		raceAgainst(t, srv, mark+"troll").walkInOrder("ana", mark+"troll")
		srv.Admin("kick ana")
		srv.Admin("kick troll")
		eventually(t, "the room has closed", func() bool { return srv.Admin("rooms") == "no rooms are open\n" })

		srv.Admin("rename troll kind")
		srv.NowAndAfterRestart(func() { wantText(t, srv.Run("reader", "results cup"), mark+"kind") })
	})
}

func TestARenameReachesTheLeaderboardOfSomebodyOffline(t *testing.T) {
	forPlayerAndGuest(t, func(_ *testing.T, srv *testServer, mark string) {
		srv.FinishSmallMaze(mark+"Злой тролль", time.Second)

		srv.Admin("rename злой тролль to 李 明")
		srv.NowAndAfterRestart(func() { srv.WantOnlyRow(mark+"李 明", time.Second) })
	})
}

func TestABadRenameIsRefused(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Second)
		srv.FinishSmallMaze("ben", 2*time.Second)

		for argument, want := range map[string]string{
			"ana to BEN":                "another player holds that name",
			"ana to abcdefghijklmnopq":  "at most 16",
			"ana to ~":                  "needs a letter",
			"ana to":                    "usage",
			"ana lee smith":             "usage",
			"ana to be to me":           "quote both names",
			`"nobody to be" "somebody"`: `found no player "nobody to be"`,
		} {
			wantFailure(t, srv.Try("root", "admin rename "+argument), want)
		}
		srv.WantName("ana", "ana")
	})
}

func TestADeletedPlayerIsGoneFromLeaderboardsAndResults(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *testServer, mark string) {
		raceAgainst(t, srv, mark+"troll").walkInOrder("ana", mark+"troll")
		srv.Admin("delete " + tagPattern.FindString(srv.Admin("ban troll")))

		srv.NowAndAfterRestart(func() {
			wantNoTraceOf(t, srv, "troll", "results cup", "leaderboard maze/small")
			wantFailure(t, srv.Try("root", "admin delete troll"), "found no player")
		})
	})
}

func TestARunUnderWayDoesNotBringADeletedPlayerBack(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *testServer, mark string) {
		e := raceAgainst(t, srv, mark+"troll")
		e.walkInOrder(mark + "troll")
		srv.Admin("delete troll")
		e.screens[mark+"troll"].WaitFor("Your player has been deleted")
		e.walkInOrder("ana")

		srv.NowAndAfterRestart(func() {
			wantNoTraceOf(t, srv, "troll", "results cup", "leaderboard maze/small")
			wantFailure(t, srv.Try("root", "admin delete troll"), "found no player")
		})
	})
}

func TestADailyRunUnderWayIsNotKeptForADeletedPlayer(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		troll := srv.Connect("troll", "daily maze")
		troll.Route()

		srv.Admin("delete troll")
		srv.Restart()
		if _, runs := srv.Config.Archive.Scores.Size(); runs != 0 {
			t.Errorf("%d runs are kept; want none", runs)
		}
	})
}

func TestABannedGuestWhoOnlyChattedCanBeDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		troll := m.Connect("~troll", "join den")
		troll.WaitFor("Room den")
		troll.Press("c", "rude words", "enter")
		m.eve.WaitFor("rude words")
		m.Admin("ban troll")
		troll.Exit()

		m.Admin("delete troll")
		m.eve.WaitGone("rude words")
		m.eve.WaitGone("troll")
	})
}

func TestADeletedPlayersReplayIsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startWithRecord(t)
		id := srv.Leaderboard("reader", "maze/small")[0].Replay
		srv.Admin("delete ana")
		srv.Connect("ben", "replay "+id).WaitFor("no replay")
	})
}

func TestASharedNameIsRefusedWithATagForEach(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("~sam", time.Second)
		srv.FinishSmallMaze("~sam", 2*time.Second)

		refused := srv.Try("root", "admin delete sam")
		wantText(t, refused.Stderr, "several players")
		choices := strings.Split(strings.TrimSpace(refused.Stdout), "\n")
		faster := slices.IndexFunc(choices, func(line string) bool { return strings.Contains(line, "1.00s") })
		if len(choices) != 2 || faster < 0 {
			t.Fatalf("the choices are %q", choices)
		}

		srv.Restart()
		srv.Admin("delete " + tagPattern.FindString(choices[faster]))
		srv.WantOnlyRow("~sam", 2*time.Second)
	})
}

func TestANameThatLooksLikeAnAddressCanBeBanned(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("192.0.2.1", time.Second)
		wantText(t, srv.Admin("ban name:192.0.2.1"), "ban on "+keyOf("192.0.2.1"))
	})
}

func TestTheLogSaysWhomAnAdminDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		m.Admin("delete EVE")
		wantText(t, m.Log.String(), "did=deleted name=eve")
	})
}
