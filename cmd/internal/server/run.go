package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/term"
	"play.example/warren/internal/text"
)

var errInternal = errors.New("something went wrong in the server, so this session has ended. Sorry")

// Run runs one command of an admitted and identified client, and reports whether it
// succeeded. If not, the client has been told why. When the client leaves, the door
// must end ctx with the cause io.EOF, and fail the console's reads and writes.
func (c *Client) Run(ctx context.Context, request Request) (succeeded bool) {
	s := c.server
	v := newVisit(ctx, c, request)
	defer v.end(nil)

	if err := s.addVisit(v); err != nil {
		return s.reportEnd(v, err)
	}
	defer s.removeVisit(v)

	// The check comes after addVisit, so a ban made just now is either seen here or finds the visit listed.
	if why := s.access.Load().refusalFor(c); why != nil {
		s.metrics.countRefusal(why)
		s.config.Log.Info("refused", "visit", v.id, "login", v.player().Login, "key", c.proven.Key,
			"from", c.addr.String(), "why", why.label)
		c.conn.CloseSoon()
		return s.reportEnd(v, why)
	}
	return s.reportEnd(v, s.runLine(v))
}

// runLine parses a visit's command, pays for it and runs it. It returns a panic as an error.
func (s *Server) runLine(v *visit) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &term.PanicError{Value: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()

	cmd, parseErr := s.readCommand(v)

	// A mistake is paid for too, so that a flood of them is held to the budget.
	release, err := v.chargeStart()
	if err != nil {
		return err
	}
	defer release()

	if parseErr != nil {
		return parseErr
	}
	if v.hasTerminal() && cmd.ShowsScreen() {
		return s.showScreen(v, cmd)
	}
	return s.runTextCommand(v, cmd)
}

// readCommand parses a visit's command, and counts and logs it.
func (s *Server) readCommand(v *visit) (command.Command, error) {
	cmd, err := command.Parse(s.config.Scores.Games, v.request.Line)
	label := verbLabel(cmd.Verb)
	if err != nil {
		label = invalidLabel
	}
	s.metrics.commands.WithLabelValues(label).Inc()
	s.config.Log.Info("came", "visit", v.id, "login", v.player().Login, "key", v.client.proven.Key,
		"from", v.client.addr.String(), "command", label)

	if _, ok := errors.AsType[*command.ProgramError](err); ok {
		return cmd, fmt.Errorf("%w. To play, use plain ssh: %s", err, v.request.Invite.Line(""))
	}
	return cmd, err
}

// reportEnd tells the player and the log how a visit ended, and returns whether it succeeded.
// It logs fields, never formatted text, so that a player's words cannot pass for the server's.
func (s *Server) reportEnd(v *visit, err error) (succeeded bool) {
	v.request.Console.DiscardInput()
	if crash, ok := errors.AsType[*term.PanicError](err); ok {
		s.metrics.panics.Inc()
		s.config.Log.Error("panic", "in", "session", "visit", v.id, "cause", crash.Value, "stack", string(crash.Stack))
		err = errInternal
	}

	var ending string
	switch {
	case err == nil:
		ending = "ok"
		succeeded = true
	case errors.Is(err, ErrCutShort):
		ending = "dropped"
	case errors.Is(err, io.EOF):
		ending = "dropped"
		succeeded = true
	case errors.Is(err, errShutdown):
		ending = "shutdown"
		v.explain(err)
	default:
		ending = "error"
		v.explain(err)
	}

	lasted := time.Since(v.began).Round(time.Millisecond)
	s.config.Log.Info("left", "visit", v.id, "after", lasted.String(), "ending", ending)
	return succeeded
}

// explain tells the player why the command failed. The error is cleaned, because it may quote their input.
func (v *visit) explain(err error) {
	_ = v.sayLast("warren: " + text.Clean(err.Error()) + "\n") // it fails only if the client has gone
}
