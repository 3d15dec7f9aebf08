package sshdoor

import (
	"io"
	"net"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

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

// usage is what the whole process holds.
type usage struct {
	goroutines int
	heap       uint64
}

func measureUsage() usage {
	runtime.GC()
	runtime.GC() // the second empties the pools

	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return usage{goroutines: runtime.NumGoroutine(), heap: memory.HeapAlloc}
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
	eventually(t, "only the racers are left", func() bool { return srv.ClientCount() == 2 && srv.VisitCount() == 2 })
}

// visitors is a T whose cleanups run before the test ends, so that clients close while the server still runs.
type visitors struct {
	testing.TB
	cleanups []func()
}

func (v *visitors) Cleanup(f func()) { v.cleanups = append(v.cleanups, f) }

func (v *visitors) leave() {
	for _, cleanup := range v.cleanups {
		cleanup()
	}
	v.cleanups = nil
}

// It is not parallel, because it counts what the whole process holds.
func TestARaceEndsWellAmongHostileClientsAndNothingIsLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, inMemory, shortTimeouts)
		clients := &visitors{TB: t}
		t.Cleanup(clients.leave)
		srv.t = clients
		before := measureUsage()

		raceAmongHostileClients(t, srv)
		clients.leave()
		<-time.After(time.Hour) // for the seats that are held

		after := measureUsage()
		if after.goroutines > before.goroutines || after.heap > before.heap+2<<20 || srv.memory.open.Load() > 0 {
			t.Errorf("before %+v, after %+v, with %d connections open", before, after, srv.memory.open.Load())
		}
	})
}
