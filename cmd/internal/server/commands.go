package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
)

// runTextCommand runs a command that shows no screen.
func (s *Server) runTextCommand(v *visit, cmd command.Command) error {
	// These two read what the client types.
	if cmd.Verb == command.Plain {
		return s.playPlain(v, cmd)
	}
	if cmd.Verb == command.Link && cmd.Secret != "" {
		return s.enterLinkCode(v, cmd)
	}

	v.request.Console.DiscardInput()
	if cmd.NeedsTerminal() {
		return needsTerminal(v.request, cmd)
	}
	switch cmd.Verb {
	case command.Help:
		return v.print(command.HelpText(s.config.Scores.Games, v.request.Invite))
	case command.Whoami:
		return s.printWhoami(v, cmd)
	case command.Link:
		return s.printLinkCode(v, cmd)
	case command.Keys:
		return s.printKeys(v, cmd)
	case command.Unlink:
		return s.unlink(v, cmd.Fingerprint)
	case command.Claim:
		return s.claim(v, cmd.Secret)
	case command.Profile:
		return s.printProfile(v, cmd)
	case command.Print:
		return s.printBoard(v, cmd)
	case command.Admin:
		return s.runAdmin(v, cmd.Rest)
	case command.Leaderboard:
		return s.printLeaderboard(v, cmd)
	case command.Results:
		return s.printResults(v, cmd)
	default:
		return fmt.Errorf("%s cannot be printed as text", cmd.Verb)
	}
}

// needsTerminal returns the error for a screen that was asked for without a terminal.
func needsTerminal(request Request, cmd command.Command) error {
	line := request.Invite.Line(strings.TrimSpace(request.Line))
	if cmd.Verb == command.Menu {
		line = strings.Replace(line, "ssh", "ssh -t", 1) // Invite.Line adds -t only if there is a command.
	}
	return fmt.Errorf("that needs a terminal. Use: %s", line)
}

func (s *Server) printBoard(v *visit, cmd command.Command) error {
	seed := cmp.Or(cmd.Seed, room.PickSeed())
	board, err := s.deal(v, cmd.Rules, seed)
	if err != nil {
		return err
	}

	return v.printWork(func(out *bytes.Buffer) error {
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

func (s *Server) printResults(v *visit, cmd command.Command) error {
	return v.printWork(func(out *bytes.Buffer) error {
		results, err := s.lobby.Report(v.client.origin, cmd.Room)
		switch {
		case err != nil:
			return err
		case cmd.JSON:
			return results.WriteJSON(out)
		case cmd.CSV:
			return results.WriteCSV(out)
		case cmd.Markdown:
			return results.WriteMarkdown(out)
		default:
			return results.WriteTable(out)
		}
	})
}
