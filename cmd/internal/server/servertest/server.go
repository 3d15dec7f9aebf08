// Package servertest runs a whole server for a test. People reach it by a door that has no
// protocol and no socket, so it works under testing/synctest. CheckDoor holds a real door to its duties.
package servertest

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"charm.land/log/v2"
	"golang.org/x/crypto/ssh"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/store"
	"play.example/warren/session"
)

var must = sshtest.Must

// Server is a server whose admin is "root". A panic in its log fails the test, unless the test clears the log.
type Server struct {
	Core *server.Server
	// Config may be changed before Serve, or for the next Restart.
	Config server.Config
	Log    *Log
	// Terminals is how the terminals of those who dial behave.
	Terminals sshtest.Behaviour

	// Stop begins the shutdown, and Stopped is closed once it is over.
	Stop    func()
	Stopped chan struct{}

	t   testing.TB
	dir string
}

// Change alters a server before it serves.
type Change func(*Server)

// Start returns a server that is serving, with no real door.
func Start(t testing.TB, changes ...Change) *Server {
	t.Helper()
	s := New(t, changes...)
	s.Serve()
	return s
}

// New returns a server that is ready to Serve.
func New(t testing.TB, changes ...Change) *Server {
	t.Helper()
	s := &Server{t: t, dir: t.TempDir(), Log: new(Log)}
	s.Config = server.Config{
		Log:    log.NewWithOptions(s.Log, log.Options{Level: log.DebugLevel}),
		Budget: limits.NewBudget(limits.DefaultShares),
		Admission: admission.Config{
			MaxSessions:      1000,
			MaxSessionsPerIP: limits.Class,
			ConnectRate:      0.01,
			AdminKeys:        s.writeKeys("admins", "root"),
		},
	}

	s.openArchive()
	t.Cleanup(func() {
		must(t, s.Config.Archive.Close())
		if strings.Contains(s.Log.String(), "panic") {
			t.Error(s.Log)
		}
	})
	for _, change := range changes {
		change(s)
	}
	s.makeCore()
	return s
}

func (s *Server) archiveConfig() archive.Config {
	return archive.Config{
		Scores:  scores.Config{Games: session.Games(), Bounds: scores.DefaultBounds},
		Store:   store.Config{Dir: s.dir, Log: s.Config.Log, Disk: func() error { return nil }},
		Persist: true,
	}
}

func (s *Server) openArchive() {
	var err error
	s.Config.Archive, err = archive.Open(s.archiveConfig())
	must(s.t, err)
}

func (s *Server) makeCore() {
	var err error
	s.Core, err = server.New(s.Config)
	must(s.t, err)
}

// Serve runs the server in the background until the test ends.
func (s *Server) Serve(doors ...server.Door) {
	ctx, stop := context.WithCancel(context.Background())
	core, stopped := s.Core, make(chan struct{})
	s.Stop = stop
	s.Stopped = stopped
	go func() {
		defer close(stopped)
		core.Serve(ctx, doors...)
	}()
	s.t.Cleanup(func() {
		stop()
		<-stopped
	})
}

// Restart stops the server, and starts another on the same store.
func (s *Server) Restart() { s.restartAfter(func() {}) }

// Restore is Restart, with a backup in place of the store.
func (s *Server) Restore(backup string) {
	s.restartAfter(func() {
		_, err := archive.Restore(s.archiveConfig(), strings.NewReader(backup))
		must(s.t, err)
	})
}

func (s *Server) restartAfter(whileStopped func()) {
	s.Stop()
	<-s.Stopped
	must(s.t, s.Config.Archive.Close())
	whileStopped()
	s.openArchive()
	s.makeCore()
	s.Serve()
}

// NowAndAfterRestart runs a check on both sides of a Restart.
func (s *Server) NowAndAfterRestart(check func()) {
	check()
	s.Restart()
	check()
}

// ForFriends lets in only the keys of these names. On a server that is already for friends, it replaces their list.
func ForFriends(names ...string) Change {
	return func(s *Server) { s.Config.Admission.AllowKeys = s.writeKeys("friends", names...) }
}

// Allow replaces the list of a server that is for friends, and reloads it.
func (s *Server) Allow(names ...string) {
	ForFriends(names...)(s)
	_, err := s.Core.Reload()
	must(s.t, err)
}

func (s *Server) writeKeys(file string, names ...string) (path string) {
	var lines []byte
	for _, name := range names {
		lines = append(lines, ssh.MarshalAuthorizedKey(sshtest.Key(name).PublicKey())...)
	}
	path = filepath.Join(s.dir, file)
	must(s.t, os.WriteFile(path, lines, 0o600))
	return path
}

// Get returns the status and the body of one of the operator's pages.
func (s *Server) Get(path string) string {
	response := httptest.NewRecorder()
	s.Core.Metrics.Handler().ServeHTTP(response, httptest.NewRequest(http.MethodGet, path, nil))
	return fmt.Sprint(response.Code, " ", response.Body)
}

// ClientCount returns how many connections are open.
func (s *Server) ClientCount() int {
	clients, _ := s.Core.Size()
	return clients
}

// VisitCount returns how many commands are running.
func (s *Server) VisitCount() int {
	_, visits := s.Core.Size()
	return visits
}

// Log can be read while the server writes to it.
type Log struct {
	mu    sync.Mutex
	lines strings.Builder
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lines.String()
}

// Clear forgets what has been logged.
func (l *Log) Clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lines.Reset()
}
