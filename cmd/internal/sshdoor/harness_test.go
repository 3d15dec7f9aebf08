package sshdoor

import (
	"net"
	"sync/atomic"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/sshtest"
)

var (
	must        = sshtest.Must
	eventually  = servertest.Eventually
	wantText    = servertest.WantText
	wantError   = servertest.WantError
	wantFailure = servertest.WantFailure
	wantExit    = servertest.WantExit
)

// setup is what a test may change before its server starts.
type setup struct {
	*servertest.Server
	door     Config
	timeouts timeouts
	listener net.Listener
}

// testServer is a server behind an SSH door on loopback.
type testServer struct {
	*servertest.Server
	t       testing.TB
	address string
	memory  *memoryNetwork // nil on loopback
}

func startServer(t testing.TB, changes ...func(*setup)) *testServer {
	t.Helper()
	s := newSetup(t)
	s.Server = servertest.New(t, func(srv *servertest.Server) {
		s.Server = srv
		for _, change := range changes {
			change(s)
		}
	})
	return s.serve(t)
}

func newSetup(t testing.TB) *setup {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() }) // in case a test puts another in its place
	return &setup{door: Config{HostKey: sshtest.Key("host")}, timeouts: defaultTimeouts, listener: listener}
}

func (s *setup) serve(t testing.TB) *testServer {
	s.door.Log = s.Config.Log
	door, err := New(s.Core, s.listener, s.door)
	must(t, err)
	door.timeouts = s.timeouts
	s.Serve(door)
	memory, _ := s.listener.(*memoryNetwork)
	return &testServer{Server: s.Server, t: t, address: s.listener.Addr().String(), memory: memory}
}

// Dial connects as a player. A name that begins with ~ is a guest's.
func (s *testServer) Dial(name string) *sshtest.Client {
	s.t.Helper()
	client, err := s.tryDial(sshtest.Config(name))
	must(s.t, err)
	return client
}

// Connect dials, and runs a command on a terminal.
func (s *testServer) Connect(name, command string) *sshtest.Terminal {
	s.t.Helper()
	return s.Dial(name).Open(command)
}

// tryDial is Dial for a client that may be refused.
func (s *testServer) tryDial(config *gossh.ClientConfig) (*sshtest.Client, error) {
	s.t.Helper()
	return sshtest.Over(s.t, s.openSocket(), config)
}

func (s *testServer) openSocket() net.Conn {
	s.t.Helper()
	if s.memory != nil {
		socket := s.memory.dial()
		s.t.Cleanup(func() { socket.Close() })
		return socket
	}

	socket, err := net.Dial("tcp", s.address)
	must(s.t, err)
	s.t.Cleanup(func() { socket.Close() })
	return socket
}

// breakableLink can stop passing bytes without closing, as a lost network does.
type breakableLink struct {
	net.Conn
	broken atomic.Bool
}

func (l *breakableLink) Write(p []byte) (int, error) {
	if l.broken.Load() {
		return len(p), nil
	}
	return l.Conn.Write(p)
}

func (s *testServer) dialBreakable(name string) (*sshtest.Client, *breakableLink) {
	s.t.Helper()
	link := &breakableLink{Conn: s.openSocket()}
	client, err := sshtest.Over(s.t, link, sshtest.Config(name))
	must(s.t, err)
	return client, link
}
