package term

import (
	"context"
	"errors"
	"image"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/limits"
)

// Device is anything that a player can see a Model on and send it input from. A Terminal is one.
type Device struct {
	// Read delivers input until there is no more, and returns why. Messages that
	// are delivered together share a frame. It runs on a goroutine of its own.
	Read    func(deliver func([]tea.Msg)) error
	Display Display
	Out     io.Writer // gets one write for each frame or signal that the Display has spelt

	Window    *Window
	Profile   colorprofile.Profile
	Abilities Abilities // until Read delivers others
	Budget    *limits.Account
	// Answered is called when the frame that follows some input is ready to be written. It may be nil.
	Answered func()
}

// SwipeMsg is a finger's stroke across a touch screen, one step up, down, left or right.
type SwipeMsg struct{ Towards image.Point }

// BackMsg is a browser's Back button.
type BackMsg struct{}

// TapMsg is a finger's tap on a tile of a frame's layer. The right button stands for its second action.
type TapMsg struct {
	Tile   image.Point
	Button tea.MouseButton
}

// Display spells frames and signals in the language of a device.
type Display interface {
	// Resize gives the size of the frames that follow.
	Resize(size image.Point)
	// Forget makes the next frame complete in itself.
	Forget()
	// Shown returns the last frame, or nil if the next must be complete.
	Shown() *frame.Saved
	// AppendFrame appends what turns the last frame into f, which is nothing if they look the same.
	AppendFrame(out []byte, f *frame.Frame) []byte
	AppendSignal(out []byte, s Signal) []byte
}

// RunOn is Run for any device.
func RunOn(ctx context.Context, device Device, model Model) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	d := &driver{model: model, device: device, stop: stop}
	program := tea.NewProgram(d,
		tea.WithContext(ctx),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithoutRenderer(),
		tea.WithFilter(d.filter),
		// The server owns its signals, and its environment says nothing about the client.
		tea.WithoutSignalHandler(),
		tea.WithEnvironment([]string{}),
		tea.WithColorProfile(device.Profile),
	)
	d.send = program.Send
	d.releaseTerminal = program.ReleaseTerminal
	model.WakeBy(program.Send)
	device.Window.notify(func() { program.Send(resizedMsg{}) })
	defer device.Window.notify(nil)

	go func() {
		defer d.containPanic()
		stop(device.Read(d.deliver))
	}()
	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramKilled) && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
