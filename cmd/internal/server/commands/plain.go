package commands

import (
	"cmp"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room/round"
)

// playPlain plays a game by lines of text, until the game or the input ends. The budget paces a flood of them.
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
	for over := false; !over; {
		if err := v.Print(reply); err != nil {
			return err
		}
		line, err := readLine()
		if err != nil {
			return err
		}

		line = games.Tidy(line)
		if games.IsQuit(line) {
			return nil
		}
		reply = ""
		if line != "" {
			err = v.Work(func() { reply, over = dialogue.Say(line) })
		}
		if err != nil {
			return err
		}
	}
	return v.Print(reply)
}
