package session

import (
	"image"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/term"
)

// wired is a player whose bytes go through term and into an emulator, as they do behind SSH.
type wired struct {
	*sshtest.Terminal
	t *testing.T
}

// wire gives a player a terminal that is drawn in ASCII. It must be called in a synctest bubble.
func (w *world) wire(t *testing.T, name, line string) wired {
	model := w.model(name, line)
	in, keyboard := io.Pipe()
	screen := sshtest.NewTerminal(t, keyboard, 80, 24)
	screen.Behave(sshtest.Behaviour{Wide: true})
	t.Cleanup(func() { keyboard.Close() })
	go func() {
		_ = term.Run(t.Context(), term.Terminal{In: in, Out: screen, Window: new(term.Window)}, model)
		_, _ = io.WriteString(screen, model.Close())
		screen.Ended(0)
	}()
	pass(0)
	return wired{Terminal: screen, t: t}
}

// send gives each piece of input time to take effect, a run in a maze too.
func (p wired) send(inputs ...string) {
	for _, input := range inputs {
		p.Press(input)
		pass(time.Second)
	}
}

func (p wired) find(text string) (at image.Point) {
	p.t.Helper()
	p.Until(text, func(e *vt.Emulator) (found bool) {
		at, found = sshtest.Find(e, text)
		return found
	})
	return at
}

func (p wired) cursor() (at image.Point) {
	p.Look(func(e *vt.Emulator) { at = e.CursorPosition() })
	return at
}

func (p wired) doesNotSee(text string) {
	p.t.Helper()
	if strings.Contains(p.Screen(), text) {
		p.t.Errorf("%q is on:\n%s", text, p.Screen())
	}
}
