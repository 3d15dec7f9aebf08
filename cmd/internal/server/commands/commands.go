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

// Run runs a command that shows no screen.
func (r *Runner) Run(v *visit.Visit, cmd command.Command) error {
	// These three read what the client types.
	if cmd.Verb == command.Bot {
		return r.runProgram(v, cmd.Room)
	}
	if cmd.Verb == command.Plain {
		return r.playPlain(v, cmd)
	}
	if cmd.Verb == command.Link && cmd.Secret != "" {
		return r.enterLinkCode(v, cmd)
	}

	v.Console.DiscardInput()
	if cmd.NeedsTerminal() {
		return needsTerminal(v.Request, cmd)
	}
	switch cmd.Verb {
	case command.Help:
		return v.Print(command.HelpText(r.Archive.Scores.Games, v.Invite))
	case command.Whoami:
		return r.printWhoami(v, cmd)
	case command.Link:
		return r.printLinkCode(v, cmd)
	case command.Keys:
		return r.printKeys(v, cmd)
	case command.Unlink:
		return r.unlink(v, cmd.Fingerprint)
	case command.Claim:
		return r.claim(v, cmd.Secret)
	case command.Profile:
		return r.printProfile(v, cmd)
	case command.News:
		return r.printNews(v, cmd)
	case command.Print:
		return r.printBoard(v, cmd)
	case command.Leaderboard:
		return r.printLeaderboard(v, cmd)
	case command.Results, command.Season:
		return r.printDocument(v, cmd)
	default:
		return fmt.Errorf("%s cannot be printed as text", cmd.Verb)
	}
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
