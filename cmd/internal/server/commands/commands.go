// Package commands runs the commands that print text, but for the admin's.
package commands

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/round"
)

// Runner has what the commands read and change.
type Runner struct {
	Archive *archive.Archive
	Lobby   *room.Lobby
	Gate    *admission.Gate
}

// printers are the commands that read nothing from the client.
var printers = map[command.Verb]func(*Runner, *visit.Visit, command.Command) error{
	command.Help:        (*Runner).printHelp,
	command.Whoami:      (*Runner).printWhoami,
	command.Link:        (*Runner).printLinkCode,
	command.Keys:        (*Runner).printKeys,
	command.Unlink:      (*Runner).unlink,
	command.Claim:       (*Runner).claim,
	command.Profile:     (*Runner).printProfile,
	command.News:        (*Runner).printNews,
	command.Print:       (*Runner).printBoard,
	command.Leaderboard: (*Runner).printLeaderboard,
	command.Results:     (*Runner).printDocument,
	command.Season:      (*Runner).printDocument,
}

// Run runs a command that shows no screen.
func (r *Runner) Run(v *visit.Visit, cmd command.Command) error {
	switch {
	case cmd.Verb == command.Bot:
		return r.runProgram(v, cmd.Room)
	case cmd.Verb == command.Plain:
		return r.playPlain(v, cmd)
	case cmd.Verb == command.Link && cmd.Secret != "":
		return r.enterLinkCode(v, cmd)
	}

	v.Console.DiscardInput()
	if cmd.NeedsTerminal() {
		return needsTerminal(v.Request, cmd)
	}
	return printers[cmd.Verb](r, v, cmd)
}

func (r *Runner) printHelp(v *visit.Visit, _ command.Command) error {
	return v.Print(command.HelpText(r.Archive.Scores.Games, v.Invite))
}

// needsTerminal returns the error for a screen that was asked for without a terminal.
func needsTerminal(request visit.Request, cmd command.Command) error {
	line := request.Invite.Line(strings.TrimSpace(request.Line))
	if cmd.Verb == command.Menu {
		line = strings.Replace(line, "ssh", "ssh -t", 1) // Invite.Line adds -t only if there is a command.
	}
	return fmt.Errorf("that needs a terminal. Use: %s", line)
}

func (r *Runner) printBoard(v *visit.Visit, cmd command.Command) error {
	seed := cmp.Or(cmd.Seed, round.PickSeed())
	board, err := v.Deal(r.Lobby, cmd.Rules, seed)
	if err != nil {
		return err
	}

	return v.PrintWork(func(out *bytes.Buffer) error {
		if cmd.JSON {
			return json.NewEncoder(out).Encode(board)
		}
		out.WriteString(board.Print(cmd.Solve))
		if cmd.Seed == "" {
			fmt.Fprintln(out, "seed", seed)
		}
		return nil
	})
}
