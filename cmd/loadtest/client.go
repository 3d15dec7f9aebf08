package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"play.example/warren/internal/sshtest"
)

const (
	// A key with no answer by then counts as unanswered, and as having taken this long.
	answerLimit = 5 * time.Second
	screenLimit = time.Minute
)

// client is one player on a 120x40 terminal. It reads everything, but emulates
// nothing: it knows a frame by a few bytes that only that frame sends.
type client struct {
	conn     *ssh.Client
	keyboard io.Writer
	received atomic.Int64
	seen     chan sighting

	mu     sync.Mutex
	sought []byte // nil for nothing, and empty for any output
}

type sighting struct {
	at   time.Time
	size int // of the read that held it
}

// connect returns once the first screen has shown the given word.
func (srv *target) connect(name, command, word string) (*client, error) {
	conn, err := ssh.Dial("tcp", srv.address, sshtest.Config(name))
	if err != nil {
		return nil, err
	}
	c := &client{conn: conn, seen: make(chan sighting, 1)}
	if srv.echo {
		word = sshtest.Greeting
	}
	c.seek(word)
	if err = c.start(command); err == nil {
		err = c.await(word)
	}
	if err != nil {
		conn.Close()
		return nil, fmt.Errorf("%s, %q: %w", name, command, err)
	}
	return c, nil
}

func (c *client) start(command string) error {
	s, err := c.conn.NewSession()
	if err != nil {
		return err
	}
	c.keyboard, _ = s.StdinPipe() // these fail only after a start
	screen, _ := s.StdoutPipe()
	go c.read(screen)
	if err := s.RequestPty("xterm-256color", 40, 120, nil); err != nil {
		return err
	}
	return s.Start(command)
}

func (c *client) read(screen io.Reader) {
	defer close(c.seen)
	for buf := make([]byte, 32<<10); ; {
		n, err := screen.Read(buf)
		if err != nil {
			return
		}
		c.received.Add(int64(n))
		c.mu.Lock()
		if c.sought != nil && bytes.Contains(buf[:n], c.sought) {
			c.sought = nil
			c.seen <- sighting{time.Now(), n}
		}
		c.mu.Unlock()
	}
}

func (c *client) seek(sign string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case <-c.seen: // an answer that came too late
	default:
	}
	c.sought = append([]byte{}, sign...)
}

func (c *client) await(sign string) error {
	if _, ok := c.wait(screenLimit); !ok {
		return fmt.Errorf("never saw %q", sign)
	}
	return nil
}

func (c *client) wait(limit time.Duration) (s sighting, ok bool) {
	select {
	case s, ok = <-c.seen:
	case <-time.After(limit):
	}
	return s, ok
}

func (c *client) press(key string) { _, _ = io.WriteString(c.keyboard, key) } // a lost key goes unanswered

// stroke is a key, and the sign of the frame that answers it: "" for any.
type stroke struct{ key, sign string }

// play presses next(0), next(1)... at a steady rate, until next has no key or ctx
// ends. A key that is held up by the one before is timed from when it was due.
func (c *client) play(ctx context.Context, rate float64, next func(int) stroke, tally *tally) {
	gap := time.Duration(float64(time.Second) / rate)
	due := time.Now().Add(rand.N(gap))
	for i := 0; ctx.Err() == nil; i, due = i+1, due.Add(gap*3/4+rand.N(gap/2)) {
		s := next(i)
		if s.key == "" {
			return
		}
		began := due
		if wait := time.Until(due); wait > 0 {
			time.Sleep(wait)
			began = time.Now()
		}
		c.seek(s.sign)
		c.press(s.key)
		if seen, ok := c.wait(answerLimit); ok {
			tally.add(seen.at.Sub(began), s.sign != "", seen.size)
		} else if ctx.Err() == nil {
			tally.miss()
		}
	}
}
