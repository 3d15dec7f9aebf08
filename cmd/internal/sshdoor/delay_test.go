package sshdoor

import (
	"io"
	"net"
	"regexp"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"play.example/warren/internal/sshtest"
)

// slowLink is a proxy on loopback for one connection. It holds back what the client sends.
type slowLink struct {
	address string
	delay   atomic.Int64 // in nanoseconds
}

func (s *testServer) startSlowLink(delay time.Duration) *slowLink {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(s.t, err)
	s.t.Cleanup(func() { listener.Close() })
	link := &slowLink{address: listener.Addr().String()}
	link.delay.Store(int64(delay))

	toServer := s.openSocket()
	go func() {
		toClient, err := listener.Accept()
		if err != nil {
			return
		}
		defer toClient.Close()
		go link.forward(toServer, toClient)
		_, _ = io.Copy(toClient, toServer) // it ends when either side closes
	}()
	return link
}

func (l *slowLink) forward(to, from net.Conn) {
	defer to.Close()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		<-time.After(time.Duration(l.delay.Load()))
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}

var bensDelay = regexp.MustCompile(`ben .*?(\d+) ms`)

// showsBensDelay is true of a screen on which it is at least that many milliseconds.
func showsBensDelay(least int) func(*vt.Emulator) bool {
	return func(screen *vt.Emulator) bool {
		match := bensDelay.FindStringSubmatch(screen.String())
		if match == nil {
			return false
		}
		shown, err := strconv.Atoi(match[1])
		return err == nil && shown >= least
	}
}

func TestARoomShowsTheDelayOfASlowLink(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "race maze --room den")
	ana.WaitFor("Room den")

	sshtest.Dial(t, srv.startSlowLink(200*time.Millisecond).address, "ben").Open("join den")
	ana.Until("a delay of 200 ms", showsBensDelay(200))
	ana.WaitFor("slow")
}

func TestTheDelayIsMeasuredAgainWhenThePlayerTypes(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { s.timeouts.remeasure = 0 })
	link := srv.startSlowLink(0)
	ben := sshtest.Dial(t, link.address, "ben").Open("race maze --room den")
	ben.Until("a delay", showsBensDelay(1))

	link.delay.Store(int64(time.Second))
	ben.Press("down")
	ben.Until("a longer delay", showsBensDelay(250))
}
