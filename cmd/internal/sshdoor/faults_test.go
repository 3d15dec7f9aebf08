package sshdoor

import (
	"io"
	"net"
	"os"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/games"
	"play.example/warren/internal/sshtest"
)

// failingListener is out of file descriptors for its first few calls.
type failingListener struct {
	net.Listener
	failuresLeft int
}

func (l *failingListener) Accept() (net.Conn, error) {
	if l.failuresLeft > 0 {
		l.failuresLeft--
		return nil, syscall.EMFILE
	}
	return l.Listener.Accept()
}

func TestTheAcceptLoopSurvivesRunningOutOfDescriptors(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { s.listener = &failingListener{Listener: s.listener, failuresLeft: 3} })
	srv.Connect("ana", "").WaitFor("Quick match")
}

// brokenGame was never given a view, and panics when its size is "boom".
type brokenGame struct{ games.Game }

type brokenRules struct {
	games.Rules
	game brokenGame
}

func (g brokenGame) Rules(choices games.Choices) (games.Rules, error) {
	if choices["size"] == "boom" {
		panic("in a command")
	}
	rules, err := g.Game.Rules(choices)
	return brokenRules{Rules: rules, game: g}, err
}

func (r brokenRules) Game() games.Game { return r.game }

func TestAPanicEndsOneSessionWithAMessageAndALogLine(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) {
		catalog := s.core.Scores.Games
		s.core.Scores.Games = games.Catalog{brokenGame{Game: catalog[0]}, catalog[1]}
	})
	defer srv.log.clear()
	bystander := srv.Connect("ben", "mines")

	wantFailure(t, srv.Dial("ana").Run("maze print --size boom"), "something went wrong")
	wantText(t, srv.log.String(), "in a command")

	screen := srv.Connect("ana", "maze")
	screen.WaitFor("something went wrong")
	screen.Exit()
	wantText(t, srv.log.String(), "no view for")

	bystander.Press("f")
	bystander.WaitFor("9 mines left")
}

// usage is what the whole process holds.
type usage struct {
	goroutines, descriptors int
	heap                    uint64
}

func measureUsage() usage {
	runtime.GC()
	runtime.GC() // the second empties the pools

	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	descriptors, _ := os.ReadDir("/proc/self/fd") // none where there is no /proc
	return usage{goroutines: runtime.NumGoroutine(), descriptors: len(descriptors), heap: memory.HeapAlloc}
}

// openUnread opens a screen whose output is never read, and returns its keyboard too.
func openUnread(t *testing.T, client *sshtest.Client, command string) (*gossh.Session, io.Writer) {
	session, err := client.NewSession()
	must(t, err)
	keyboard, err := session.StdinPipe()
	must(t, err)
	_, err = session.StdoutPipe()
	must(t, err)

	must(t, session.RequestPty("xterm-256color", 120, 320, nil))
	must(t, session.Start(command))
	return session, keyboard
}

// resizeUntilDropped makes the server repaint two unread screens, until it gives up on the big one.
func resizeUntilDropped(big, watcher *gossh.Session) {
	defer watcher.Close()
	tick := time.NewTicker(20 * time.Millisecond)
	defer tick.Stop()

	for n := range 3000 {
		if err := big.WindowChange(1<<30-n%2, 1<<31-1); err != nil {
			return
		}
		_ = watcher.WindowChange(n%3*100, n%5*100)
		<-tick.C
	}
}

// startHostileClients connects clients that stall, flood, vanish or say nothing.
func startHostileClients(t *testing.T, srv *testServer, running *sync.WaitGroup) {
	watcher, _ := openUnread(t, srv.Dial("~stall"), "watch den")
	big, _ := openUnread(t, srv.Dial("~stall"), "maze --size 200x100")
	running.Go(func() { resizeUntilDropped(big, watcher) })

	for _, opening := range []string{"", "\x1b[200~"} {
		_, keyboard := openUnread(t, srv.Dial("~flood"), "watch den")
		running.Go(func() { _, _ = io.WriteString(keyboard, opening+strings.Repeat("l", 4<<20)) })
	}

	vanishing, link := srv.dialBreakable("~gone")
	openUnread(t, vanishing, "watch den")
	link.broken.Store(true)

	for range 10 {
		srv.openSocket()
	}
}

func raceAmongHostileClients(t *testing.T, srv *testServer) {
	ana := srv.Connect("~ana", "race maze --size small --room den")
	ana.WaitFor("Room den")
	ben := srv.Connect("~ben", "join den")
	ana.WaitFor("~ben")
	ana.Press("enter")

	var hostile sync.WaitGroup
	for range 2 {
		startHostileClients(t, srv, &hostile)
	}
	ana.Solve()
	ben.Solve()
	ben.WaitFor("~ana wins", "#2 of 2 on maze/small")
	hostile.Wait()

	// The hostile clients keep their sockets open, so it is the server that must let go.
	eventually(t, "only the racers are left", func() bool { return srv.clientCount() == 2 && srv.visitCount() == 2 })
}

// It is not parallel, because it counts what the whole process holds.
func TestARaceEndsWellAmongHostileClientsAndNothingIsLeft(t *testing.T) {
	srv := startServer(t, func(s *setup) {
		s.timeouts.handshake = 4 * time.Second
		s.timeouts.stall = time.Second
		s.timeouts.keepalive = 2 * time.Second
	})
	before := measureUsage()

	// The clients belong to a subtest, so that they close while the server still runs.
	t.Run("race", func(t *testing.T) {
		forSubtest := *srv
		forSubtest.t = t
		raceAmongHostileClients(t, &forSubtest)
	})

	var after usage
	defer func() { t.Logf("before %+v, after %+v", before, after) }()
	eventually(t, "everything is freed", func() bool {
		after = measureUsage()
		return after.goroutines <= before.goroutines &&
			after.descriptors <= before.descriptors &&
			after.heap < before.heap+2<<20
	})
}
