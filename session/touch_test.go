package session

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/visit"
)

// connectPhone begins a visit on a touch screen that is upright.
func (w *world) connectPhone(line string) *player {
	p := w.connect("ana", line)
	p.update(term.Abilities{Unicode: true, Touch: true})
	p.update(tea.WindowSizeMsg{Width: 55, Height: 40})
	return p
}

func (p *player) notes() frame.Notes {
	p.mu.Lock()
	defer p.mu.Unlock()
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

func TestASwipeToTheLeftChoosesTheNextValue(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("")

		ana.update(term.SwipeMsg{Towards: image.Pt(-1, 0)})

		ana.sees(t, "medium-carrots")
	})
}

func TestABrowserTakesClicksWithTheMouseTurnedOff(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "")
		if err := ana.model.visit.Player.Keep(visit.NoMouse.Setting, players.On); err != nil {
			t.Fatal(err)
		}

		if ana.model.View().MouseMode == tea.MouseModeNone {
			t.Error("the menu takes no clicks")
		}
	})
}

func TestAdviceOnATouchScreenNamesNoKey(t *testing.T) {
	for _, c := range []struct{ line, want string }{
		{line: "mines", want: "Tap S to start"},
		{line: "leaderboard maze", want: "Tap to play it now"},
		{line: "profile", want: "Tap to play maze/medium"},
	} {
		t.Run(c.line, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				w.connectPhone(c.line).sees(t, c.want)
			})
		})
	}
}

func TestTheIdleWarningAsksATouchScreenForATap(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = idleTimeout
		ana := w.connectPhone("")

		pass(idleTimeout - 30*time.Second)

		ana.sees(t, "Tap within 30 s")
	})
}

func TestAReplaysHelpNamesTheCopyButtonOnATouchScreen(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("replay " + w.solveLunch("ben").String())

		ana.press("?")

		ana.sees(t, "tap copy")
	})
}

func TestTilesStayLargeAfterTheGame(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "mines")
		ana.update(tea.WindowSizeMsg{Width: 110, Height: 40})

		ana.press("space", "gy")

		if ana.notes().LargeTiles.Empty() {
			t.Errorf("no tiles are large:\n%s", ana.screen())
		}
	})
}

func TestOnlyScreensWithoutABoardAreProse(t *testing.T) {
	for _, c := range []struct {
		name, line string
		keys       []string
		want       bool
	}{
		{name: "a maze", line: "maze", want: false},
		{name: "its help", line: "maze", keys: []string{"?"}, want: true},
		{name: "a dialog", line: "settings", keys: []string{"up", "enter"}, want: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				ana := w.connectPhone(c.line)

				ana.press(c.keys...)

				if got := ana.notes().Prose; got != c.want {
					t.Errorf("Prose is %t for:\n%s", got, ana.screen())
				}
			})
		})
	}
}

func TestABrowserIsNotOfferedTheMouseSetting(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "")

		ana.choose("You", "Settings")

		ana.sees(t, "Bell")
		ana.lacks(t, "Mouse")
	})
}

func TestATapOnTheLabelOfARowThatLeadsSomewhereOpensIt(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectPhone("")
		ana.choose("You", "Settings")

		ana.clickLowest(t, "Devices")

		ana.sees(t, "Get a code")
	})
}

func TestDevicesCallsABrowserABrowser(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connectBrowser("ana", "")

		ana.choose("You", "Settings")
		ana.press("up", "up", "enter")

		ana.sees(t, "This browser")
	})
}

func TestANarrowMenuSaysThatTheDailyHasOneTry(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.connectPhone("").sees(t, "one try")
	})
}

func TestATouchScreenHasMarksInPlaceOfPicturesMadeOfCharacters(t *testing.T) {
	for _, c := range []struct {
		name, line string
		keys       []string
		want       frame.Role
	}{
		{name: "the menu", want: frame.Mascot},
		{name: "settings", line: "settings", want: frame.Stepper},
		{name: "a profile", line: "profile", want: frame.Card},
		{name: "a room's menu", line: "race maze", keys: []string{"m"}, want: frame.Popup},
		{name: "a question", line: "mines", keys: []string{"space", "g"}, want: frame.Popup},
	} {
		t.Run(c.name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w *world) {
				ana := w.connectPhone(c.line)

				ana.press(c.keys...)

				if !slices.ContainsFunc(ana.notes().Marks, func(m frame.Mark) bool { return m.Role == c.want }) {
					t.Errorf("nothing is marked as a %s", c.want)
				}
				if screen := ana.screen(); strings.ContainsAny(screen, `►╭<>@[\`) {
					t.Errorf("it looks like a terminal:\n%s", screen)
				}
			})
		})
	}
}

func TestAScreenWithAKeyboardHasNoMarks(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		if marks := w.connectBrowser("ana", "").notes().Marks; len(marks) > 0 {
			t.Errorf("the marks are %v", marks)
		}
	})
}
