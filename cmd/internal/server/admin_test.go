package server_test

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
)

// moderated is a server with its admin, a player in a room, and a guest at the menu.
type moderated struct {
	*testServer
	root       *servertest.Client
	eve, guest *servertest.Terminal
}

func startModerated(t *testing.T) moderated {
	srv := startServer(t)
	m := moderated{
		testServer: srv,
		root:       srv.Dial("root"),
		eve:        srv.Connect("eve", "race maze --room den"),
		guest:      srv.Connect("~mal", ""),
	}
	m.eve.WaitFor("Room den")
	m.guest.WaitFor("Quick match")
	return m
}

func TestAnAdminSeesWhichRoomEachWindowIsIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		m.Connect("eve", "stage den").WaitFor("den")
		second := m.Connect("eve", "")
		second.WaitFor("no, go on")
		second.Press("n")
		second.WaitFor("Quick match")

		var listed []string
		for line := range strings.Lines(m.root.Run("admin who").Stdout) {
			fields := strings.Fields(line)
			listed = append(listed, fields[1]+" "+fields[len(fields)-1])
		}
		wantText(t, strings.Join(listed, ", "), "eve den, ~mal -, eve den, eve -, root -")
	})
}

func TestAnAnnouncementReachesEveryScreenAsText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		wantText(t, m.root.Run("admin announce 'back \x1b[5min 5'").Stdout, "shown to 2")
		m.guest.WaitFor("back [5min 5")
	})
}

func TestAMuteHoldsUntilItIsLifted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		m.root.Run("admin mute eve")
		m.eve.Press("c", "spam", "enter")
		m.eve.WaitFor("An admin has muted you")

		m.root.Run("admin unmute eve")
		m.eve.Press("enter")
		m.eve.WaitFor("eve: spam")
	})
}

func TestAKickedPlayerIsToldWhy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		m.root.Run("admin kick mal")
		m.guest.Exit()
		m.guest.WaitFor("An admin has disconnected you")
	})
}

func TestABanHoldsUntilItIsLifted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		key := strings.Fields(m.root.Run("admin ban eve").Stdout)[2]
		m.eve.Exit()
		wantFailure(t, m.Dial("eve").Run("whoami"), "banned")
		listed := m.root.Run("admin bans").Stdout
		if listed != "ban  "+key+"  eve\n" {
			t.Errorf("the bans are %q", listed)
		}

		m.root.Run("admin un" + listed) // as a script would, with the whole of the line
		wantText(t, m.Dial("eve").Run("whoami").Stdout, "eve")
		wantFailure(t, m.root.Run("admin unban "+key), "has no ban")
	})
}

func TestTheLogSaysWhoWasRefusedAndWhy(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Run("root", "admin ban "+keyOf("eve"))
		srv.Try("eve", "whoami")
		wantText(t, srv.Log.String(), "login=eve key="+keyOf("eve")+" from=127.0.0.1 why=banned")
	})
}

func TestKickingAPlayerWhoIsAwayKicksNobody(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantText(t, startServer(t).Run("root", "admin kick "+keyOf("eve")), "kicked 0\n")
	})
}

func TestAGuestsRunsAreListedWithoutTheMarkInTheirName(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("~gus", time.Minute)
		wantText(t, srv.Run("root", "admin runs gus"), "maze/small")
	})
}

func TestABannedPlayersSeatIsNotHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		m := startModerated(t)
		m.root.Run("admin ban eve")
		m.eve.Exit()
		wantText(t, m.Get("/metrics"), "warren_rooms 0\n")
	})
}

func TestAnAdminCannotBanTheirOwnAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantFailure(t, startServer(t).Dial("root").Run("admin ban 127.0.0.1"), "lock you out")
	})
}

func TestAnAdminCommandWithoutItsArgumentShowsItsUsage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantFailure(t, startServer(t).Dial("root").Run("admin kick"), "usage: admin kick WHO")
	})
}

func TestAnAdminRemovesARun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startWithRecord(t)
		root := srv.Dial("root")
		id := strings.Fields(root.Run("admin runs ana").Stdout)[0]

		root.Run("admin remove " + id)
		if left := srv.Leaderboard("root", "maze/small"); len(left) != 0 {
			t.Errorf("%+v is left", left)
		}
	})
}

func TestABackupRestoresTheLeaderboard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const readLeaderboard = "leaderboard maze/small --json"
		first, second := startWithRecord(t), startServer(t)
		second.Restore(first.Admin("backup"))
		if got, want := second.Run("ben", readLeaderboard), first.Run("ben", readLeaderboard); got != want {
			t.Errorf("restored %s; want %s", got, want)
		}
	})
}
