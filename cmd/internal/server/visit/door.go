package visit

import (
	"context"
	"errors"
	"io"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/term"
	"play.example/warren/session"
)

// Conn is a door's end of one connection. Its methods are called from any goroutine.
type Conn interface {
	admission.Occupant
	// CloseSoon closes the connection once its commands have sent their last words,
	// or after a few seconds. It does not block.
	CloseSoon()
}

// Request is one command that a client wants run.
type Request struct {
	Line    string          // as it was typed; empty for the menu
	Invite  command.Address // the address to show in lines that begin with "ssh"
	Console Console
}

// Console is a door's input and output for one command.
type Console interface {
	// Read returns what the client types, for a command that is played by lines.
	io.Reader
	// Write sends text, and waits for a slow reader. It fails with ErrCutShort.
	io.Writer

	// Terminal reports whether the client can show a screen, and in which colours.
	Terminal() (profile colorprofile.Profile, ok bool)
	// Delay returns the gauge in which the door records round trips during Show, or nil if it measures none.
	Delay() *session.DelayGauge
	// Show runs a screen until it quits, the client leaves or ctx is done, and
	// charges the account for its keys and frames. Unless the screen quit, it returns
	// the cause, which is io.EOF if the client left.
	Show(ctx context.Context, screen term.Model, account *limits.Account) error
	// DiscardInput says that nothing more will be read. It may be called more than once.
	DiscardInput()
	// SayLast shows an error, a question, or the lines that a screen leaves behind. It keeps them
	// separate from the command's output.
	SayLast(words string) error
}

// ErrCutShort is the error of a failed write. It fails the command, whereas io.EOF is a normal end of input.
var ErrCutShort = errors.New("the client went away before it had all the output")

// ErrTold marks an error that a command has put in its own output, so that the client is not told twice.
var ErrTold = errors.New("the client has been told")

// Farewell is why the server has ended a visit. Its words say what happened, and then what the player can do.
type Farewell struct {
	Title string // for a page to put above the words
	Words string
	// Passing is set if coming back will work in a moment.
	Passing bool
}

func (f *Farewell) Error() string { return f.Words }
