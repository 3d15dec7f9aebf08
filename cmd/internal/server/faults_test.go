package server

import (
	"io"
	"net"
	"os"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

type usage struct {
	goroutines, descriptors int
	heap                    uint64
}

func measure() usage {
	var m runtime.MemStats
	runtime.GC()
	runtime.GC() // the second empties the pools
	runtime.ReadMemStats(&m)
	descriptors, _ := os.ReadDir("/proc/self/fd") // none where there is no /proc
	return usage{runtime.NumGoroutine(), len(descriptors), m.HeapAlloc}
}

// visitors is a T whose cleanups can run before the test ends.
type visitors struct {
	*testing.T
	cleanups []func()
}

func (v *visitors) Cleanup(f func()) { v.cleanups = append(v.cleanups, f) }

// deaf opens a screen whose output is never read.
func deaf(t sshtest.T, c *sshtest.Client, command string) (*gossh.Session, io.Writer) {
	s, err := c.NewSession()
	must(t, err)
	keyboard, _ := s.StdinPipe()
	_, _ = s.StdoutPipe()
	must(t, s.RequestPty("xterm-256color", 120, 320, nil))
	must(t, s.Start(command))
	return s, keyboard
}

// It is not parallel, because it counts what the whole process holds.
func TestARaceEndsWellAmongHostileClientsAndNothingIsLeft(t *testing.T) {
	srv := startServer(t, func(s *Server) {
		s.wait.handshake, s.wait.stall, s.wait.keepalive = 4*time.Second, time.Second, 2*time.Second
	})
	before := measure()
	func() {
		v := &visitors{T: t}
		dial := func(name string) *sshtest.Client { return sshtest.Dial(v, srv.address, name) }
		ana := dial("~ana").Open("race maze --size small --room den")
		ana.WaitFor("Room den")
		ben := dial("~ben").Open("join den")
		ana.WaitFor("~ben")
		ana.Press("enter")

		var hostile sync.WaitGroup
		for range 2 {
			// A watcher who makes the server repaint, and never reads, until its window is full.
			stalled, _ := deaf(v, dial("~stall"), "watch den")
			big, _ := deaf(v, dial("~stall"), "maze --size 200x100")
			hostile.Go(func() {
				tick := time.NewTicker(20 * time.Millisecond)
				defer tick.Stop()
				for n := 0; n < 3000 && big.WindowChange(1<<30-n%2, 1<<31-1) == nil; n++ {
					_ = stalled.WindowChange(n%3*100, n%5*100)
					<-tick.C
				}
				stalled.Close()
			})
			for _, opening := range []string{"", "\x1b[200~"} {
				_, keyboard := deaf(v, dial("~flood"), "watch den")
				hostile.Go(func() { _, _ = io.WriteString(keyboard, opening+strings.Repeat("l", 4<<20)) })
			}
			socket, err := net.Dial("tcp", srv.address)
			must(t, err)
			link := &deadLink{Conn: socket}
			vanishing, err := sshtest.Over(v, link, sshtest.Config("~gone"))
			must(t, err)
			deaf(v, vanishing, "watch den")
			link.dead.Store(true)
			for range 10 {
				silent, err := net.Dial("tcp", srv.address)
				must(t, err)
				v.Cleanup(func() { silent.Close() })
			}
		}
		ana.Solve()
		ben.Solve()
		ben.WaitFor("~ana wins", "#2 of 2 on maze/small")
		hostile.Wait()
		// The hostile keep their sockets open, so it is the server that must let go.
		eventually(t, "only the racers stay", func() bool { conns, visits := srv.open(); return conns == 2 && visits == 2 })
		for _, cleanup := range v.cleanups {
			cleanup()
		}
	}()
	var after usage
	defer func() { t.Logf("before %+v, after %+v", before, after) }()
	eventually(t, "everything return", func() bool {
		after = measure()
		return after.goroutines <= before.goroutines && after.descriptors <= before.descriptors && after.heap < before.heap+2<<20
	})
}
