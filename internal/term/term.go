// Package term runs a Bubble Tea model on a remote terminal. It turns bytes into
// messages and frames into bytes, in place of Bubble Tea's own reader and
// renderer, which cost several times the memory and CPU.
//
// Invariants:
//   - After each message the terminal shows exactly the model's frame, as soon as
//     the budget allows. A frame that has not changed costs no bytes, and one that
//     has costs one write.
//   - Every way out of Run restores the terminal and leaves no goroutine, once the
//     caller has closed the input.
//   - Nothing that a client sends, sizes included, makes a buffer grow without bound.
package term

import (
	"context"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/limits"
)

// Terminal is the client's end of a session.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	Window  *Window
	Profile colorprofile.Profile
	// Name is the client's TERM, and Env the variables that it sent.
	Name string
	Env  []string
	// Budget pays for the keys, the frames and their bytes; nil for no limit.
	Budget *limits.Account
	// Answered is as in Device.
	Answered func()
}

// Model is a Bubble Tea model that draws cells. Its View is never called.
type Model interface {
	tea.Model
	// Draw fills a blank frame of the size that the model was last told.
	Draw(*frame.Frame)
	// WakeBy is called before Init. It gives the model a way to send itself a
	// message from any goroutine, which is far cheaper than a command that waits.
	WakeBy(send func(tea.Msg))
}

// PanicError is a panic in a model or one of its commands.
type PanicError struct {
	Value string
	Stack []byte
}

func (e *PanicError) Error() string { return "panic: " + e.Value }

// Run shows the model on a terminal until it quits, the input ends or ctx is done.
// Unless the model quit, it returns the cause.
func Run(ctx context.Context, t Terminal, model Model) error {
	probe := newProbe(t)
	screen := new(screen)
	read := func(deliver func([]tea.Msg)) error {
		defer probe.expectNoMore()
		return readInput(t.In, func(input []tea.Msg) {
			probe.readAnswers(input)
			deliver(input)
		})
	}

	err := RunOn(ctx, Device{
		Read:      read,
		Display:   screen,
		Out:       t.Out,
		Window:    t.Window,
		Profile:   t.Profile,
		Abilities: probe.abilities,
		Budget:    t.Budget,
		Answered:  t.Answered,
	}, model)
	screen.restore(t.Out)
	probe.awaitAnswers()
	return err
}
