package session

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"play.example/warren/games/maze"
	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
)

// fits requires a view within the window, and returns it as text.
func (p *player) fits(t rapid.TB) string {
	t.Helper()
	size := p.model.visit.Display.Window
	screen := p.screen()
	lines := strings.Split(screen, "\n")
	tooWide := func(line string) bool { return ansi.StringWidth(line) > size.X }
	if len(lines) > size.Y || slices.ContainsFunc(lines, tooWide) {
		t.Fatalf("this does not fit %v:\n%s", size, screen)
	}
	return screen
}

// step is one thing that one of three players does. Only one of its other fields is set.
type step struct {
	Player int
	Key    string
	Click  *tea.Mouse
	Size   *tea.WindowSizeMsg
	Wheel  tea.MouseButton
	Solves bool // their maze, if they are in one
}

var (
	anyKey = rapid.SampledFrom(strings.Fields(
		"enter enter enter space space tab esc backspace up down down left right right pgdown " +
			"0 1 2 3 4 5 6 7 8 9 q g y y n f i r b t c x e o p u v z m + - ? den"))
	anyRoom = rapid.SampledFrom([]string{
		"race maze --size 3x2 --room den",
		"race maze --size 3x2 --room den --rounds 2",
		"race maze --size 3x2 --room den --knockout",
		"race mines --level 5x5/3 --room den",
		"coop mines --level 5x5/3 --room den",
	})
	anyCommand = rapid.SampledFrom([]string{
		"join den",
		"watch den",
		"stage den",
		"maze --size 2x2",
		"mines --level evil",
		"",
	})
	anyStep = rapid.Custom(func(t *rapid.T) step {
		s := step{Player: rapid.IntRange(0, 2).Draw(t, "player")}
		switch rapid.IntRange(0, 26).Draw(t, "kind") {
		case 22:
			width := rapid.IntRange(38, 170).Draw(t, "width")
			s.Size = &tea.WindowSizeMsg{Width: width, Height: rapid.IntRange(11, 50).Draw(t, "height")}
		case 23:
			button := tea.MouseButton(rapid.IntRange(0, 3).Draw(t, "button"))
			x := rapid.IntRange(0, 79).Draw(t, "x")
			s.Click = &tea.Mouse{X: x, Y: rapid.IntRange(0, 23).Draw(t, "y"), Button: button}
		case 24:
			// They wait.
		case 25:
			s.Wheel = rapid.SampledFrom([]tea.MouseButton{tea.MouseWheelUp, tea.MouseWheelDown}).Draw(t, "wheel")
		case 26:
			s.Solves = true
		default:
			s.Key = anyKey.Draw(t, "key")
		}
		return s
	})
)

func (p *player) isInSmallMaze() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	view, inRoom := p.model.stack.roomView()
	if !inRoom || view.Own() == nil {
		return false
	}
	play, isMaze := view.Play(view.Own()).(*maze.Play)
	return isMaze && len(play.Maze().Solution()) < 10
}

func (p *player) take(s step) {
	switch {
	case s.Size != nil:
		p.update(*s.Size)
	case s.Click != nil:
		p.update(tea.MouseClickMsg(*s.Click))
		p.update(tea.MouseReleaseMsg(*s.Click))
	case s.Wheel != tea.MouseNone:
		p.update(tea.MouseWheelMsg{Button: s.Wheel})
	case s.Solves:
		if p.isInSmallMaze() {
			p.press(p.hiddenRoute())
		}
	case s.Key == "":
		pass(room.Countdown)
	case s.Key != "q" || len(p.model.stack.screens) > 1: // nobody leaves
		p.press(s.Key)
	}
}

// atRandom has three players do anything, and checks each after their step.
func atRandom(t *testing.T, check func(*rapid.T, *player)) {
	rapid.Check(t, func(t *rapid.T) {
		commands := []string{anyRoom.Draw(t, "room"), anyCommand.Draw(t, "second"), anyCommand.Draw(t, "third")}
		// Rapid keeps one slice short, so a long visit is made of several.
		stretches := rapid.SliceOfN(rapid.SliceOfN(anyStep, 0, 40), 20, 40).Draw(t, "steps")

		rapid.SyncTest(t, func(t *rapid.T) {
			w := newWorld(t, "")
			defer w.close()
			w.config.Profile = colorprofile.ANSI256
			for i, name := range []string{"a-name-of-sixteen", "~ben", "cy"} {
				w.connect(name, commands[i])
			}
			for _, s := range slices.Concat(stretches...) {
				w.players[s.Player].take(s)
				check(t, w.players[s.Player])
			}
		})
	})
}

func TestRandomKeysNeverBreakAScreen(t *testing.T) {
	t.Parallel()
	atRandom(t, func(t *rapid.T, p *player) {
		if screen := p.fits(t); strings.ContainsFunc(screen, func(r rune) bool { return r > '~' }) {
			t.Fatalf("not ASCII:\n%s", screen)
		}
	})
}

// Every frame that a test's player draws is checked for this. Here the boards scroll and zoom.
func TestABoardThatIsDrawnInPartsEqualsOneDrawnWhole(t *testing.T) {
	t.Parallel()
	anyGame := rapid.SampledFrom([]string{"mines --level beginner", "mines --level expert", "maze --size 9x7 --fog"})
	anyMove := rapid.SampledFrom(strings.Fields("up down left right up down left right n n space f z"))
	rapid.Check(t, func(t *rapid.T) {
		game := anyGame.Draw(t, "game")
		size := tea.WindowSizeMsg{Width: rapid.IntRange(45, 130).Draw(t, "width"), Height: 20}
		size.Height += rapid.IntRange(0, 25).Draw(t, "more rows")
		abilities := term.Abilities{Unicode: rapid.Bool().Draw(t, "unicode")}
		moves := rapid.SliceOfN(anyMove, 20, 20).Draw(t, "moves")

		rapid.SyncTest(t, func(t *rapid.T) {
			w := newWorld(t, "")
			defer w.close()
			w.config.Profile = colorprofile.ANSI256
			ana := w.connect("ana", "race "+game+" --seed lunch --room den")
			ben := w.connect("迷路の達人", "join den")
			ana.press("enter")
			pass(room.Countdown)
			ana.update(abilities)
			ana.update(size)
			for _, move := range moves {
				ana.press(move)
				ben.press(move, move)
			}
		})
	})
}
