package sshtest

import (
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"golang.org/x/crypto/ssh"
)

// Terminal is an emulator with a keyboard.
type Terminal struct {
	// Client and Session are nil when another program does the SSH.
	Client  *Client
	Session *ssh.Session

	t        T
	keyboard io.Writer
	changed  chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	modes    map[ansi.Mode]bool
	ended    bool
	status   int

	behaviour      Behaviour
	answers        string // those not yet sent
	offeredUnicode bool   // by its answer
	keptToASCII    bool   // by its name or its environment
}

// NewTerminal returns a Terminal that shows what is written to it.
func NewTerminal(t T, keyboard io.Writer, width, height int) *Terminal {
	term := &Terminal{
		t:        t,
		keyboard: keyboard,
		changed:  make(chan struct{}, 1),
		emulator: vt.NewEmulator(width, height),
		modes:    map[ansi.Mode]bool{},
	}
	term.emulator.SetScrollbackSize(1)
	term.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(m ansi.Mode) { term.modes[m] = true },
		DisableMode: func(m ansi.Mode) { term.modes[m] = false },
	})
	term.listenForQuestions()

	// The emulator blocks until its replies to other queries are read.
	go func() { _, _ = io.Copy(io.Discard, term.emulator) }()
	t.Cleanup(func() { term.emulator.InputPipe().(io.Closer).Close() })
	return term
}

// change calls f under the lock, and then has Until check its condition again.
func (term *Terminal) change(f func()) {
	term.mu.Lock()
	defer term.mu.Unlock()
	f()
	select {
	case term.changed <- struct{}{}:
	default:
	}
}

func (term *Terminal) Write(p []byte) (n int, err error) {
	term.change(func() { err = term.show(p) })
	return len(p), err
}

// Ended tells the Terminal how its program exited.
func (term *Terminal) Ended(status int) {
	term.change(func() {
		term.ended = true
		term.status = status
	})
}

// Look calls f with the emulator, which does not change until f returns.
func (term *Terminal) Look(f func(*vt.Emulator)) {
	term.mu.Lock()
	defer term.mu.Unlock()
	f(term.emulator)
}

// Screen returns the text that is shown.
func (term *Terminal) Screen() (text string) {
	term.Look(func(e *vt.Emulator) { text = e.String() })
	return text
}

// Until waits for a condition on the emulator.
func (term *Terminal) Until(what string, holds func(*vt.Emulator) bool) {
	term.t.Helper()
	deadline := time.NewTimer(Patience)
	defer deadline.Stop()
	for {
		var held, ended bool
		term.Look(func(e *vt.Emulator) {
			held = holds(e)
			ended = term.ended
		})
		if held {
			return
		}
		if ended || !term.awaitChange(deadline.C) {
			term.t.Fatalf("never saw %s on:\n%s", what, term.Screen())
		}
	}
}

// awaitChange reports false if the deadline comes first.
func (term *Terminal) awaitChange(deadline <-chan time.Time) bool {
	select {
	case <-term.changed:
		return true
	case <-deadline:
		return false
	}
}

// WaitFor waits until each text in turn is on the screen.
func (term *Terminal) WaitFor(texts ...string) {
	term.t.Helper()
	for _, text := range texts {
		term.Until(text, func(e *vt.Emulator) bool { return strings.Contains(e.String(), text) })
	}
}

// WaitGone waits until text is not on the screen.
func (term *Terminal) WaitGone(text string) {
	term.t.Helper()
	term.Until("the end of "+text, func(e *vt.Emulator) bool { return !strings.Contains(e.String(), text) })
}

// Exit waits for the program's end, requires that it restored the terminal, and
// returns its exit status.
func (term *Terminal) Exit() (status int) {
	term.t.Helper()
	term.Until("an exit with the terminal restored", func(e *vt.Emulator) bool {
		status = term.status
		return term.ended && term.isRestored(e)
	})
	return status
}

// isRestored reports whether the terminal is as a shell expects it. The caller holds term.mu.
func (term *Terminal) isRestored(e *vt.Emulator) bool {
	if e.IsAltScreen() || e.CursorHidden() {
		return false
	}
	if wraps, wasSet := term.modes[ansi.ModeAutoWrap]; wasSet && !wraps {
		return false
	}
	modes := []ansi.Mode{ansi.ModeMouseNormal, ansi.ModeMouseAnyEvent, ansi.ModeMouseExtSgr, ansi.ModeBracketedPaste}
	for _, mode := range modes {
		if term.modes[mode] {
			return false
		}
	}
	return true
}

var keyBytes = map[string]string{
	"enter":     "\r",
	"space":     " ",
	"tab":       "\t",
	"esc":       "\x1b",
	"ctrl+c":    "\x03",
	"backspace": "\x7f",
	"up":        "\x1b[A",
	"down":      "\x1b[B",
	"right":     "\x1b[C",
	"left":      "\x1b[D",
}

// Press sends named keys, such as "enter". Anything else is typed as it is.
func (term *Terminal) Press(keys ...string) {
	term.t.Helper()
	var typed strings.Builder
	for _, key := range keys {
		if named, ok := keyBytes[key]; ok {
			key = named
		}
		typed.WriteString(key)
	}
	_, err := io.WriteString(term.keyboard, typed.String())
	Must(term.t, err)
}

// Resize changes the window, as a player would by dragging it.
func (term *Terminal) Resize(width, height int) {
	term.t.Helper()
	term.Look(func(e *vt.Emulator) { e.Resize(width, height) })
	Must(term.t, term.Session.WindowChange(height, width))
}
