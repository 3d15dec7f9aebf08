package simulation

import (
	"context"
	"fmt"
	"image"
	"io"
	"runtime/debug"
	"strings"
	"sync"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/term"
	"play.example/warren/session"
)

var windowSize = image.Pt(80, 24)

// window is one connection with one command. It is the door's visit.Conn and visit.Console.
type window struct {
	device      deviceNumber
	player      playerNumber // that it was opened as
	hasTerminal bool
	isStage     bool
	input       io.Reader // nil if nothing is typed
	hangUp      context.CancelCauseFunc
	ended       chan struct{}
	succeeded   bool

	mu      sync.Mutex
	model   term.Model // nil unless a screen is showing
	quit    chan struct{}
	drawn   string // empty when it is out of date
	printed strings.Builder
}

func (*window) DropIfDead() bool                         { return false }
func (v *window) CloseSoon()                             { v.hangUp(io.EOF) }
func (*window) DiscardInput()                            {}
func (*window) Delay() *session.DelayGauge               { return nil }
func (v *window) Terminal() (colorprofile.Profile, bool) { return colorprofile.ASCII, v.hasTerminal }

func (v *window) Read(p []byte) (int, error) {
	if v.input == nil {
		return 0, io.EOF
	}
	return v.input.Read(p)
}

func (v *window) Write(p []byte) (int, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.printed.Write(p)
}

func (v *window) SayLast(words string) error {
	_, err := v.Write([]byte(words))
	return err
}

// Show stands in for a Bubble Tea program, whose goroutines would only slow the simulation.
func (v *window) Show(ctx context.Context, model term.Model, _ *limits.Account) error {
	v.setModel(model)
	defer v.setModel(nil)
	model.WakeBy(v.send)
	v.send(tea.WindowSizeMsg{Width: windowSize.X, Height: windowSize.Y})

	select {
	case <-v.quit:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (v *window) setModel(model term.Model) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.model = model
}

func (v *window) send(msg tea.Msg) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.model == nil {
		return
	}

	defer func() {
		if cause := recover(); cause != nil { // The server logs this, as it does for a real program.
			v.hangUp(&term.PanicError{Value: fmt.Sprint(cause), Stack: debug.Stack()})
		}
	}()

	v.drawn = ""
	_, cmd := v.model.Update(msg)
	if cmd == nil {
		return
	}
	if _, quits := cmd().(tea.QuitMsg); quits {
		v.model = nil
		close(v.quit)
	}
}

func (v *window) isOpen() bool {
	select {
	case <-v.ended:
		return false
	default:
		return true
	}
}

// text returns the screen, or what was printed if there is no screen.
func (v *window) text() string {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.model == nil {
		return v.printed.String()
	}
	if v.drawn == "" {
		v.drawn = draw(v.model)
	}
	return v.drawn
}

func draw(model term.Model) string {
	f := frame.Get(windowSize)
	defer f.Release()
	model.Draw(f)
	out := make([]byte, 0, (windowSize.X+1)*windowSize.Y)
	for y := range windowSize.Y {
		for _, cell := range f.Row(y) {
			out = f.AppendGlyph(out, cell.Glyph)
		}
		out = append(out, '\n')
	}
	return string(out)
}

func (v *window) shows(words string) bool { return strings.Contains(v.text(), words) }

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
}

// press presses each key once, and too slowly to pass for one that is held down.
func (v *window) press(keys ...string) {
	for _, key := range keys {
		v.tap(key)
		pass(time.Second)
	}
}

func (v *window) tap(key string) {
	if code, isNamed := namedKeys[key]; isNamed {
		v.send(tea.KeyPressMsg{Code: code})
	} else {
		v.send(tea.KeyPressMsg{Code: rune(key[0]), Text: key})
	}
}

// answer fills in a prompt.
func (v *window) answer(words string) {
	v.send(tea.PasteMsg{Content: words})
	v.press("enter")
}

// goTo moves down a list to the row with a label, and reports whether it found one.
func (v *window) goTo(label string) bool {
	const mostRows = 16
	for range mostRows {
		for line := range strings.Lines(v.text()) {
			_, rest, _ := strings.Cut(line, "| > ")
			if row, _, _ := strings.Cut(rest, "|"); strings.Contains(row, label) {
				return true
			}
		}
		v.tap("down")
	}
	return false
}

// choose presses Enter on the row with a label, and reports whether it found one.
func (v *window) choose(label string) bool {
	isFound := v.goTo(label)
	if isFound {
		v.press("enter")
	}
	return isFound
}

func (v *window) closeMenus() {
	const deepestMenu = 3
	for range deepestMenu {
		if v.shows("q close") {
			v.press("q")
		}
	}
}

func pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

// openRows presses the digit of each row of a menu in turn.
func (v *window) openRows(rows ...string) {
	for _, row := range rows {
		v.press(sshtest.DigitOf(v.text(), row))
	}
}
