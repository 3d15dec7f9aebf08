package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"golang.org/x/time/rate"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
)

// A script may send a whole game on the largest board at once.
const linesPerSecond, lineBurst = 100, 20_000

var errIdle = errors.New("disconnected for being idle")

// playPlain holds a dialogue until the game or the input ends.
func (s *Server) playPlain(v *visit, c command.Command) error {
	board, err := s.deal(v, c.Rules, cmp.Or(c.Seed, room.PickSeed()))
	if err != nil {
		return err
	}
	var reply string
	var dialogue games.Dialogue
	if err := v.work(func() { reply, dialogue = board.(games.Talker).Talk() }); err != nil {
		return err
	}

	read := lineReader(v)
	pace := rate.NewLimiter(linesPerSecond, lineBurst)
	for over := false; !over; {
		if err := v.print(reply); err != nil {
			return err
		}
		line, err := s.awaitLine(v, read)
		if err != nil {
			return err
		}
		if line != "" && !pace.Allow() { // the LF of a CRLF is an empty line
			return fmt.Errorf("too many lines: send at most %d at once, and then %d a second",
				lineBurst, linesPerSecond)
		}
		if err := v.work(func() { reply, over = dialogue.Say(line) }); err != nil {
			return err
		}
	}
	return v.print(reply)
}

// awaitLine reads a line, and warns an idle player before it gives up.
func (s *Server) awaitLine(v *visit, read func() (string, error)) (string, error) {
	var line string
	done := make(chan error, 1)
	go func() { // it ends with the channel at the latest
		var err error
		line, err = read()
		done <- err
	}()

	timeout := cmp.Or(s.IdleTimeout, math.MaxInt64)
	notice := min(time.Minute, timeout/2)
	err := await(v.channel.life, done, timeout-notice)
	if errors.Is(err, errIdle) {
		_ = v.print(fmt.Sprintf("Still there? Type a move within %.0f s to stay.\n", notice.Seconds()))
		err = await(v.channel.life, done, notice)
	}
	if err != nil {
		return "", err
	}
	return line, nil
}

func await(life context.Context, done <-chan error, limit time.Duration) error {
	select {
	case err := <-done:
		return err
	case <-life.Done():
		return context.Cause(life)
	case <-time.After(limit):
		return errIdle
	}
}
