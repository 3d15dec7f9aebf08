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

const (
	linesPerSecond = 100
	lineBurst      = 20_000 // a script may send a whole game on the largest board at once
)

var (
	errIdle = errors.New("disconnected for being idle")

	errTooManyLines = fmt.Errorf("too many lines: send at most %d at once, and then %d a second",
		lineBurst, linesPerSecond)
)

// playPlain plays a game by lines of text, until the game or the input ends.
func (s *Server) playPlain(v *visit, cmd command.Command) error {
	board, err := s.deal(v, cmd.Rules, cmp.Or(cmd.Seed, room.PickSeed()))
	if err != nil {
		return err
	}

	var reply string
	var dialogue games.Dialogue
	err = v.work(func() { reply, dialogue = board.(games.Talker).Talk() })
	if err != nil {
		return err
	}

	readLine := lineReader(v)
	lineRate := rate.NewLimiter(linesPerSecond, lineBurst)
	over := false
	for !over {
		if err := v.print(reply); err != nil {
			return err
		}
		line, err := s.awaitLine(v, readLine)
		if err != nil {
			return err
		}

		// Empty lines are not counted, because the LF of each CRLF reads as one.
		if line != "" {
			allowed := lineRate.Allow()
			if !allowed {
				return errTooManyLines
			}
		}

		err = v.work(func() { reply, over = dialogue.Say(line) })
		if err != nil {
			return err
		}
	}
	return v.print(reply)
}

type lineResult struct {
	line string
	err  error
}

// awaitLine reads a line, and warns an idle player before it gives up.
func (s *Server) awaitLine(v *visit, readLine func() (string, error)) (string, error) {
	result := make(chan lineResult, 1)
	go func() { // the read ends when the door closes the console, if not before
		line, err := readLine()
		result <- lineResult{line: line, err: err}
	}()

	timeout := cmp.Or(s.config.IdleTimeout, math.MaxInt64) // 0 means no limit.
	notice := min(time.Minute, timeout/2)
	line, err := receiveLine(v.ctx, result, timeout-notice)
	if !errors.Is(err, errIdle) {
		return line, err
	}

	_ = v.print(fmt.Sprintf("Still there? Type a move within %.0f s to stay.\n", notice.Seconds()))
	return receiveLine(v.ctx, result, notice)
}

func receiveLine(ctx context.Context, result <-chan lineResult, timeout time.Duration) (string, error) {
	select {
	case read := <-result:
		return read.line, read.err
	case <-ctx.Done():
		return "", context.Cause(ctx)
	case <-time.After(timeout):
		return "", errIdle
	}
}
