package session

import (
	"image/color"
	"io"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/vt"

	"play.example/warren/internal/room"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/term"
)

// device is the terminal that a player sits at. Its zero value is a dark xterm with 256 colours and UTF-8.
type device struct {
	name string
	env  []string
	sshtest.Behaviour
}

var silent = device{Behaviour: sshtest.Behaviour{Silent: true}}

// tapped is a wired player whose output is also kept.
type tapped struct {
	wired

	mu     sync.Mutex
	output strings.Builder
	ended  chan struct{}
}

func (p *tapped) Write(output []byte) (int, error) {
	p.mu.Lock()
	p.output.Write(output)
	p.mu.Unlock()
	return p.Terminal.Write(output)
}

// takeOutput returns what has been sent since the last call.
func (p *tapped) takeOutput() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	defer p.output.Reset()
	return p.output.String()
}

func (p *tapped) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// sitAt must be called in a synctest bubble.
func (w *world) sitAt(t *testing.T, d device, name, line string) *tapped {
	if d.name == "" {
		d.name = "xterm-256color"
	}
	w.config.Profile = term.Profile(d.name, d.env)
	model := w.model(name, line)

	in, keyboard := io.Pipe()
	t.Cleanup(func() { keyboard.Close() })
	p := &tapped{wired: wired{Terminal: sshtest.NewTerminal(t, keyboard, 80, 24), t: t}, ended: make(chan struct{})}
	p.Behave(d.Behaviour)
	go func() {
		defer close(p.ended)
		terminal := term.Terminal{In: in, Out: p, Window: new(term.Window), Name: d.name, Env: d.env}
		_ = term.Run(t.Context(), terminal, model)
		model.Close()
	}()
	pass(0)
	return p
}

func (p *tapped) showsUnicode() bool {
	return strings.ContainsFunc(p.Screen(), func(r rune) bool { return r > unicode.MaxASCII })
}

func TestOnlyAnAnswerOfOneColumnOrAChoiceBringsUnicode(t *testing.T) {
	wide := sshtest.Behaviour{Wide: true}
	for name, c := range map[string]struct {
		device  device
		unicode bool
	}{
		"one column":       {unicode: true},
		"wide":             {device: device{Behaviour: wide}},
		"no UTF-8":         {device: device{Behaviour: sshtest.Behaviour{Latin1: true}}},
		"no answer":        {device: silent},
		"Linux console":    {device: device{name: "linux"}},
		"asks for ASCII":   {device: device{env: []string{"WARREN_GLYPHS=ascii"}}},
		"asks for Unicode": {device: device{env: []string{"WARREN_GLYPHS= Unicode"}, Behaviour: wide}, unicode: true},
		"asks for neither": {device: device{env: []string{"WARREN_GLYPHS=runes"}}, unicode: true},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				ana := w.sitAt(t, c.device, "ana", "maze --seed lunch")
				ana.WaitFor("@", "[]")
				if ana.showsUnicode() != c.unicode {
					t.Errorf("the screen is:\n%s", ana.Screen())
				}
			})
		})
	}
}

func TestTheGlyphsSettingBeatsTheAnswerButNotTheVariable(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sitAt(t, device{}, "ana", "settings")
		for ana.cursor().Y != ana.find("Glyphs").Y {
			ana.send("down")
		}
		ana.send("left")
		ana.WaitFor("ascii")

		if w.sitAt(t, device{}, "ana", "").showsUnicode() {
			t.Error("the answer beat the setting")
		}
		if !w.sitAt(t, device{env: []string{"WARREN_GLYPHS=unicode"}}, "ana", "").showsUnicode() {
			t.Error("the setting beat the variable")
		}
	})
}

// The screen of a player whose answers come late must end up as that of one whose answers came at once.
func TestALateAnswerIsNeverAKey(t *testing.T) {
	for name, c := range map[string]struct{ command, before, after string }{
		"at the menu":    {},
		"in a race":      {command: "race maze --seed lunch --room den", before: "\r", after: "ds"},
		"in chat":        {command: "race maze --room den", before: "chel", after: "lo"},
		"at a question":  {command: "maze --seed lunch", before: "ds\x1b"},
		"under the help": {command: "maze --seed lunch", before: "?"},
	} {
		t.Run(name, func(t *testing.T) {
			play := func(d device, packetSize int) (screen string) {
				inWorld(t, func(t *testing.T, w *world) {
					ana := w.sitAt(t, d, "ana", c.command)
					ana.Press(c.before)
					pass(room.Countdown + time.Second)
					for answers := ana.TakeAnswers(); answers != ""; {
						packet := answers[:min(packetSize, len(answers))]
						answers = answers[len(packet):]
						ana.Press(packet)
						pass(0)
					}
					ana.send(c.after)
					screen = ana.Screen()
				})
				return screen
			}

			want := play(device{}, 0)
			for _, packetSize := range []int{1, 7, 100} {
				if got := play(silent, packetSize); got != want {
					t.Errorf("packets of %d gave:\n%s\nwant:\n%s", packetSize, got, want)
				}
			}
		})
	}
}

func TestAPauseInsideTheAnswersMakesNoKey(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sitAt(t, silent, "ana", "maze --seed lunch")
		ana.send("?")
		answers := ana.TakeAnswers()
		ana.send(answers[:2]) // a pause after the very first byte is a press of Esc
		ana.send(strings.Split(answers[2:], "")...)

		ana.WaitFor("Help")
	})
}

func TestLeavingWaitsForAnAnswerThatIsOnItsWay(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sitAt(t, silent, "ana", "")
		ana.send("ctrl+c")
		if ana.hasEnded() {
			t.Fatal("the answer would have gone to the prompt")
		}

		ana.Press(ana.TakeAnswers())
		pass(0)
		if !ana.hasEnded() {
			t.Error("the session outlasted the answer")
		}
	})
}

func TestLeavingWaitsOnlyBrieflyForATerminalThatNeverAnswers(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sitAt(t, silent, "ana", "")
		ana.Press("ctrl+c")
		pass(2 * time.Second)
		if !ana.hasEnded() {
			t.Error("the session is still open")
		}
	})
}

func TestLeavingIsImmediateOnceTheTerminalHasAnswered(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sitAt(t, device{}, "ana", "")
		ana.Press("ctrl+c")
		pass(0)
		if !ana.hasEnded() {
			t.Error("the session is still open")
		}
	})
}

func TestThePaletteFollowsTheTerminalsBackground(t *testing.T) {
	for name, c := range map[string]struct {
		answer sshtest.Behaviour
		light  bool
	}{
		"white, ended by ST":  {answer: sshtest.Behaviour{Background: "ffff/ffff/ffff"}, light: true},
		"cream, ended by BEL": {answer: sshtest.Behaviour{Background: "fd/f6/e3", EndsWithBEL: true}, light: true},
		"navy":                {answer: sshtest.Behaviour{Background: "0000/2b2b/3636"}},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				w.sitAt(t, device{Behaviour: c.answer}, "ana", "").Look(func(e *vt.Emulator) {
					backdrop := color.GrayModel.Convert(e.CellAt(0, 10).Style.Bg).(color.Gray)
					if isLight := backdrop.Y > 128; isLight != c.light {
						t.Errorf("the backdrop's brightness is %d", backdrop.Y)
					}
				})
			})
		})
	}
}

// richestColours names the most demanding kind of colour in some output.
func richestColours(output string) string {
	for _, kind := range []struct{ name, parameter string }{
		{name: "true", parameter: `[34]8;2;\d+`},
		{name: "256", parameter: `[34]8;5;\d+`},
		{name: "16", parameter: `(9|10)[0-7]`},
		{name: "8", parameter: `[34][0-7]`},
	} {
		if regexp.MustCompile(`\x1b\[([\d;]*;)?` + kind.parameter + `(;[\d;]*)?m`).MatchString(output) {
			return kind.name
		}
	}
	return "none"
}

func TestATerminalGetsAsManyColoursAsItHasAndNoMore(t *testing.T) {
	for name, want := range map[string]string{
		"xterm-kitty":    "true",
		"xterm-256color": "256",
		"xterm":          "16",
		"ansi":           "8",
		"vt100":          "none",
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.sitAt(t, device{name: name}, "ana", "")
			ana.send("1", "d", "s")
			if got := richestColours(ana.takeOutput()); got != want {
				t.Errorf("%s got %s colours; want %s", name, got, want)
			}
		})
	}
}
