package sshdoor

import (
	"strings"
	"testing"
)

func TestSettingsFollowTheKey(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "")
	ana.Choose("You", "Settings")
	ana.Press("e", "Ana María", "enter", "down", "right", "down", "down", "left")
	ana.WaitFor("none")

	srv.Dial("ana").OpenOn("maze", "xterm", 80, 24, "WARREN_GLYPHS=ascii").WaitFor("arrows run", "#######")
	wantText(t, srv.Dial("ana").Run("whoami").Stdout, "Ana María")
}

func TestJoiningAMissingRoomFails(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Connect("ana", "join K7QPX")
	ana.WaitFor(`no room "K7QPX"`)
	wantExit(t, ana, 1)
}

func TestMoshIsToldToUsePlainSSH(t *testing.T) {
	t.Parallel()
	mosh := startServer(t).Connect("ana", "mosh-server 'new' '-c' '256'")
	mosh.WaitFor("mosh cannot work here", "ssh localhost -p")
}

func TestPastedLinesArePlayed(t *testing.T) {
	t.Parallel()
	ben := startServer(t).Dial("~ben")
	for _, end := range []string{"\r", "\n", "\r\n"} {
		paste := "\x1b[200~f 0 0" + end + "f 0 1" + end + "f 0 2" + end + "\x1b[201~"
		piped := ben.Run("mines plain --classic", paste).Stdout
		if !strings.HasSuffix(piped, "Mines left: 7\n") {
			t.Errorf("with %q and no terminal:\n%s", end, piped)
		}

		typed := ben.Open("mines plain --classic")
		typed.Press(paste, "f 0 3", "enter")
		typed.WaitFor("Mines left: 6")
	}
}

func TestAShutdownWaitsForNoSilentSocket(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	must(t, Probe(srv.address))
	srv.openSocket()

	srv.Stop()
	<-srv.Stopped
	if err := Probe(srv.address); err == nil {
		t.Error("the server still answers")
	}
}
