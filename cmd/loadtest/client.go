package main

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

const (
	terminalName   = "xterm-256color"
	terminalWidth  = 120
	terminalHeight = 40

	// screenTimeout is how long a new screen may take to appear.
	screenTimeout = time.Minute

	// The server's first frame asks about the terminal. The answers are those of a dark one with UTF-8.
	lastQuestion    = "\x1b[6n"
	terminalAnswers = "\x1b]11;rgb:0000/0000/0000\a\x1b[2;2R"
)

// A marker is a few bytes by which a client recognises a frame, since no other frame sends them.
type marker string

const (
	anyOutput       marker = ""
	menuMarker      marker = "Leaderboard"
	roomMarker      marker = "friend"
	mazeMarker      marker = "[]" // the exit
	stepMarker      marker = "@"
	minefieldMarker marker = "flag"
	cursorMarker    marker = "]"           // the right edge of a minefield's cursor
	leavingMarker   marker = "\x1b[?1049l" // it ends the alternate screen
)

// client is one connection with a terminal. It reads all its output, but emulates
// nothing: it only looks for one marker at a time.
type client struct {
	hangUp        func()
	keyboard      io.Writer
	bytesReceived atomic.Int64
	sightings     chan sighting // closed when the output ends

	mu        sync.Mutex
	expecting bool
	expected  []byte
}

// sighting is the arrival of an expected marker.
type sighting struct {
	at    time.Time
	bytes int // the size of the read that held it
}

// connect runs a command as the named player, and returns once its first screen has appeared.
func (server *target) connect(name, command string, firstScreen marker) (*client, error) {
	if server.isEcho {
		firstScreen = sshtest.Greeting
	}

	c := &client{hangUp: func() {}, sightings: make(chan sighting, 1)}
	c.expect(firstScreen)
	start := (*client).start
	if server.openSSH != nil {
		start = server.openSSH.start
	}
	err := start(c, server.address, name, command)
	if err == nil {
		err = c.awaitScreen(firstScreen)
	}
	if err != nil {
		c.hangUp()
		return nil, fmt.Errorf("%s, %q: %w", name, command, err)
	}
	return c, nil
}

func (c *client) start(address, name, command string) error {
	conn, err := ssh.Dial("tcp", address, sshtest.Config(name))
	if err != nil {
		return err
	}
	c.hangUp = func() { conn.Close() }

	session, err := conn.NewSession()
	if err != nil {
		return err
	}
	c.keyboard, err = session.StdinPipe()
	if err != nil {
		return err
	}
	output, err := session.StdoutPipe()
	if err != nil {
		return err
	}
	go c.readAll(output)

	if err := session.RequestPty(terminalName, terminalHeight, terminalWidth, nil); err != nil {
		return err
	}
	return session.Start(command)
}

func (c *client) readAll(output io.Reader) {
	defer close(c.sightings)
	buffer := make([]byte, 32<<10)
	for {
		n, err := output.Read(buffer)
		if err != nil {
			return
		}
		c.bytesReceived.Add(int64(n))
		if bytes.Contains(buffer[:n], []byte(lastQuestion)) {
			c.press(terminalAnswers)
		}
		c.search(buffer[:n])
	}
}

func (c *client) search(received []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.expecting && bytes.Contains(received, c.expected) {
		c.expecting = false
		c.sightings <- sighting{at: time.Now(), bytes: len(received)}
	}
}

// expect starts the search for a marker. Call it before pressing the key that brings the marker.
func (c *client) expect(m marker) {
	c.mu.Lock()
	defer c.mu.Unlock()

	// Drop any sighting that came after its wait had timed out.
	select {
	case <-c.sightings:
	default:
	}
	c.expecting = true
	c.expected = []byte(m)
}

// await waits for the expected marker. It reports false after the timeout, or if the output has ended.
func (c *client) await(timeout time.Duration) (sighting, bool) {
	select {
	case seen, open := <-c.sightings:
		return seen, open
	case <-time.After(timeout):
		return sighting{}, false
	}
}

// awaitScreen waits for the expected marker, which is passed again only for the error.
func (c *client) awaitScreen(expected marker) error {
	if _, seen := c.await(screenTimeout); !seen {
		return fmt.Errorf("never saw %q", expected)
	}
	return nil
}

// press ignores errors, because a key that is lost counts as unanswered.
func (c *client) press(key string) {
	_, _ = io.WriteString(c.keyboard, key)
}
