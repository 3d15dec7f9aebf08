package session

import (
	"image"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
)

// connectPhone begins a visit on a touch screen that is upright.
func (w *world) connectPhone(line string) *player {
	p := w.connect("ana", line)
	p.update(term.Abilities{Unicode: true, Touch: true})
	p.update(tea.WindowSizeMsg{Width: 55, Height: 40})
	return p
}

func (p *player) notes() frame.Notes {
	f := frame.Get(p.model.visit.Display.Window)
	p.model.Draw(f)
	return f.Notes
}

func TestATouchScreensFooterHasOnlyGestures(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		lines := strings.Split(strings.TrimSpace(w.connectPhone("maze").screen()), "\n")

		if footer := strings.TrimSpace(lines[len(lines)-1]); footer != "swipe run" {
			t.Errorf("the footer is %q", footer)
		}
	})
}

func TestATouchScreenHasButtonsForItsKeys(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		buttons := w.connectPhone("maze").notes().Buttons

		if !slices.Contains(buttons, frame.Button{Key: "backspace", Label: "undo"}) {
			t.Errorf("the buttons are %v, and none undoes", buttons)
		}
	})
}

func TestHelpOnATouchScreenExplainsGestures(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("mines")

		ana.press("?")

		ana.sees(t, "take a flag away")
	})
}

func TestTheDefaultMazeHasWallsOnAnUprightPhone(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		if ana := w.connectPhone("maze"); ana.notes().Tunnels {
			t.Errorf("the maze is drawn as tunnels:\n%s", ana.screen())
		}
	})
}

func TestASwipeToTheLeftChoosesTheNextValue(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("")

		ana.update(term.SwipeMsg{Towards: image.Pt(-1, 0)})

		ana.sees(t, "< large >")
	})
}

func TestATouchScreenTakesTapsWithTheMouseTurnedOff(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("")
		if err := ana.model.visit.Player.Keep(ui.NoMouse.Setting, players.On); err != nil {
			t.Fatal(err)
		}

		if _, takesClicks := ana.model.Lines(); !takesClicks {
			t.Error("the menu takes no taps")
		}
	})
}
