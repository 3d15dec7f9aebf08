package server

import (
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/games"
	"play.example/warren/internal/sshtest"
)

func TestAProgramEndsWithItsChannelWhileTheConnectionStays(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "")
	ana.WaitFor("Quick match")
	ana.Session.Close()
	eventually(t, "the program end", func() bool { conns, visits := srv.open(); return conns == 1 && visits == 0 })
	ana.Client.Open("").WaitFor("1 online")
}

func TestAnyWindowSizeIsDrawnOrAskedToGrow(t *testing.T) {
	t.Parallel()
	c := startServer(t).Dial("~ana")
	c.OpenOn("", "xterm", 0, 0).WaitFor("q quit")
	huge := c.OpenOn("maze --size 200x100", "xterm", 5000, 200)
	huge.WaitFor("q back")
	huge.Look(func(e *vt.Emulator) {
		at, found := sshtest.Find(e, "0:0")
		if !found {
			t.Fatalf("no clock on:\n%s", e)
		}
		if at.X > 320 {
			t.Errorf("drew as far as column %d", at.X)
		}
	})
	huge.Resize(39, 12)
	huge.WaitFor("Warren needs 40x12")
	huge.Resize(40, 12)
	huge.WaitFor("@", "q back")
}

func TestResizesBeforeOrDuringACommandBlockNothing(t *testing.T) {
	t.Parallel()
	s, err := startServer(t).Dial("ana").NewSession()
	must(t, err)
	must(t, s.RequestPty("xterm", 24, 80, nil))
	resize := func() {
		for range 10 {
			must(t, s.WindowChange(30, 100))
		}
		_, err := s.SendRequest("are-you-there", true, nil) // which is answered only if nothing is blocked
		must(t, err)
	}
	resize()
	_, err = s.StdinPipe()
	must(t, err)
	must(t, s.Start("mines plain"))
	resize()
}

func TestAPasteMovesNobodyAndCannotSwallowCtrlC(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Connect("ana", "maze --size small")
	route := ana.Route()
	ana.Press("\x1b[200~"+route+"q\x1b[201~", "esc")
	ana.WaitFor("Leave this game?")
	if ana.Press("n"); ana.Route() != route {
		t.Error("the paste moved the player")
	}
	ana.Press("\x1b[200~"+strings.Repeat("x", 100_000), "ctrl+c", "keys still pending")
	if ana.Exit() != 0 {
		t.Error("Ctrl-C is no error")
	}
}

// impostor offers a key and cannot sign with it.
type impostor struct{ gossh.Signer }

func (impostor) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("no private key")
}

func TestOfferingAKeyWithoutProvingItMakesAGuest(t *testing.T) {
	t.Parallel()
	config := sshtest.Config("~root")
	config.Auth = append([]gossh.AuthMethod{gossh.PublicKeys(impostor{sshtest.Key("root")})}, config.Auth...)
	c, err := sshtest.Over(t, startServer(t).socket(), config)
	must(t, err)
	contains(t, c.Run("whoami --json").Stdout, `"guest":true,"fingerprint":""`)
	fails(t, c.Run("admin who"), "--admin-keys")
}

func TestColourComesFromTheClient(t *testing.T) {
	t.Parallel()
	c := startServer(t).Dial("~ana")
	c.OpenOn("maze", "xterm-256color", 80, 24, "NO_COLOR=please").WaitFor("#####")
	c.OpenOn("maze", "vt100", 80, 24).Solve()
	coloured := c.OpenOn("maze", "tmux-256color", 80, 24, "TMUX=/tmp/x")
	if coloured.Route(); strings.Contains(coloured.Screen(), "#") {
		t.Error("a colour terminal got # walls")
	}
}

func TestAClientsWordsReachNoLogOrScreenAsControls(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	const nasty = "\x1b]0;x\a\u202E\nFAKE"
	srv.Dial("~e"+nasty).OpenOn("race maze --room den", "xterm"+nasty, 80, 24).WaitFor("Room den")
	srv.Connect("ana", "join den").WaitFor("~e0;x FAKE")
	fails(t, srv.Dial("ana").Run("maze print --seed 'a"+nasty+"'"), "control or direction")
	if logged := srv.logged.text(); strings.ContainsAny(logged, "\x1b\a\u202E") || strings.Contains(logged, "\nFAKE") {
		t.Errorf("%q", logged)
	}
}

func TestThereIsNothingButGames(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	c := srv.Dial("root")
	s, err := c.NewSession()
	must(t, err)
	_, local := c.Dial("tcp", srv.address)
	_, remote := c.Listen("tcp", "127.0.0.1:0")
	agent, _ := s.SendRequest("auth-agent-req@openssh.com", true, nil)
	x11, _ := s.SendRequest("x11-req", true, nil)
	if local == nil || remote == nil || agent || x11 || s.RequestSubsystem("sftp") == nil {
		t.Error("something besides games was allowed")
	}
}

func TestConnectionsAreLimitedBeforeTheHandshake(t *testing.T) {
	t.Parallel()
	for want, limit := range map[string]func(*Server){
		"the server is full": func(s *Server) { s.MaxSessions = 40 },
		"from your address":  func(s *Server) { s.MaxSessionsPerIP = 40 },
	} {
		srv := startServer(t, limit)
		var classroom []*sshtest.Client
		for range 40 {
			classroom = append(classroom, srv.Dial("~pupil"))
		}
		_, err := sshtest.Over(t, srv.socket(), sshtest.Config("late"))
		contains(t, fmt.Sprint(err), want)
		classroom[0].Close()
		eventually(t, "a free place", func() bool { conns, _ := srv.open(); return conns < 40 })
		srv.Dial("late")
	}
	for perIP, want := range map[int]string{128: "too fast", 0: "<nil>"} {
		srv := startServer(t, func(s *Server) { s.MaxSessionsPerIP = perIP })
		for range connectBurst {
			must(t, Probe(srv.address))
		}
		eventually(t, "the probes leave", func() bool { conns, _ := srv.open(); return conns == 0 })
		_, err := sshtest.Over(t, srv.socket(), sshtest.Config("late"))
		contains(t, fmt.Sprint(err), want)
	}
}

func TestChannelsAndVariablesAreCapped(t *testing.T) {
	t.Parallel()
	c := startServer(t).Dial("ana")
	var s *gossh.Session
	var err error
	for range maxChannels {
		s, err = c.NewSession()
		must(t, err)
	}
	for i := range maxEnv {
		must(t, s.Setenv(fmt.Sprint("COLOR", i), "x"))
	}
	if _, err := c.NewSession(); err == nil || s.Setenv("ONE_MORE", "x") == nil {
		t.Error("a cap did not hold")
	}
}

// deadLink stops passing bytes without closing, as a train tunnel does.
type deadLink struct {
	net.Conn
	dead atomic.Bool
}

func (l *deadLink) Write(p []byte) (int, error) {
	if l.dead.Load() {
		return len(p), nil
	}
	return l.Conn.Write(p)
}

func TestSilentSocketsUnusedConnectionsAndDeadPeersAreClosed(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *Server) { s.wait.handshake, s.wait.keepalive = 3*time.Second, time.Second })
	quiet := srv.Connect("quiet", "")
	link := &deadLink{Conn: srv.socket()}
	c, err := sshtest.Over(t, link, sshtest.Config("~gone"))
	must(t, err)
	c.Open("maze").Route() // whose clock keeps the server writing
	link.dead.Store(true)
	srv.socket()
	srv.Dial("unused")
	hoarder := srv.Dial("hoarder")
	hoarder.Open("")
	_, err = hoarder.NewSession() // which never gets a command
	must(t, err)
	eventually(t, "all but one close", func() bool { conns, _ := srv.open(); return conns == 1 })
	quiet.Press("7")
	quiet.WaitFor("No times yet")
}

func TestAnIdlePlayerIsWarnedEvenWhileTheClockTicks(t *testing.T) {
	t.Parallel()
	c := startServer(t, func(s *Server) { s.IdleTimeout = 4 * time.Second }).Dial("ana")
	screen, plain := c.Open("maze"), c.Open("mines plain")
	screen.WaitFor("Still there?", "disconnected after 4s")
	plain.WaitFor("Still there?", "idle")
	screen.Exit()
}

type exhausted struct {
	net.Listener
	failures int
}

func (l *exhausted) Accept() (net.Conn, error) {
	if l.failures--; l.failures >= 0 {
		return nil, syscall.EMFILE
	}
	return l.Listener.Accept()
}

func TestTheAcceptLoopSurvivesRunningOutOfDescriptors(t *testing.T) {
	t.Parallel()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	serveOn(t, &exhausted{l, 3}).Connect("ana", "").WaitFor("Quick match")
}

// stranger is a game that was never given a view, and whose name makes commands panic.
type stranger struct{ games.Game }

type strangeRules struct {
	games.Rules
	game stranger
}

func (s stranger) Rules(c games.Choices) (games.Rules, error) {
	if c["size"] == "boom" {
		panic("in a command")
	}
	r, err := s.Game.Rules(c)
	return strangeRules{r, s}, err
}

func (r strangeRules) Game() games.Game { return r.game }

func TestAPanicEndsOneSessionWithAMessageAndALogLine(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *Server) { s.Scores.Games = games.Catalog{stranger{s.Scores.Games[0]}, s.Scores.Games[1]} })
	bystander := srv.Connect("ben", "mines")
	fails(t, srv.Dial("ana").Run("maze print --size boom"), "something went wrong")
	screen := srv.Connect("ana", "maze")
	screen.WaitFor("something went wrong")
	screen.Exit()
	bystander.Press("f")
	bystander.WaitFor("9 mines left")
	contains(t, srv.logged.text(), "in a command")
	contains(t, srv.logged.text(), "no view for")
	srv.logged.mu.Lock()
	defer srv.logged.mu.Unlock()
	srv.logged.buf.Reset()
}

func TestShutdownLetsARoundFinishAndRestoresEveryTerminal(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *Server) { s.wait.drain = time.Minute })
	racer, idler := srv.Connect("ana", "maze --size small"), srv.Connect("ben", "")
	racer.Route()
	idler.WaitFor("Quick match")
	srv.socket()
	srv.stop()
	idler.WaitFor("shutting down")
	idler.Press("1")
	idler.WaitFor("no new round")
	racer.Solve()
	racer.WaitFor("Solved in")
	for _, screen := range []*sshtest.Terminal{racer, idler} {
		screen.Exit()
		screen.WaitFor("come back in a moment")
	}
	<-srv.stopped
	if _, runs := srv.Scores.Size(); runs != 1 || Probe(srv.address) == nil {
		t.Errorf("%d runs were kept", runs)
	}
}
