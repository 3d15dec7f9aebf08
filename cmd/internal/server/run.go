package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
	"play.example/warren/internal/text"
)

var errInternal = &visit.Farewell{
	Title: "That went wrong",
	Words: "something went wrong in the server, so this session has ended. Sorry",
}

var errBadLink = errors.New("that link leads to nothing here. Check that all of it was copied")

// Ending is how a visit ended. If it failed, the client has been told why.
type Ending struct {
	Succeeded bool `json:"-"`
	// Title says in a few words why it ended, or is empty if the player just left.
	Title string `json:"title,omitempty"`
	// Final is set if coming back cannot work.
	Final bool `json:"final,omitempty"`
	// Passing is set if it will work in a moment, so that a page may try by itself.
	Passing bool `json:"passing,omitempty"`
	// Gone is set if the room that was asked for is not there.
	Gone bool `json:"gone,omitempty"`
}

// EndingOf returns the Ending that goes with an error from Connect, Admit or a command.
func EndingOf(err error) Ending {
	if refusal, ok := errors.AsType[*admission.Refusal](err); ok {
		return Ending{Title: refusal.Title, Final: refusal.Final, Passing: refusal == admission.ErrTooFast}
	}
	if farewell, ok := errors.AsType[*visit.Farewell](err); ok {
		return Ending{Title: farewell.Title, Passing: farewell.Passing}
	}
	if _, ok := errors.AsType[*room.MissingError](err); ok {
		return Ending{Gone: true}
	}
	return Ending{Succeeded: err == nil || errors.Is(err, io.EOF)}
}

// Run runs one command of an admitted and identified client. When the client leaves, the door
// must end ctx with the cause io.EOF, and fail the console's reads and writes.
func (c *Client) Run(ctx context.Context, request visit.Request) Ending {
	s := c.server
	if why := s.gate.RefusalFor(c.caller()); why != nil { // Whoever is refused does not become a player.
		return c.refuse(request.Console, why)
	}

	player := c.onlookerFor(request.Line)
	if player == nil {
		if c.isUnwelcome(c.caller()) && !c.hasSeatWaiting(ctx, request) {
			return c.refuse(request.Console, admission.ErrNoGuests)
		}
		player = c.meet()
		defer s.config.Archive.Players.Attend(player)()
	}
	terms := visit.Terms{Free: s.gate.IsAdmin(c.connection.Credential.Key), IdleTimeout: s.config.IdleTimeout}
	v := visit.New(ctx, &c.connection, player, request, terms)
	defer v.End(nil)
	if !s.visits.Add(v) {
		return s.reportEnd(v, "", errShutdown)
	}
	defer s.visits.Remove(v)

	// Now that the visit is listed, any later ban or deletion will find it. These are for one made just before.
	if why := s.gate.RefusalFor(v.Caller()); why != nil {
		return c.refuse(request.Console, why)
	}
	if why := lossOfPlayer(v); why != nil {
		return s.reportEnd(v, "", why)
	}

	exitLines, err := c.runLine(v)
	return s.reportEnd(v, exitLines, err)
}

func (c *Client) refuse(console visit.Console, why *admission.Refusal) Ending {
	connection := &c.connection
	c.server.Metrics.countRefusal(why)
	c.server.config.Log.Info("refused", "login", connection.Credential.Login, "key", connection.Credential.Key,
		"from", connection.Addr.String(), "why", why.Label)

	connection.Conn.CloseSoon()
	console.DiscardInput()
	_ = console.SayLast("warren: " + why.Error() + "\n") // It fails only if the client has gone.
	return EndingOf(why)
}

// runLine parses a visit's command, pays for it and runs it. It returns a panic as an error.
// The lines are those that a screen leaves behind.
func (c *Client) runLine(v *visit.Visit) (exitLines string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &term.PanicError{Value: fmt.Sprint(cause), Stack: debug.Stack()}
		}
	}()

	s := c.server
	cmd, parseErr := s.readCommand(v)

	// A mistake is paid for too, so that a flood of them is held to the budget.
	release, err := v.ChargeStart()
	if err != nil {
		return "", err
	}
	defer release()

	switch {
	case parseErr != nil:
		return "", parseErr
	case v.HasTerminal() && cmd.ShowsScreen():
		return c.showScreen(v, cmd)
	case cmd.Verb == command.Admin:
		return "", s.admin.Run(v, cmd.Rest)
	default:
		return "", s.commands.Run(v, cmd)
	}
}

// readCommand parses a visit's command, and counts and logs it.
func (s *Server) readCommand(v *visit.Visit) (command.Command, error) {
	cmd, err := command.Parse(s.Games(), v.Line)
	label := verbLabel(cmd.Verb)
	if err != nil {
		label = invalidLabel
	}
	s.Metrics.commands.WithLabelValues(label).Inc()
	s.config.Log.Info("came", "visit", v.Number(), "login", v.Credential.Login, "key", v.Credential.Key,
		"from", v.Addr.String(), "command", label)

	if err != nil && v.Credential.Key.IsBrowser() { // The parser's advice is about what to type.
		return cmd, errBadLink
	}
	if _, ok := errors.AsType[*command.ProgramError](err); ok {
		return cmd, fmt.Errorf("%w. To play, use plain ssh: %s", err, v.Invite.Line(""))
	}
	return cmd, err
}

// reportEnd tells the player and the log how a visit ended.
// It logs fields, never formatted text, so that a player's words cannot pass for the server's.
func (s *Server) reportEnd(v *visit.Visit, exitLines string, err error) Ending {
	v.Console.DiscardInput()
	if crash, ok := errors.AsType[*term.PanicError](err); ok {
		s.Metrics.panics.Inc()
		s.config.Log.Error("panic", "in", "session", "visit", v.Number(),
			"cause", crash.Value, "stack", string(crash.Stack))
		err = errInternal
	}

	how := "error"
	lastWords := exitLines
	switch {
	case err == nil:
		how = "ok"
	case errors.Is(err, visit.ErrCutShort), errors.Is(err, io.EOF):
		how = "dropped"
	case errors.Is(err, errShutdown):
		how = "shutdown"
		fallthrough
	default:
		lastWords = explain(v, err) + exitLines
	}
	if lastWords != "" {
		_ = v.SayLast(lastWords) // It fails only if the client has gone.
	}

	lasted := time.Since(v.Began).Round(time.Millisecond)
	s.config.Log.Info("left", "visit", v.Number(), "after", lasted.String(), "ending", how)

	if err == nil && v.Player.Deleted() { // They asked for that themselves.
		return Ending{Succeeded: true, Title: errDeleted.Title}
	}
	return EndingOf(err)
}

// explain says why a visit failed: in a sentence to someone who had a screen, and otherwise as programs do.
// The error is cleaned, because it may quote their input.
func explain(v *visit.Visit, err error) string {
	if errors.Is(err, visit.ErrTold) {
		return ""
	}
	why := text.Clean(err.Error())
	if v.Screen() != nil {
		return text.Sentence(why) + "\n"
	}
	return "warren: " + why + "\n"
}
