package sshdoor

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

var tagPattern = regexp.MustCompile(`player:[0-9a-f]+`)

func (s *testServer) admin(command string) string {
	s.t.Helper()
	return s.run("root", "admin "+command)
}

func (s *testServer) wantNoTraceOf(name string, commands ...string) {
	s.t.Helper()
	for _, command := range commands {
		if out := s.run("reader", command); strings.Contains(out, name) {
			s.t.Errorf("%s still shows %s:\n%s", command, name, out)
		}
	}
}

// raceAgainst starts a rated round between ana and a rival who has chatted, in the room "cup".
func (s *testServer) raceAgainst(t *testing.T, rival string) *event {
	t.Helper()
	e := &event{t: t, srv: s, reporter: s.Dial("reporter"), screens: map[string]*sshtest.Terminal{}}
	e.screens["ana"] = s.Connect("ana", "race maze --size small --room cup")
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

// forPlayerAndGuest runs a test on a player with a key and on a guest, with and without a file.
func forPlayerAndGuest(t *testing.T, test func(t *testing.T, srv *restartable, mark string)) {
	t.Parallel()
	for kind, mark := range map[string]string{"key": "", "guest": "~"} {
		t.Run(kind, func(t *testing.T) {
			withAndWithoutPersist(t, func(t *testing.T, srv *restartable) { test(t, srv, mark) })
		})
	}
}

func TestAdminHelpIgnoresLetterCase(t *testing.T) {
	t.Parallel()
	wantText(t, startServer(t).admin("HELP"), "every leaderboard")
}

func TestAnAdminListsPrivateRooms(t *testing.T) {
	t.Parallel()
	listed := strings.Join(strings.Fields(startModerated(t).admin("rooms")), " ")
	wantText(t, listed, "den private waiting 1 0 eve maze/")
}

func TestAnAdminSeesWhichRoomAPlayerIsIn(t *testing.T) {
	t.Parallel()
	listed := strings.Join(strings.Fields(startModerated(t).admin("who")), " ")
	wantText(t, listed, keyOf("eve")+" den")
}

func TestARenameDuringARoundShowsOnScreensAndInResults(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *restartable, mark string) {
		e := srv.raceAgainst(t, mark+"troll")
		srv.admin("rename troll to Kind One")
		e.screens[mark+"troll"].WaitFor("renamed you to " + mark + "Kind One")
		e.screens["ana"].WaitGone("troll")

		e.screens[mark+"Kind One"] = e.screens[mark+"troll"]
		e.walkInOrder("ana", mark+"Kind One")
		srv.nowAndAfterRestart(func() {
			wantText(t, srv.run("reader", "results cup"), mark+"Kind One")
			srv.wantNoTraceOf("troll", "results cup", "leaderboard maze/small")
		})
	})
}

func TestARenameReachesTheResultsOfAClosedRoom(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *restartable, mark string) {
		srv.raceAgainst(t, mark+"troll").walkInOrder("ana", mark+"troll")
		srv.admin("kick ana")
		srv.admin("kick troll")
		eventually(t, "the room has closed", func() bool { return srv.admin("rooms") == "no rooms are open\n" })

		srv.admin("rename troll kind")
		srv.nowAndAfterRestart(func() { wantText(t, srv.run("reader", "results cup"), mark+"kind") })
	})
}

func TestARenameReachesTheLeaderboardOfSomebodyOffline(t *testing.T) {
	forPlayerAndGuest(t, func(_ *testing.T, srv *restartable, mark string) {
		who := playerOn("Злой тролль")
		if mark != "" {
			who = keys.Identify(nil, "Злой тролль")
		}
		srv.finishSmallMaze(who, time.Second)

		srv.admin("rename злой тролль to 李 明")
		srv.nowAndAfterRestart(func() { srv.wantOnlyRow(mark+"李 明", time.Second) })
	})
}

func TestABadRenameIsRefused(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.finishSmallMaze(playerOn("ana"), time.Second)
	srv.finishSmallMaze(playerOn("ben"), 2*time.Second)

	for argument, want := range map[string]string{
		"ana to BEN":                "another player holds that name",
		"ana to abcdefghijklmnopq":  "at most 16",
		"ana to ~":                  "needs a letter",
		"ana to":                    "usage",
		"ana lee smith":             "usage",
		"ana to be to me":           "quote both names",
		`"nobody to be" "somebody"`: `found no player "nobody to be"`,
	} {
		wantFailure(t, srv.try("root", "admin rename "+argument), want)
	}
	srv.wantName("ana", "ana")
}

func TestADeletedPlayerIsGoneFromLeaderboardsAndResults(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *restartable, mark string) {
		srv.raceAgainst(t, mark+"troll").walkInOrder("ana", mark+"troll")
		srv.admin("delete " + tagPattern.FindString(srv.admin("ban troll")))

		srv.nowAndAfterRestart(func() {
			srv.wantNoTraceOf("troll", "results cup", "leaderboard maze/small")
			wantFailure(t, srv.try("root", "admin delete troll"), "found no player")
		})
	})
}

func TestARunUnderWayDoesNotBringADeletedPlayerBack(t *testing.T) {
	forPlayerAndGuest(t, func(t *testing.T, srv *restartable, mark string) {
		e := srv.raceAgainst(t, mark+"troll")
		e.walkInOrder(mark + "troll")
		srv.admin("delete troll")
		e.screens[mark+"troll"].WaitFor("your player has been deleted")
		e.walkInOrder("ana")

		srv.nowAndAfterRestart(func() {
			srv.wantNoTraceOf("troll", "results cup", "leaderboard maze/small")
			wantFailure(t, srv.try("root", "admin delete troll"), "found no player")
		})
	})
}

func TestADailyRunUnderWayIsNotKeptForADeletedPlayer(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		troll := srv.Connect("troll", "daily maze")
		troll.Route()

		srv.admin("delete troll")
		srv.restartIfPersistent()
		if _, runs := srv.scores.Size(); runs != 0 {
			t.Errorf("%d runs are kept; want none", runs)
		}
	})
}

func TestABannedGuestWhoOnlyChattedCanBeDeleted(t *testing.T) {
	t.Parallel()
	m := startModerated(t)
	troll := m.Connect("~troll", "join den")
	troll.WaitFor("Room den")
	troll.Press("c", "rude words", "enter")
	m.eve.WaitFor("rude words")
	m.admin("ban troll")
	troll.Exit()

	m.admin("delete troll")
	m.eve.WaitGone("rude words")
	m.eve.WaitGone("troll")
}

func TestADeletedPlayersReplayIsGone(t *testing.T) {
	t.Parallel()
	srv := startWithRecord(t)
	id := srv.leaderboard("reader", "maze/small")[0].Replay
	srv.admin("delete ana")
	srv.Connect("ben", "replay "+id).WaitFor("no replay")
}

func TestASharedNameIsRefusedWithATagForEach(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.finishSmallMaze(keys.Identify(nil, "sam"), time.Second)
		srv.finishSmallMaze(keys.Identify(nil, "sam"), 2*time.Second)

		refused := srv.try("root", "admin delete sam")
		wantText(t, refused.Stderr, "several players")
		tags := tagPattern.FindAllString(refused.Stdout, -1)
		if len(tags) != 2 {
			t.Fatalf("the choices are:\n%s", refused.Stdout)
		}

		srv.restartIfPersistent()
		srv.admin("delete " + tags[0])
		srv.wantOnlyRow("~sam", 2*time.Second)
	})
}

func TestANameThatLooksLikeAnAddressCanBeBanned(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.finishSmallMaze(playerOn("192.0.2.1"), time.Second)
	wantText(t, srv.admin("ban name:192.0.2.1"), "ban on "+keyOf("192.0.2.1"))
}

func TestTheLogSaysWhomAnAdminDeleted(t *testing.T) {
	t.Parallel()
	m := startModerated(t)
	m.admin("delete EVE")
	wantText(t, m.log.String(), "did=deleted name=eve")
}
