package server

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/session"
)

type testServer struct {
	*Server
	t       testing.TB
	address string
	logged  *logBuffer
	stop    func() // begins the shutdown
	stopped chan struct{}
}

type logBuffer struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *logBuffer) text() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}

var must = sshtest.Must

func keyFile(t testing.TB, path string, names ...string) string {
	var file []byte
	for _, name := range names {
		file = append(file, gossh.MarshalAuthorizedKey(sshtest.Key(name).PublicKey())...)
	}
	must(t, os.WriteFile(path, file, 0o600))
	return path
}

// startServer serves on loopback, with "root" as its admin. A panic in its log
// fails the test, unless the test empties the log.
func startServer(t testing.TB, changes ...func(*Server)) *testServer {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	return serveOn(t, l, changes...)
}

func serveOn(t testing.TB, l net.Listener, changes ...func(*Server)) *testServer {
	t.Helper()
	logged, dir := new(logBuffer), t.TempDir()
	logger := log.NewWithOptions(logged, log.Options{Level: log.DebugLevel})
	board, err := scores.Open(scores.Config{Games: session.Games(), Bounds: scores.DefaultBounds, Dir: dir, Log: logger})
	must(t, err)
	s, err := New(Config{
		HostKey: sshtest.Key("host"), Scores: board, Log: logger, MaxSessions: 1000, MaxSessionsPerIP: 128, ConnectRate: 0.01,
		AdminKeys: keyFile(t, filepath.Join(dir, "admins"), "root"),
	})
	must(t, err)
	s.wait.drain = 0
	for _, change := range changes {
		change(s)
	}
	ctx, stop := context.WithCancel(context.Background())
	srv := &testServer{s, t, l.Addr().String(), logged, stop, make(chan struct{})}
	go func() {
		defer close(srv.stopped)
		s.Serve(ctx, l)
	}()
	t.Cleanup(func() {
		stop()
		if <-srv.stopped; strings.Contains(logged.text(), "panic") {
			t.Error(logged.text())
		}
	})
	return srv
}

func (s *testServer) Dial(name string) *sshtest.Client {
	s.t.Helper()
	return sshtest.Dial(s.t, s.address, name)
}

func (s *testServer) Connect(name, command string) *sshtest.Terminal {
	s.t.Helper()
	return s.Dial(name).Open(command)
}

func (s *testServer) socket() net.Conn {
	s.t.Helper()
	c, err := net.Dial("tcp", s.address)
	must(s.t, err)
	s.t.Cleanup(func() { c.Close() })
	return c
}

func (s *testServer) board(viewer, name string) (b struct {
	Board   string
	Entries []struct {
		Rank, Won, Played, Rating int
		Name, Replay              string
		MS                        int64
		Guest                     bool
	}
}) {
	s.t.Helper()
	c := s.Dial(viewer)
	defer c.Close()
	must(s.t, json.Unmarshal([]byte(c.Run("leaderboard --json "+name).Stdout), &b))
	return b
}

func (s *testServer) open() (conns, visits int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.conns), len(s.visits)
}

// eventually polls for what no screen shows.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	poll, deadline := time.NewTicker(10*time.Millisecond), time.After(sshtest.Patience)
	defer poll.Stop()
	for !holds() {
		select {
		case <-poll.C:
		case <-deadline:
			t.Fatalf("never saw %s", what)
		}
	}
}

func contains(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("no %q in:\n%s", want, got)
	}
}

func fails(t testing.TB, out sshtest.Output, want string) {
	t.Helper()
	if out.Status != 1 || out.Stdout != "" || !strings.Contains(out.Stderr, want) {
		t.Errorf("got %+v; want status 1 and %q", out, want)
	}
}
