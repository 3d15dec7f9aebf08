package commands

import (
	"cmp"
	"fmt"

	"golang.org/x/time/rate"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room/round"
)

const (
	linesPerSecond = 100
	lineBurst      = 20_000 // a script may send a whole game on the largest board at once
)

var errTooManyLines = fmt.Errorf("too many lines: send at most %d at once, and then %d a second",
	lineBurst, linesPerSecond)

// playPlain plays a game by lines of text, until the game or the input ends.
func (r *Runner) playPlain(v *visit.Visit, cmd command.Command) error {
	board, err := v.Deal(r.Lobby, cmd.Rules, cmp.Or(cmd.Seed, round.PickSeed()))
	if err != nil {
		return err
	}

	var reply string
	var dialogue games.Dialogue
	err = v.Work(func() { reply, dialogue = board.(games.Talker).Talk() })
	if err != nil {
		return err
	}

	readLine := v.Lines()
	lineRate := rate.NewLimiter(linesPerSecond, lineBurst)
	over := false
	for !over {
		if err := v.Print(reply); err != nil {
			return err
		}
		line, err := readLine()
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

		err = v.Work(func() { reply, over = dialogue.Say(line) })
		if err != nil {
			return err
		}
	}
	return v.Print(reply)
}
