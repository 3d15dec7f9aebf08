// Package sshtest visits a Warren server as a player would: over real SSH, into a
// terminal emulator. Everything waits for the screen, and nothing for the clock.
package sshtest

import (
	"bytes"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"time"

	"golang.org/x/crypto/ssh"
)

// Patience is the timeout of every wait.
const Patience = 30 * time.Second

// T is the part of testing.TB that a visit needs.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
}

// Must stops the visit on an error.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// PrivateKey returns the same key for the same name. It is for tests alone.
func PrivateKey(name string) ed25519.PrivateKey {
	seed := sha256.Sum256([]byte(name))
	return ed25519.NewKeyFromSeed(seed[:])
}

// Key is PrivateKey, for SSH.
func Key(name string) ssh.Signer {
	signer, _ := ssh.NewSignerFromKey(PrivateKey(name)) // this cannot fail for an ed25519 key
	return signer
}

// Config logs in as a name with its Key, or as "~name" with no key.
func Config(name string) *ssh.ClientConfig {
	login, guest := strings.CutPrefix(name, "~")
	var methods []ssh.AuthMethod
	if !guest {
		methods = append(methods, ssh.PublicKeys(Key(name)))
	}
	methods = append(methods, ssh.KeyboardInteractive(refuseQuestions))

	return &ssh.ClientConfig{
		User:            login,
		Auth:            methods,
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		Timeout:         Patience,
	}
}

// refuseQuestions fails the login, because the server must let guests in without a prompt.
func refuseQuestions(_, _ string, questions []string, _ []bool) ([]string, error) {
	return nil, errors.New("a guest was asked: " + strings.Join(questions, ", "))
}

// Client is one connection.
type Client struct {
	*ssh.Client
	// Behaviour is given to each terminal that is opened.
	Behaviour Behaviour

	t T
}

// Dial connects as Config(name) describes.
func Dial(t T, address, name string) *Client {
	t.Helper()
	socket, err := net.Dial("tcp", address)
	Must(t, err)
	c, err := Over(t, socket, Config(name))
	Must(t, err)
	return c
}

// Over connects through a socket of the caller's.
func Over(t T, socket net.Conn, config *ssh.ClientConfig) (*Client, error) {
	t.Cleanup(func() { socket.Close() })
	conn, channels, requests, err := ssh.NewClientConn(socket, "", config)
	if err != nil {
		return nil, err
	}
	return &Client{Client: ssh.NewClient(conn, channels, requests), t: t}, nil
}

// Output is what a command without a terminal gave.
type Output struct {
	Stdout, Stderr string
	Status         int // -1 if the connection ended first
}

// Run runs a command without a terminal.
func (c *Client) Run(command string, input ...string) Output {
	c.t.Helper()
	s, err := c.NewSession()
	Must(c.t, err)
	defer s.Close()

	var stdout, stderr bytes.Buffer
	s.Stdin = strings.NewReader(strings.Join(input, ""))
	s.Stdout = &stdout
	s.Stderr = &stderr
	status := exitStatus(s.Run(command))
	return Output{Stdout: stdout.String(), Stderr: stderr.String(), Status: status}
}

func exitStatus(err error) int {
	// An EOF means that the command succeeded without reading all its input.
	if err == nil || errors.Is(err, io.EOF) {
		return 0
	}
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	return -1
}

// Open runs a command, or the menu, on an 80x24 terminal with 256 colours.
func (c *Client) Open(command string) *Terminal {
	c.t.Helper()
	return c.OpenOn(command, "xterm-256color", 80, 24)
}

// OpenOn runs a command on a terminal of the given kind and size.
// Each of env is a variable, as NAME=VALUE.
func (c *Client) OpenOn(command, kind string, width, height int, env ...string) *Terminal {
	c.t.Helper()
	s, err := c.NewSession()
	Must(c.t, err)
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		Must(c.t, s.Setenv(name, value))
	}
	Must(c.t, s.RequestPty(kind, height, width, nil))
	keyboard, err := s.StdinPipe()
	Must(c.t, err)

	// A test may claim any size, even none, but the emulator needs a sensible one.
	emulatedWidth := min(max(width, 80), 400)
	emulatedHeight := min(max(height, 24), 200)
	term := NewTerminal(c.t, keyboard, emulatedWidth, emulatedHeight)
	term.Behave(c.Behaviour)
	term.keptToASCII = kind == "linux" || slices.Contains(env, "WARREN_GLYPHS=ascii")
	term.Client = c
	term.Session = s
	s.Stdout = term
	s.Stderr = term

	if command == "" {
		Must(c.t, s.Shell())
	} else {
		Must(c.t, s.Start(command))
	}
	go func() { term.Ended(exitStatus(s.Wait())) }()
	return term
}
