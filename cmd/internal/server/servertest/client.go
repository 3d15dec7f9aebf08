package servertest

import (
	"context"
	"io"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/sshtest"
	"play.example/warren/keys"
)

// Loopback is where people come from, unless a test says otherwise. It is also where a real door's do.
const Loopback = "127.0.0.1"

var invite = command.Address{Host: "play.example", Port: 2222}

// CredentialOf returns what a device proves. A device is named in one of these ways:
//
//	ana          the login ana, with the key of that name
//	ana@laptop   the login ana, with the key of laptop
//	~ana         a guest
//	web:phone    a browser
func CredentialOf(device string) keys.Credential {
	if login, isGuest := strings.CutPrefix(device, "~"); isGuest {
		return keys.Identify(nil, login)
	}
	if token, isBrowser := strings.CutPrefix(device, "web:"); isBrowser {
		return keys.IdentifyBrowser(token)
	}
	login, key, hasOtherKey := strings.Cut(device, "@")
	if !hasOtherKey {
		key = login
	}
	return keys.Identify(sshtest.Key(key).PublicKey(), login)
}

// KeyOf returns the fingerprint of a device.
func KeyOf(device string) string { return string(CredentialOf(device).Key) }

// Client is one connection. It is the door's visit.Conn too.
type Client struct {
	*server.Client
	// Dead makes it fail the server's next check, as one whose network has gone does.
	Dead atomic.Bool

	server  *Server
	ctx     context.Context
	hangUp  context.CancelCauseFunc
	running sync.WaitGroup
	closed  sync.Once
}

// DialFrom connects from an address, unless the server refuses.
func (s *Server) DialFrom(address string, credential keys.Credential) (*Client, error) {
	c := &Client{server: s}
	c.ctx, c.hangUp = context.WithCancelCause(context.Background())

	var err error
	if c.Client, err = s.Core.Connect(c); err != nil {
		return nil, err
	}
	s.t.Cleanup(c.Close)
	if err := c.Admit(netip.MustParseAddr(address)); err != nil {
		c.Close()
		return nil, err
	}
	c.Identify(credential)
	return c, nil
}

// DialAs connects with a credential.
func (s *Server) DialAs(credential keys.Credential) *Client {
	s.t.Helper()
	c, err := s.DialFrom(Loopback, credential)
	must(s.t, err)
	return c
}

// Dial connects a device.
func (s *Server) Dial(device string) *Client {
	s.t.Helper()
	return s.DialAs(CredentialOf(device))
}

// Connect dials, and runs a command on a terminal.
func (s *Server) Connect(device, line string) *Terminal {
	s.t.Helper()
	return s.Dial(device).Open(line)
}

// Close drops the connection, and returns once the server has let go of it.
func (c *Client) Close() {
	c.hangUp(io.EOF)
	c.running.Wait()
	c.closed.Do(c.Disconnect)
}

// CloseSoon implements visit.Conn.
func (c *Client) CloseSoon() { go c.Close() }

// DropIfDead implements visit.Conn.
func (c *Client) DropIfDead() bool {
	if !c.Dead.Load() {
		return false
	}
	c.Close()
	return true
}

// Run runs a command without a terminal.
func (c *Client) Run(line string, input ...string) sshtest.Output {
	var stdout, stderr strings.Builder
	stdin := strings.NewReader(strings.Join(input, ""))
	ending := <-c.start(line, &console{Reader: stdin, Writer: &stdout, last: &stderr})
	return sshtest.Output{Stdout: stdout.String(), Stderr: stderr.String(), Status: statusOf(ending)}
}

// Stream starts a command without a terminal, and does not wait for it.
func (c *Client) Stream(line string, in io.Reader, out io.Writer) {
	c.start(line, &console{Reader: in, Writer: out, last: io.Discard})
}

func (c *Client) start(line string, con *console) <-chan server.Ending {
	ended := make(chan server.Ending, 1)
	c.running.Go(func() { ended <- c.Client.Run(c.ctx, visit.Request{Line: line, Invite: invite, Console: con}) })
	return ended
}

func statusOf(ending server.Ending) int {
	if ending.Succeeded {
		return 0
	}
	return 1
}

// Terminal is an emulator that shows one command.
type Terminal struct {
	*sshtest.Terminal
	Client *Client
	// Ending is set by the time that Exit returns.
	Ending server.Ending
}

// Open runs a command, or the menu, on an 80x24 terminal with 256 colours.
func (c *Client) Open(line string) *Terminal {
	ctx, unplug := context.WithCancel(c.ctx)
	typed := newKeyboard(ctx)
	terminal := &Terminal{Terminal: sshtest.NewTerminal(c.server.t, typed, columns, rows), Client: c}
	terminal.Behave(c.server.Terminals)

	text := cooked{out: terminal}
	ended := c.start(line, &console{Reader: typed, Writer: text, last: text, screen: terminal})
	go func() {
		defer unplug()
		terminal.Ending = <-ended
		terminal.Ended(statusOf(terminal.Ending))
	}()
	return terminal
}

// OpenUnseen is Open for a screen that nobody looks at, which saves emulating it.
func (c *Client) OpenUnseen(line string) {
	c.start(line, &console{Reader: newKeyboard(c.ctx), Writer: io.Discard, last: io.Discard, screen: io.Discard})
}
