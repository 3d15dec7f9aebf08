package term

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/internal/frame"
)

type toy struct{}

func (toy) Init() tea.Cmd { return nil }

func (toy) View() tea.View { return tea.View{} }

func (toy) WakeBy(func(tea.Msg)) {}

func (toy) Draw(f *frame.Frame) {
	f.Area().Write(0, 0, "hello", frame.Normal)
	f.Area().OnClick(frame.Action{Kind: frame.PointAtBoard})
}

func (m toy) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch fmt.Sprint(msg) {
	case "q":
		return m, tea.Quit
	case "p":
		panic("in Update")
	case "c":
		return m, func() tea.Msg { panic("in a command") }
	}
	return m, nil
}

// synctest also fails the test if any goroutine is left.
func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	endings := map[string]string{
		"q" + strings.Repeat("x", 100): "<nil>",
		"p":                            "panic: in Update",
		"c":                            "panic: in a command",
		"cancel":                       "context canceled",
		"close":                        "EOF",
	}
	for input, want := range endings {
		synctest.Test(t, func(t *testing.T) {
			r, w := io.Pipe()
			defer w.Close()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			go func() {
				synctest.Wait()
				switch input {
				case "cancel":
					cancel()
				case "close":
					w.Close()
				default:
					_, _ = io.WriteString(w, input)
				}
			}()
			var out bytes.Buffer
			err := Run(ctx, Terminal{In: r, Out: &out, Window: new(Window)}, toy{})
			if fmt.Sprint(err) != want {
				t.Errorf("%.8q ended with %v", input, err)
			}
			if !strings.Contains(out.String(), "hello") {
				t.Errorf("%.8q drew %q", input, out.String())
			}
			if !strings.HasSuffix(out.String(), mouseSwitches[noMouse]+leaveModes) {
				t.Errorf("%.8q did not restore the terminal: %q", input, out.String())
			}
		})
	}
}

func TestEverySizeIsClamped(t *testing.T) {
	for claim, want := range map[[2]uint32]tea.WindowSizeMsg{
		{0, 0}: {Width: 80, Height: 24}, {5000, 200}: {Width: maxWidth, Height: maxHeight},
		{1<<32 - 1, 1}: {Width: maxWidth, Height: 1},
	} {
		var w Window
		w.Resize(claim[0], claim[1])
		if got, _ := w.take(); got != want {
			t.Errorf("%v became %v", claim, got)
		}
	}
}

func TestColourFollowsTheClientAlone(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	t.Setenv("TERM", "dumb")
	clients := map[string]colorprofile.Profile{
		"xterm-256color":            colorprofile.ANSI256,
		"xterm-kitty":               colorprofile.TrueColor,
		"vte-256color TMUX=x":       colorprofile.ANSI256,
		"xterm COLORTERM=truecolor": colorprofile.TrueColor,
		"xterm":                     colorprofile.ANSI,
		"linux NO_COLOR=":           colorprofile.ANSI,
		"xterm-256color NO_COLOR=0": colorprofile.ASCII,
		"dumb":                      colorprofile.ASCII,
		"vt220":                     colorprofile.ASCII,
		"":                          colorprofile.ASCII,
	}
	for client, want := range clients {
		if words := strings.Split(client, " "); Profile(words[0], words[1:]) != want {
			t.Errorf("%q is not %v", client, want)
		}
	}
}
