package sshdoor

import (
	"io"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"play.example/warren/internal/sshtest"
)

func TestAProgramEndsWithItsChannelWhileTheConnectionStays(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "")
	ana.WaitFor("Quick match")

	ana.Session.Close()
	eventually(t, "the program ends", func() bool { return srv.ClientCount() == 1 && srv.VisitCount() == 0 })
	ana.Client.Open("").WaitFor("1 online")
}

func TestAWindowWithNoSizeIsDrawn(t *testing.T) {
	t.Parallel()
	startServer(t).Dial("~ana").OpenOn("", "xterm", 0, 0).WaitFor("q quit")
}

func TestAHugeWindowIsDrawnOnlyInPart(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Dial("~ana").OpenOn("maze --size 200x100", "xterm", 5000, 200)
	ana.WaitFor("q back")

	ana.Look(func(screen *vt.Emulator) {
		clock, found := sshtest.Find(screen, "0:0")
		if !found {
			t.Fatalf("no clock on:\n%s", screen)
		}
		if clock.X > 320 {
			t.Errorf("drew as far as column %d", clock.X)
		}
	})
}

func TestASmallWindowIsAskedToGrow(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Dial("~ana").OpenOn("maze --size 200x100", "xterm", 5000, 200)
	ana.WaitFor("q back")

	ana.Resize(39, 12)
	ana.WaitFor("Warren needs 40x12")
	ana.Resize(40, 12)
	ana.WaitFor("@", "q back")
}

func TestResizesBeforeOrDuringACommandBlockNothing(t *testing.T) {
	t.Parallel()
	session, err := startServer(t).Dial("ana").NewSession()
	must(t, err)
	must(t, session.RequestPty("xterm", 24, 80, nil))

	resize := func() {
		for range 10 {
			must(t, session.WindowChange(30, 100))
		}
		_, err := session.SendRequest("are-you-there", true, nil) // which is answered only if nothing is blocked
		must(t, err)
	}
	resize()

	_, err = session.StdinPipe()
	must(t, err)
	must(t, session.Start("mines plain"))
	resize()
}

func TestAPasteMovesNobody(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Connect("ana", "maze --size small")
	route := ana.Route()

	ana.Press("\x1b[200~"+route+"q\x1b[201~", "esc")
	ana.WaitFor("Leave this game?")
	ana.Press("n")
	if ana.Route() != route {
		t.Error("the paste moved the player")
	}
}

func TestAPasteThatNeverEndsCannotSwallowCtrlC(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Connect("ana", "maze --size small")
	ana.Route()

	ana.Press("\x1b[200~"+strings.Repeat("x", 100_000), "ctrl+c", "keys still pending")
	wantExit(t, ana, 0)
}

func TestColourComesFromTheClient(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.Dial("~ana").OpenOn("maze", "xterm-256color", 80, 24, "NO_COLOR=please", "WARREN_GLYPHS=ascii").WaitFor("#####")
	srv.Dial("~ben").OpenOn("maze --size small", "vt100", 80, 24).Solve()

	coloured := srv.Dial("~cy").OpenOn("maze", "tmux-256color", 80, 24, "TMUX=/tmp/x", "WARREN_GLYPHS=ascii")
	coloured.Route()
	if strings.Contains(coloured.Screen(), "#") {
		t.Error("a colour terminal got # walls")
	}
}

func TestAClientsWordsReachNoLogOrScreenAsControls(t *testing.T) {
	t.Parallel()
	const controls = "\x1b]0;x\a\u202E\nFAKE"
	srv := startServer(t)
	srv.Dial("~e"+controls).OpenOn("race maze --room den", "xterm"+controls, 80, 24).WaitFor("Room den")
	srv.Connect("ana", "join den").WaitFor("~e0;x FAKE")
	wantFailure(t, srv.Dial("ana").Run("maze print --seed 'a"+controls+"'"), "control or direction")

	logged := srv.Log.String()
	if strings.ContainsAny(logged, "\x1b\a\u202E") || strings.Contains(logged, "\nFAKE") {
		t.Errorf("the log is %q", logged)
	}
}

func TestThereIsNothingButGames(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	root := srv.Dial("root")
	session, err := root.NewSession()
	must(t, err)

	if _, err := root.Dial("tcp", srv.address); err == nil {
		t.Error("local forwarding was allowed")
	}
	if _, err := root.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("remote forwarding was allowed")
	}
	for _, request := range []string{"auth-agent-req@openssh.com", "x11-req"} {
		allowed, _ := session.SendRequest(request, true, nil)
		if allowed {
			t.Errorf("%s was allowed", request)
		}
	}
	if err := session.RequestSubsystem("netconf"); err == nil {
		t.Error("a subsystem was allowed")
	}
}

func TestAnSFTPClientIsToldToUsePlainSSH(t *testing.T) {
	t.Parallel()
	session, err := startServer(t).Dial("ana").NewSession()
	must(t, err)
	stderr, err := session.StderrPipe()
	must(t, err)
	must(t, session.RequestSubsystem("sftp"))

	said, err := io.ReadAll(stderr)
	must(t, err)
	wantText(t, string(said), "sftp and scp cannot work here. To play, use plain ssh")
}
