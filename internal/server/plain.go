package server

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"time"

	xterm "golang.org/x/term"
	"golang.org/x/time/rate"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
)

const (
	maxLine = 256
	// A script may send a whole game on the largest board at once.
	linesPerSecond, lineBurst = 100, 20_000
)

// playPlain holds a dialogue until the game or the input ends.
func (s *Server) playPlain(v *visit, c command.Command) error {
	board, err := s.lobby.Deal(v.conn.origin, c.Rules, cmp.Or(c.Seed, room.PickSeed()))
	if err != nil {
		return err
	}
	reply, dialogue := board.(games.Talker).Talk()
	life, read := v.channel.life, lineReader(v)
	pace, patience := rate.NewLimiter(linesPerSecond, lineBurst), cmp.Or(s.IdleTimeout, math.MaxInt64)
	notice := min(time.Minute, patience/2)
	for over := false; ; {
		if err := v.print(reply); err != nil || over {
			return err
		}
		var line string
		done := make(chan error, 1)
		go func() { // it ends with the channel at the latest
			var err error
			line, err = read()
			done <- err
		}()
		if err = await(life, done, patience-notice); errors.Is(err, errIdle) {
			_ = v.print(fmt.Sprintf("Still there? Type a move within %.0f s to stay.\n", notice.Seconds()))
			err = await(life, done, notice)
		}
		if err != nil {
			return err
		}
		if line != "" && !pace.Allow() { // the LF of a CRLF is an empty line
			return fmt.Errorf("too many lines: send at most %d at once, and then %d a second", lineBurst, linesPerSecond)
		}
		reply, over = dialogue.Say(line)
	}
}

var errIdle = errors.New("disconnected for being idle")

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

// lineReader edits and echoes for a client with a terminal, which has left that to us.
func lineReader(v *visit) func() (string, error) {
	if _, _, terminal := v.Pty(); terminal {
		return xterm.NewTerminal(struct {
			io.Reader
			io.Writer
		}{v, v.channel.watch(v.Session)}, "").ReadLine
	}
	in := bufio.NewReaderSize(v, maxLine)
	return func() (string, error) {
		var line []byte
		b, err := in.ReadByte()
		for ; err == nil && b != '\n' && b != '\r'; b, err = in.ReadByte() {
			if len(line) <= maxLine {
				line = append(line, b)
			}
		}
		switch {
		case len(line) > maxLine:
			return "(too long)", nil // which is no move in any game
		case len(line) > 0:
			return string(line), nil
		}
		return "", err
	}
}
