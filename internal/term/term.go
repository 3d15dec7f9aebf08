// Package term runs a Bubble Tea model on a remote terminal. It turns bytes into
// messages and views into bytes, in place of Bubble Tea's own reader and
// renderer, which cost several times the memory and CPU.
//
// Invariants:
//   - After each message the terminal shows exactly the model's view, as soon as
//     the budget allows. A view that
//     has not changed costs no bytes, and one that has costs one write.
//   - Every way out of Run restores the terminal and leaves no goroutine, once the
//     caller has closed the input.
//   - Nothing that a client sends, sizes included, makes a buffer grow without bound.
//
// A view holds text, newlines and SGR sequences, and always takes the alternate
// screen. Of the other fields of tea.View, only MouseMode is honoured.
package term

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"runtime/debug"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/budget"
)

// Terminal is the client's end of a session.
type Terminal struct {
	In      io.Reader
	Out     io.Writer
	Window  *Window
	Profile colorprofile.Profile
	// Budget pays for the frames and their bytes; nil for no limit.
	Budget *budget.Account
}

// Liner is a model that can also give its view as lines, which spares it from
// joining them for every frame.
type Liner interface {
	Lines() (lines []string, mouse bool)
	// Cursor is where the terminal's hidden cursor rests, for braille displays to follow.
	Cursor() image.Point
}

// PanicError is a panic in a model or one of its commands.
type PanicError struct {
	Value string
	Stack []byte
}

func (e *PanicError) Error() string { return "panic: " + e.Value }

// Run shows the model until it quits, the input ends or ctx is done. Unless the
// model quit, it returns the cause.
func Run(ctx context.Context, t Terminal, model tea.Model) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	d := &drawn{model: model, window: t.Window, screen: screen{out: t.Out}, budget: t.Budget, stop: stop}
	program := tea.NewProgram(d,
		tea.WithContext(ctx), tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutRenderer(),
		// The server owns its signals, and its environment says nothing about the client.
		tea.WithoutSignalHandler(), tea.WithEnvironment([]string{}), tea.WithColorProfile(t.Profile),
		tea.WithFPS(1), // the program's frame ticker runs even without a renderer
		tea.WithFilter(d.filter),
	)
	t.Window.notify(func() { program.Send(tea.WindowSizeMsg{}) })
	defer t.Window.notify(nil)
	d.send = program.Send
	go func() {
		defer d.contain()
		stop(readInput(t.In, func(batch []tea.Msg) { program.Send(inputMsg(batch)) }))
	}()
	_, err := program.Run()
	d.screen.restore()
	if errors.Is(err, tea.ErrProgramKilled) && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// drawn wraps a model to draw it after each message, and to contain its panics.
type drawn struct {
	model  tea.Model
	window *Window
	screen screen
	budget *budget.Account
	stop   context.CancelCauseFunc
	send   func(tea.Msg)
	// postponed is set while a frame waits for the budget.
	postponed bool
}

func (d *drawn) contain() {
	if r := recover(); r != nil {
		d.stop(&PanicError{fmt.Sprint(r), debug.Stack()})
	}
}

func (d *drawn) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer d.contain()
		return cmd()
	}
}

// Init gives the model its size first, so that no key can come before it.
func (d *drawn) Init() tea.Cmd {
	defer d.contain()
	first := d.guard(d.model.Init())
	return tea.Batch(first, d.update(tea.WindowSizeMsg{}))
}

// inputMsg is the keys, clicks and pastes that arrived together. They share one frame.
type inputMsg []tea.Msg

// frameDueMsg ends the wait of a postponed frame.
type frameDueMsg struct{}

// pending is a command on its way from filter to the program.
type pending tea.Cmd

// filter handles input in place, on the program's goroutine. A message that gets
// past it wakes two more goroutines, to be told that there is no command to run
// and no renderer to feed.
func (d *drawn) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, isInput := msg.(inputMsg); !isInput {
		return msg
	}
	if cmd := d.update(msg); cmd != nil {
		return pending(cmd)
	}
	return nil
}

func (d *drawn) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return d, d.update(msg) }

func (d *drawn) update(msg tea.Msg) (cmd tea.Cmd) {
	defer d.contain()
	switch msg := msg.(type) {
	case pending:
		return tea.Cmd(msg)
	case frameDueMsg:
		d.postponed = false
		d.draw()
		return nil
	case tea.WindowSizeMsg:
		// Sizes are sent from several goroutines, so only the Window knows the newest.
		size, changed := d.window.take()
		if !changed {
			return nil
		}
		d.screen.resize(size.Width, size.Height)
		cmd = d.tell(size)
	case inputMsg:
		for _, input := range msg {
			cmd = tea.Batch(cmd, d.input(input))
		}
	default:
		cmd = d.tell(msg)
	}
	d.drawOrPostpone()
	return cmd
}

func (d *drawn) input(msg tea.Msg) tea.Cmd {
	if key, ok := msg.(tea.KeyPressMsg); ok && key.Code == 'l' && key.Mod == tea.ModCtrl {
		d.screen.forget()
		return nil
	}
	d.budget.Pressed()
	return d.tell(msg)
}

func (d *drawn) tell(msg tea.Msg) (cmd tea.Cmd) {
	d.model, cmd = d.model.Update(msg)
	return d.guard(cmd)
}

// drawOrPostpone lets keys go on taking effect while their frames are over budget.
func (d *drawn) drawOrPostpone() {
	if d.postponed {
		return
	}
	if delay := d.budget.FrameDelay(); delay > 0 {
		d.postponed = true
		time.AfterFunc(delay, func() { d.send(frameDueMsg{}) })
		return
	}
	d.draw()
}

func (d *drawn) draw() {
	var next view
	d.budget.Work(func() { next = viewOf(d.model) })
	sent, err := d.screen.draw(next)
	if err != nil {
		d.stop(err)
	}
	d.budget.Drew(d.screen.width * d.screen.height)
	d.budget.Sent(sent)
}

func viewOf(model tea.Model) view {
	if liner, ok := model.(Liner); ok {
		lines, mouse := liner.Lines()
		return view{lines: lines, mouse: mouse, cursor: liner.Cursor(), hasCursor: true}
	}
	v := model.View()
	return view{lines: strings.Split(v.Content, "\n"), mouse: v.MouseMode != tea.MouseModeNone}
}

func (*drawn) View() tea.View { return tea.View{} }
