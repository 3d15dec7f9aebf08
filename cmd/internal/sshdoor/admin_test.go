package sshdoor

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
	"play.example/warren/session"
)

// moderated is a server with its admin, a player in a room, and a guest at the menu.
type moderated struct {
	*testServer
	root       *sshtest.Client
	eve, guest *sshtest.Terminal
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

func TestAnAdminSeesWhoIsOn(t *testing.T) {
	t.Parallel()
	wantText(t, startModerated(t).root.Run("admin who").Stdout, "~mal")
}

func TestAnAnnouncementReachesEveryScreenAsText(t *testing.T) {
	t.Parallel()
	m := startModerated(t)
	wantText(t, m.root.Run("admin announce 'back \x1b[5min 5'").Stdout, "shown to 2")
	m.guest.WaitFor("back [5min 5")
}

func TestAMuteHoldsUntilItIsLifted(t *testing.T) {
	t.Parallel()
	m := startModerated(t)
	m.root.Run("admin mute eve")
	m.eve.Press("c", "spam", "enter")
	m.eve.WaitFor("An admin has muted you")

	m.root.Run("admin unmute eve")
	m.eve.Press("enter")
	m.eve.WaitFor("eve: spam")
}

func TestAKickedPlayerIsToldWhy(t *testing.T) {
	t.Parallel()
	m := startModerated(t)
	m.root.Run("admin kick mal")
	m.guest.Exit()
	m.guest.WaitFor("an admin has disconnected you")
}

func TestABanHoldsUntilItIsLifted(t *testing.T) {
	t.Parallel()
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
}

func TestTheLogSaysWhoWasRefusedAndWhy(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.run("root", "admin ban "+keyOf("eve"))
	srv.try("eve", "whoami")
	wantText(t, srv.log.String(), "login=eve key="+keyOf("eve")+" from=127.0.0.1 why=banned")
}

func TestKickingAPlayerWhoIsAwayKicksNobody(t *testing.T) {
	t.Parallel()
	wantText(t, startServer(t).run("root", "admin kick "+keyOf("eve")), "kicked 0\n")
}

func TestAGuestsRunsAreListedWithoutTheMarkInTheirName(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.finishSmallMaze(keys.Identify(nil, "gus"), time.Minute)
	wantText(t, srv.run("root", "admin runs gus"), "maze/small")
}

func TestABannedPlayersSeatIsNotHeld(t *testing.T) {
	t.Parallel()
	m := startModerated(t)
	m.root.Run("admin ban eve")
	m.eve.Exit()
	wantText(t, m.get("/metrics"), "warren_rooms 0\n")
}

func TestAnAdminCannotBanTheirOwnAddress(t *testing.T) {
	t.Parallel()
	wantFailure(t, startServer(t).Dial("root").Run("admin ban 127.0.0.1"), "lock you out")
}

func TestAnAdminCommandWithoutItsArgumentShowsItsUsage(t *testing.T) {
	t.Parallel()
	wantFailure(t, startServer(t).Dial("root").Run("admin kick"), "usage: admin kick WHO")
}

// startWithRecord starts a server on which ana holds the record on maze/small.
func startWithRecord(t *testing.T) *testServer {
	srv := startServer(t)
	ana := srv.Connect("ana", "maze --size small")
	ana.Solve()
	ana.WaitFor("New record!")
	return srv
}

func TestABackupRestoresTheLeaderboard(t *testing.T) {
	t.Parallel()
	const readLeaderboard = "leaderboard maze/small --json"
	root := startWithRecord(t).Dial("root")
	want := root.Run(readLeaderboard).Stdout

	dir := t.TempDir()
	backup := root.Run("admin backup").Stdout
	must(t, os.WriteFile(filepath.Join(dir, scores.FileName), []byte(backup), 0o600))
	restored, err := scores.Open(scores.Config{
		Games:   session.Games(),
		Bounds:  scores.DefaultBounds,
		Dir:     dir,
		Persist: true,
		Log:     log.New(io.Discard),
	})
	must(t, err)
	t.Cleanup(func() { restored.Close() })

	second := startServer(t, func(s *setup) { s.core.Scores = restored })
	if got := second.Dial("root").Run(readLeaderboard).Stdout; got != want {
		t.Errorf("restored %s; want %s", got, want)
	}
}

func TestAnAdminRemovesARun(t *testing.T) {
	t.Parallel()
	srv := startWithRecord(t)
	root := srv.Dial("root")
	id := strings.Fields(root.Run("admin runs ana").Stdout)[0]

	root.Run("admin remove " + id)
	if left := srv.leaderboard("root", "maze/small"); len(left) != 0 {
		t.Errorf("%+v is left", left)
	}
}

// startFriendsOnly starts a server that allows only ana, and returns the path of its key file too.
func startFriendsOnly(t *testing.T) (*testServer, string) {
	path := filepath.Join(t.TempDir(), "friends")
	writeKeyFile(t, path, "ana")
	return startServer(t, func(s *setup) { s.core.AllowKeys = path }), path
}

func TestAFriendsOnlyServerRefusesOthers(t *testing.T) {
	t.Parallel()
	srv, _ := startFriendsOnly(t)
	wantFailure(t, srv.Dial("~ben").Run("whoami"), "friends only")
	wantFailure(t, srv.Dial("ben").Run("whoami"), "friends only")
}

func TestAFriendGetsInWithTheirSecondKey(t *testing.T) {
	t.Parallel()
	srv, _ := startFriendsOnly(t)
	config := sshtest.Config("ana")
	config.Auth = []gossh.AuthMethod{gossh.PublicKeys(sshtest.Key("work"), sshtest.Key("ana"))}

	ana, err := srv.tryDial(config)
	must(t, err)
	ana.Open("").WaitFor("Quick match")
}

func TestABadKeyFileLeavesTheOldListInForce(t *testing.T) {
	t.Parallel()
	srv, path := startFriendsOnly(t)
	must(t, os.WriteFile(path, []byte("# ok\nnonsense"), 0o600))

	wantError(t, srv.core.Reload(), "line 2")
	wantText(t, srv.Dial("ana").Run("whoami").Stdout, "ana")
}

func TestAFriendsOnlyServerFollowsItsKeyFile(t *testing.T) {
	t.Parallel()
	srv, path := startFriendsOnly(t)
	ana := srv.Connect("ana", "")
	ana.WaitFor("Quick match")

	writeKeyFile(t, path, "ben")
	must(t, srv.core.Reload())
	wantText(t, srv.Dial("ben").Run("whoami").Stdout, "ben")
	ana.WaitFor("friends only")
}

func TestOperatorsSeeMetricsAndProfiles(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.Connect("ana", "maze").Route()

	wantText(t, srv.get("/metrics"), "warren_rounds 1\n")
	wantText(t, srv.get("/metrics"), `warren_commands_total{command="solo"} 1`)
	wantText(t, srv.get("/debug/pprof/goroutine?debug=1"), "goroutine profile")
}

func TestOperatorsSeeHowLongKeysWaitForTheirFrames(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.Connect("ana", "maze --size small").Solve()

	page := srv.get("/metrics")
	if strings.Contains(page, "warren_key_to_frame_seconds_count 0\n") {
		t.Error("no key was timed")
	}
	wantText(t, page, "warren_shed_frames_total ")
}

func TestTheCountersExistBeforeTheirFirstUse(t *testing.T) {
	t.Parallel()
	page := startServer(t).get("/metrics")
	wantText(t, page, `warren_commands_total{command="menu"} 0`)
	wantText(t, page, `warren_refusals_total{reason="full"} 0`)
}

func TestTheServerIsHealthyUntilItStops(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	wantText(t, srv.get("/healthz"), "200 ok")
	must(t, Probe(srv.address))

	srv.stop()
	<-srv.stopped
	wantText(t, srv.get("/healthz"), "503")
}
