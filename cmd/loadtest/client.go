package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"sync"
	"sync/atomic"
	"time"
)

const (
	screenWidth  = 120
	screenHeight = 40

	// screenTimeout is how long a new screen may take to appear.
	screenTimeout = time.Minute
)

// A marker is a few bytes by which a client recognises a screen, since no other sends them.
type marker string

const (
	anyOutput       marker = ""
	menuMarker      marker = "Leaderboard"
	roomMarker      marker = "friend"
	newHostMarker   marker = "now the"
	mazeMarker      marker = "[]" // the exit
	minefieldMarker marker = "flag"
)

// client is one connection with a screen. It reads all its output, but keeps no picture of it.
type client struct {
	hangUp        func()
	press         func(key string) // it ignores errors, because a key that is lost counts as unanswered
	onRelay       bool
	bytesReceived atomic.Int64
	sighted       chan struct{} // signalled when what was expected has come, and closed when the output ends

	mu       sync.Mutex
	expected func(sight) bool // nil if nothing is
	cursor   image.Point
	own      byte            // the letter of its player
	trails   map[byte]*trail // by their players' letters
}

// A dialFunc connects a client as the named player, and runs a command.
type dialFunc func(c *client, name, command string) error

// connect runs a command as the named player, and returns once its first screen has appeared.
func (server *target) connect(name, command string, firstScreen marker) (*client, error) {
	return server.connectBy(server.dial, name, command, firstScreen)
}

func (server *target) connectBy(dial dialFunc, name, command string, firstScreen marker) (*client, error) {
	c := &client{hangUp: func() {}, onRelay: server.isRelay, sighted: make(chan struct{}, 1), trails: map[byte]*trail{}}
	c.expect(firstScreen)
	err := dial(c, name, command)
	if err == nil {
		err = c.await()
	}
	if err != nil {
		c.hangUp()
		return nil, fmt.Errorf("%s, %q, looking for %q: %w", name, command, firstScreen, err)
	}
	return c, nil
}

// see takes in what has arrived at a time.
func (c *client) see(s sight, now time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.expected != nil && c.expected(s) {
		c.expected = nil
		notify(c.sighted)
	}
	c.cursor = s.cursor

	if own := c.trails[c.own]; own != nil && !c.onRelay {
		own.see(s.cursor, now)
	}
	for _, drawn := range s.letters {
		switch t := c.trails[drawn.glyph]; {
		case t == nil:
		case c.onRelay:
			t.seeNext(now)
		case drawn.glyph != c.own:
			t.see(drawn.place, now) // A letter in the standings is at no step's place.
		}
	}
}

// needsCells reports whether the client is looking for more than its cursor.
func (c *client) needsCells() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.expected != nil || len(c.trails) > 1
}

// follow has the client time the steps of the player with a letter, who is now at a place.
func (c *client) follow(letter byte, start image.Point, times *tally) *trail {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.trails[letter] = newTrail(start, times)
	return c.trails[letter]
}

// followOwn is follow for the client's own player, who is where the cursor is.
func (c *client) followOwn(letter byte, times *tally) *trail {
	c.mu.Lock()
	c.own = letter
	c.mu.Unlock()
	return c.follow(letter, c.place(), times)
}

// place returns where the cursor is.
func (c *client) place() image.Point {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.cursor
}

// expect starts the search for a screen with a marker. Call it before pressing the key that brings the marker.
// A new screen can come in pieces, and the search ends with the last, which puts the cursor in its place.
func (c *client) expect(m marker) {
	var seen []byte
	c.expectThat(func(s sight) bool {
		if c.onRelay {
			return true // It has only its greeting to show.
		}
		ended := len(seen) + s.ended
		seen = append(seen, s.text...)
		return s.ended > 0 && bytes.Contains(seen[:ended], []byte(m))
	})
}

func (c *client) expectThat(isExpected func(sight) bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expected = isExpected
}

// await waits for what is expected.
func (c *client) await() error {
	select {
	case _, open := <-c.sighted:
		if !open {
			return errors.New("the connection ended")
		}
		return nil
	case <-time.After(screenTimeout):
		return errors.New("it never appeared")
	}
}

// quit leaves as a player at a terminal does, and waits until the server has ended the visit.
func (c *client) quit() {
	defer c.hangUp()
	c.press("\x03")
	_ = c.await() // Nothing is expected, so this waits for the end of the output.
}
