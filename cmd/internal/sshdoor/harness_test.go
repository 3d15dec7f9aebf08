package sshdoor

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/internal/budget"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/session"
)

// setup is what a test may change before its server starts.
type setup struct {
	core     server.Config
	door     Config
	timeouts timeouts
	listener net.Listener
}

// testServer is a server behind an SSH door on loopback.
type testServer struct {
	t       testing.TB
	core    *server.Server
	scores  *scores.Scores
	budget  *budget.Budget
	address string
	log     *logBuffer
	stop    func() // begins the shutdown
	stopped chan struct{}
	// terminals is how the terminals of players who dial it behave.
	terminals sshtest.Behaviour
}

var must = sshtest.Must

// startServer serves with "root" as its admin. A panic in its log fails the test, unless the test clears the log.
func startServer(t testing.TB, changes ...func(*setup)) *testServer {
	t.Helper()
	logged := new(logBuffer)
	s := defaultSetup(t, log.NewWithOptions(logged, log.Options{Level: log.DebugLevel}))
	for _, change := range changes {
		change(&s)
	}

	core, err := server.New(s.core)
	must(t, err)
	door, err := New(core, s.listener, s.door)
	must(t, err)
	door.timeouts = s.timeouts

	ctx, stop := context.WithCancel(context.Background())
	srv := &testServer{
		t:       t,
		core:    core,
		scores:  s.core.Scores,
		budget:  s.core.Budget,
		address: s.listener.Addr().String(),
		log:     logged,
		stop:    stop,
		stopped: make(chan struct{}),
	}
	go func() {
		defer close(srv.stopped)
		core.Serve(ctx, door)
	}()

	t.Cleanup(func() {
		stop()
		<-srv.stopped
		if strings.Contains(logged.String(), "panic") {
			t.Error(logged)
		}
	})
	return srv
}

func defaultSetup(t testing.TB, logger *log.Logger) setup {
	t.Helper()
	dir := t.TempDir()
	leaderboards, err := scores.Open(scores.Config{
		Games:  session.Games(),
		Bounds: scores.DefaultBounds,
		Dir:    dir,
		Log:    logger,
	})
	must(t, err)

	adminKeys := filepath.Join(dir, "admins")
	writeKeyFile(t, adminKeys, "root")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)

	return setup{
		core: server.Config{
			Scores:           leaderboards,
			Log:              logger,
			Budget:           budget.New(budget.DefaultLimits),
			MaxSessions:      1000,
			MaxSessionsPerIP: 128,
			ConnectRate:      0.01,
			AdminKeys:        adminKeys,
		},
		door:     Config{HostKey: sshtest.Key("host"), Log: logger},
		timeouts: defaultTimeouts,
		listener: listener,
	}
}

func writeKeyFile(t testing.TB, path, name string) {
	t.Helper()
	must(t, os.WriteFile(path, gossh.MarshalAuthorizedKey(sshtest.Key(name).PublicKey()), 0o600))
}

// Dial connects as a player. A name that begins with ~ is a guest's.
func (s *testServer) Dial(name string) *sshtest.Client {
	s.t.Helper()
	client := sshtest.Dial(s.t, s.address, name)
	client.Behaviour = s.terminals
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

type leaderboardEntry struct {
	Name, Replay string
	Won, Rating  int
	MS           int64
	Guest        bool
}

// leaderboard returns the entries that a viewer is shown.
func (s *testServer) leaderboard(viewer, name string) []leaderboardEntry {
	s.t.Helper()
	client := s.Dial(viewer)
	defer client.Close()

	var page struct{ Entries []leaderboardEntry }
	must(s.t, json.Unmarshal([]byte(client.Run("leaderboard --json "+name).Stdout), &page))
	return page.Entries
}

// get returns the status and the body of one of the operator's pages.
func (s *testServer) get(path string) string {
	response := httptest.NewRecorder()
	s.core.Observer().ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
	return fmt.Sprint(response.Code, " ", response.Body)
}

func (s *testServer) clientCount() int {
	clients, _ := s.core.Size()
	return clients
}

func (s *testServer) visitCount() int {
	_, visits := s.core.Size()
	return visits
}

// logBuffer is a log that a test can read while the server writes to it.
type logBuffer struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}

func (b *logBuffer) clear() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.buf.Reset()
}

// eventually polls for something that no screen shows.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	deadline := time.After(sshtest.Patience)
	poll := time.NewTicker(10 * time.Millisecond)
	defer poll.Stop()

	for !holds() {
		select {
		case <-poll.C:
		case <-deadline:
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func wantText(t testing.TB, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("no %q in:\n%s", want, got)
	}
}

func wantError(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got the error %v; want %q", err, want)
	}
}

func wantFailure(t testing.TB, out sshtest.Output, want string) {
	t.Helper()
	if out.Status != 1 || out.Stdout != "" || !strings.Contains(out.Stderr, want) {
		t.Errorf("got %+v; want status 1 and %q", out, want)
	}
}

func wantExit(t testing.TB, terminal *sshtest.Terminal, want int) {
	t.Helper()
	if status := terminal.Exit(); status != want {
		t.Errorf("the status was %d; want %d", status, want)
	}
}
