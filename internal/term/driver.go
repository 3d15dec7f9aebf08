package term

import (
	"context"
	"fmt"
	"image"
	"runtime/debug"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
)

// driver is the tea.Model that the program really runs. It passes messages to the
// player's model, draws it after each, and contains its panics.
type driver struct {
	model           Model
	device          Device
	send            func(tea.Msg) // to the program
	stop            context.CancelCauseFunc
	releaseTerminal func() error

	size      image.Point
	hasInput  bool // that no frame has answered yet
	postponed bool // a frame is waiting for the budget

	mu    sync.Mutex // the input is read on another goroutine
	inbox []tea.Msg
}

// The driver's own messages carry nothing, so sending one allocates nothing.
type (
	inputMsg    struct{} // the inbox has keys, clicks or pastes
	resizedMsg  struct{} // the Window has a new size
	frameDueMsg struct{} // a postponed frame may be drawn
)

// commandMsg carries a model's command from filter to Update, which alone can start it.
type commandMsg tea.Cmd

// WakeMsg tells a model that something which it shows may have changed.
type WakeMsg struct{}

// deliver hands input to the program. It returns once the program has turned to it.
func (d *driver) deliver(input []tea.Msg) {
	d.mu.Lock()
	d.inbox = append(d.inbox, input...)
	d.mu.Unlock()
	d.send(inputMsg{})
}

// Init tells the model of its terminal first, so that no key can come before that.
func (d *driver) Init() tea.Cmd {
	defer d.containPanic()
	// Bubble Tea keeps a goroutine for its renderer even when it has none. This ends it, and cannot fail here.
	_ = d.releaseTerminal()

	first := d.guard(d.model.Init())
	return tea.Batch(first, d.tell(d.device.Abilities), d.handle(resizedMsg{}))
}

// filter handles the frequent messages in place, on the program's goroutine. One
// that gets past it wakes two more goroutines, only to be told that there is no
// command to run and no renderer to feed.
func (d *driver) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.RawMsg:
		if signal, ok := msg.Msg.(Signal); ok {
			d.write(d.device.Display.AppendSignal(nil, signal))
		}
		return nil
	case inputMsg, WakeMsg, frameDueMsg:
		if cmd := d.handle(msg); cmd != nil {
			return commandMsg(cmd)
		}
		return nil
	case tea.WindowSizeMsg:
		return nil // the program's own guess: only the Window knows
	}
	return msg
}

func (d *driver) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if cmd, ok := msg.(commandMsg); ok {
		return d, tea.Cmd(cmd)
	}
	return d, d.handle(msg)
}

func (*driver) View() tea.View { return tea.View{} }

// handle takes one message, and then draws.
func (d *driver) handle(msg tea.Msg) (cmd tea.Cmd) {
	defer d.containPanic()
	switch msg.(type) {
	case frameDueMsg:
		d.postponed = false
		d.draw()
		return nil
	case resizedMsg:
		size, changed := d.device.Window.take()
		if !changed {
			return nil
		}
		d.size = image.Pt(size.Width, size.Height)
		d.device.Display.Resize(d.size)
		cmd = d.tell(size)
	case inputMsg:
		d.hasInput = true
		cmd = d.emptyInbox()
	default:
		cmd = d.tell(msg)
	}
	d.drawOrPostpone()
	return cmd
}

// emptyInbox handles all the input that has come, so that it shares one frame.
func (d *driver) emptyInbox() (cmd tea.Cmd) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, msg := range d.inbox {
		if isCtrlL(msg) {
			d.device.Display.Forget()
			continue
		}
		d.device.Budget.Pressed()
		if next := d.tell(msg); next != nil {
			cmd = tea.Batch(cmd, next)
		}
	}
	d.inbox = emptied(d.inbox)
	return cmd
}

func isCtrlL(msg tea.Msg) bool {
	key, ok := msg.(tea.KeyPressMsg)
	return ok && key.Code == 'l' && key.Mod == tea.ModCtrl
}

// tell updates the model. Like Bubble Tea, it goes on with the model that Update returns.
func (d *driver) tell(msg tea.Msg) tea.Cmd {
	next, cmd := d.model.Update(msg)
	d.model = next.(Model)
	return d.guard(cmd)
}

// drawOrPostpone lets keys go on taking effect while their frames are over budget.
func (d *driver) drawOrPostpone() {
	if d.postponed {
		return
	}
	if delay := d.device.Budget.FrameDelay(); delay > 0 {
		d.postponed = true
		time.AfterFunc(delay, func() { d.send(frameDueMsg{}) })
		return
	}
	d.draw()
}

// Output buffers are shared, since a first screen needs a large one and a step does not.
var buffers = sync.Pool{New: func() any { return new([]byte) }}

func (d *driver) draw() {
	update := buffers.Get().(*[]byte)
	defer buffers.Put(update)

	d.device.Budget.Draw(d.size.X*d.size.Y, func() {
		f := frame.Get(d.size)
		f.Follow(d.device.Display.Shown())
		d.model.Draw(f)
		*update = d.device.Display.AppendFrame((*update)[:0], f)
		f.Release() // before the write, which may wait for the client
	})

	if d.hasInput && d.device.Answered != nil {
		d.device.Answered()
	}
	d.hasInput = false
	d.write(*update)
}

func (d *driver) write(update []byte) {
	if len(update) == 0 {
		return
	}
	sent, err := d.device.Out.Write(update)
	if err != nil {
		d.stop(err)
	}
	d.device.Budget.Sent(sent)
}

// containPanic is deferred. It ends the program with the panic as its cause.
func (d *driver) containPanic() {
	if cause := recover(); cause != nil {
		d.stop(&PanicError{Value: fmt.Sprint(cause), Stack: debug.Stack()})
	}
}

func (d *driver) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer d.containPanic()
		return cmd()
	}
}
