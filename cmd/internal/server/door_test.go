package server

import (
	"context"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"charm.land/log/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/latency"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/term"
	"play.example/warren/keys"
	"play.example/warren/session"
)

func newServer(t *testing.T, config Config) *Server {
	t.Helper()
	config.Log = log.New(io.Discard)

	var err error
	config.Scores, err = scores.Open(scores.Config{
		Games:  session.Games(),
		Bounds: scores.DefaultBounds,
		Log:    config.Log,
	})
	if err != nil {
		t.Fatal(err)
	}
	s, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// fakeDoor takes no connections by itself. Tests make them with connect.
type fakeDoor struct{ stopped bool }

func (d *fakeDoor) Serve(ctx context.Context) {
	<-ctx.Done()
	d.stopped = true
}

// fakeConn is a connection whose client always answers.
type fakeConn struct{ toldToClose atomic.Bool }

func (*fakeConn) DropIfDead() bool { return false }
func (c *fakeConn) CloseSoon()     { c.toldToClose.Store(true) }

// fakeConsole keeps what it is sent, and has no input. Its screens draw nothing, and run until they are ended.
type fakeConsole struct {
	strings.Builder
	hasTerminal bool
	lastWords   string
}

func (*fakeConsole) Read([]byte) (int, error) { return 0, io.EOF }
func (*fakeConsole) DiscardInput()            {}

func (*fakeConsole) Delay() *latency.Gauge { return nil }

func (c *fakeConsole) Terminal() (colorprofile.Profile, bool) {
	return colorprofile.ANSI256, c.hasTerminal
}

func (*fakeConsole) Show(ctx context.Context, _ term.Model, _ *budget.Account) error {
	<-ctx.Done()
	return context.Cause(ctx)
}

func (c *fakeConsole) SayLast(words string) error {
	c.lastWords += words
	return nil
}

var guestAna = keys.Identify(nil, "ana")

// connect does what a door does for a new connection, and returns the server's refusal if there is one.
func connect(t *testing.T, s *Server, conn Conn, identity keys.Player) (*Client, error) {
	t.Helper()
	client, err := s.Connect(conn)
	if err != nil {
		t.Fatal(err)
	}
	if err := client.Admit(school.Addr()); err != nil {
		client.Disconnect()
		return nil, err
	}
	client.Identify(identity)
	return client, nil
}

func mustConnect(t *testing.T, s *Server, conn Conn, identity keys.Player) *Client {
	t.Helper()
	client, err := connect(t, s, conn, identity)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

// runText runs one command on a connection of its own.
func runText(t *testing.T, s *Server, identity keys.Player, line string) (console *fakeConsole, succeeded bool) {
	t.Helper()
	client := mustConnect(t, s, new(fakeConn), identity)
	defer client.Disconnect()

	console = new(fakeConsole)
	succeeded = client.Run(t.Context(), Request{Line: line, Console: console})
	return console, succeeded
}

func TestATextCommandRunsThroughAnyDoor(t *testing.T) {
	console, succeeded := runText(t, newServer(t, Config{}), guestAna, "whoami")
	if !succeeded || !strings.HasPrefix(console.String(), "~ana, a guest") {
		t.Errorf("succeeded: %t, with %q and then %q", succeeded, console, console.lastWords)
	}
}

func TestAFullServerRefusesThroughAnyDoor(t *testing.T) {
	s := newServer(t, Config{MaxSessions: 1})
	first := mustConnect(t, s, new(fakeConn), guestAna)
	defer first.Disconnect()

	_, err := connect(t, s, new(fakeConn), guestAna)
	if !errors.Is(err, refusedFull) {
		t.Errorf("the second client got %v", err)
	}
}

// listKey writes a key file with one key, and returns its path and the key's fingerprint.
func listKey(t *testing.T) (string, keys.Fingerprint) {
	t.Helper()
	const line = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAB"
	path := filepath.Join(t.TempDir(), "keys")
	if err := os.WriteFile(path, []byte(line), 0o600); err != nil {
		t.Fatal(err)
	}

	list, err := keys.ReadList(path)
	if err != nil {
		t.Fatal(err)
	}
	return path, slices.Collect(maps.Keys(list))[0]
}

func TestTheKeyListsGoByTheProvenKey(t *testing.T) {
	path, listed := listKey(t)
	player := keys.Player{ID: "ana", Key: listed, Login: "ana"}
	other := keys.Player{ID: "ana", Key: "SHA256:other", Login: "ana"}

	for _, test := range []struct {
		config  Config
		line    string
		refusal string
	}{
		{config: Config{AdminKeys: path}, line: "admin who", refusal: "--admin-keys"},
		{config: Config{AllowKeys: path}, line: "whoami", refusal: "friends only"},
	} {
		s := newServer(t, test.config)
		if console, ok := runText(t, s, player, test.line); !ok {
			t.Errorf("%s with the listed key: %s", test.line, console.lastWords)
		}
		console, _ := runText(t, s, other, test.line)
		if !strings.Contains(console.lastWords, test.refusal) {
			t.Errorf("%s with the player's other key: %q", test.line, console.lastWords)
		}
	}
}

func TestShutdownStopsEveryDoor(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()

	var first, second fakeDoor
	newServer(t, Config{}).Serve(ctx, &first, &second)
	if !first.stopped || !second.stopped {
		t.Errorf("the first stopped: %t; the second: %t", first.stopped, second.stopped)
	}
}

func TestShutdownEndsAScreenAndItsConnectionThroughAnyDoor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newServer(t, Config{})
		conn := new(fakeConn)
		console := &fakeConsole{hasTerminal: true}
		client := mustConnect(t, s, conn, guestAna)
		go client.Run(t.Context(), Request{Console: console})
		synctest.Wait()

		ctx, stop := context.WithCancel(t.Context())
		stop()
		go s.Serve(ctx, new(fakeDoor))
		synctest.Wait()
		defer client.Disconnect()

		if !strings.Contains(console.lastWords, "shutting down") || !conn.toldToClose.Load() {
			t.Errorf("the last words were %q; told to close: %t", console.lastWords, conn.toldToClose.Load())
		}
	})
}
