package session

import (
	"image"
	"io"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
)

// sweeper plays the beginner's field of the seed "lunch" with the keyboard.
type sweeper struct {
	*player
	play *mines.Play
}

func (w *world) sweep(line string) sweeper {
	board, err := games.Default(mines.Game{}).Deal("lunch")
	if err != nil {
		w.t.Fatal(err)
	}
	return sweeper{player: w.connect("ana", line+" --seed lunch"), play: board.Start(games.Solo).(*mines.Play)}
}

// cells lists the mines, or the safe cells.
func (s sweeper) cells(mined bool) (found []mines.Cell) {
	width, height := s.play.Size()
	for c := range mines.Cell(width * height) {
		if s.play.Mined(c) == mined {
			found = append(found, c)
		}
	}
	return found
}

// open goes to a cell by way of the top left corner, and stops if the game is won.
func (s sweeper) open(cells ...mines.Cell) {
	width, height := s.play.Size()
	for _, c := range cells {
		if strings.Contains(s.screen(), "Solved") {
			return
		}
		toCorner := strings.Repeat("a", width) + strings.Repeat("w", height)
		s.press(toCorner, strings.Repeat("d", int(c)%width), strings.Repeat("s", int(c)/width), "space")
	}
}

func (s sweeper) win() {
	s.press("space")
	s.open(s.cells(false)...)
}

func (s sweeper) lose() {
	s.press("space")
	s.open(s.cells(true)[0])
}

// picturesDuring counts the different screens that appear, colours included.
func (p *player) picturesDuring(d time.Duration) int {
	const step = 50 * time.Millisecond
	seen := map[string]bool{}
	for range d / step {
		p.mu.Lock()
		seen[p.model.View().Content] = true
		p.mu.Unlock()
		pass(step)
	}
	return len(seen)
}

func (p *player) framesDrawn() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.frames
}

// cellPitch measures how far the terminal's cursor goes for a step right and a step down.
func (p *player) cellPitch() image.Point {
	cursor := func() image.Point {
		p.mu.Lock()
		defer p.mu.Unlock()
		f := p.model.painter.frame()
		defer f.Release()
		return f.Cursor()
	}
	p.press("left", "up")
	from := cursor()
	p.press("right", "down")
	return cursor().Sub(from)
}

func TestAMinefieldGrowsToFitTheWindow(t *testing.T) {
	for _, test := range []struct {
		level         string
		window, pitch image.Point
	}{
		{level: "beginner", window: image.Pt(45, 20), pitch: image.Pt(3, 1)},
		{level: "beginner", window: image.Pt(80, 24), pitch: image.Pt(4, 2)},
		{level: "beginner", window: image.Pt(200, 50), pitch: image.Pt(10, 5)},
		{level: "intermediate", window: image.Pt(80, 24), pitch: image.Pt(3, 1)},
		{level: "expert", window: image.Pt(45, 20), pitch: image.Pt(1, 1)},
		{level: "expert", window: image.Pt(80, 24), pitch: image.Pt(2, 1)},
		{level: "expert", window: image.Pt(200, 50), pitch: image.Pt(4, 2)},
	} {
		inWorld(t, func(t *testing.T, w *world) {
			ana := w.connect("ana", "mines --seed lunch --level "+test.level)
			ana.update(tea.WindowSizeMsg{Width: test.window.X, Height: test.window.Y})
			if got := ana.cellPitch(); got != test.pitch {
				t.Errorf("%s in %v has cells of %v; want %v", test.level, test.window, got, test.pitch)
			}
		})
	}
}

func TestAMinefieldGivesUpOneScaleForTheStandings(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race mines --level expert --seed lunch --room den")
		w.connect("ben", "join den")
		ana.update(tea.WindowSizeMsg{Width: 100, Height: 24})
		ana.press("enter")
		pass(room.Countdown)
		if got := ana.cellPitch(); got != image.Pt(2, 1) {
			t.Errorf("the cells are %v on:\n%s", got, ana.screen())
		}
	})
}

func TestAMinefieldsZoomIsRemembered(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "mines --seed lunch")
		ana.press("zz", "q")
		if got := w.connect("ana", "mines --seed lunch").cellPitch(); got != image.Pt(3, 1) {
			t.Errorf("the cells are %v", got)
		}
	})
}

func TestTheWheelScrollsAMinefieldToItsEnd(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "mines --classic --level 10x60/10")
		ana.sees(t, "^")
		for range 20 {
			ana.update(tea.MouseWheelMsg{Button: tea.MouseWheelUp})
		}
		if strings.Contains(ana.screen(), "^") {
			t.Errorf("there is more above on:\n%s", ana.screen())
		}
	})
}

func TestTheEndOfAMinefieldMovesBrieflyAndThenRests(t *testing.T) {
	for name, end := range map[string]func(sweeper){"a win": sweeper.win, "a loss": sweeper.lose} {
		inWorld(t, func(t *testing.T, w *world) {
			w.config.Profile = colorprofile.ANSI256
			ana := w.sweep("mines")
			end(ana)
			if pictures := ana.picturesDuring(900 * time.Millisecond); pictures < 8 {
				t.Errorf("%s showed %d pictures", name, pictures)
			}

			before := ana.framesDrawn()
			pass(1500 * time.Millisecond) // the results follow a win, with motion of their own
			if more := ana.framesDrawn() - before; more > 0 {
				t.Errorf("%s drew %d frames after its first second", name, more)
			}
		})
	}
}

func TestAReplayOfAMinefieldEndsWithItsWave(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.Profile = colorprofile.ANSI256
		ana := w.sweep("mines")
		ana.win()
		ana.press("p")
		for range 100 {
			ana.update(tea.KeyPressMsg{Code: tea.KeyRight})
		}
		if pictures := ana.picturesDuring(time.Second); pictures < 8 {
			t.Errorf("it showed %d pictures", pictures)
		}
	})
}

func freezeInARace(w *world) sweeper {
	ana := w.sweep("race mines --room den")
	w.connect("ben", "join den")
	ana.press("enter")
	pass(room.Countdown)
	ana.open(ana.cells(true)[0])
	return ana
}

func TestABlastInARaceShowsNoOtherMine(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := freezeInARace(w)
		for range 20 {
			if strings.Contains(ana.screen(), "| * ") {
				t.Fatalf("a mine is on:\n%s", ana.screen())
			}
			pass(50 * time.Millisecond)
		}
	})
}

func TestAFrozenMinefieldIsHatchedUntilItThaws(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := freezeInARace(w)
		pass(time.Second)
		ana.sees(t, "///")
		pass(5 * time.Second)
		if strings.Contains(ana.screen(), "///") {
			t.Errorf("it is still hatched:\n%s", ana.screen())
		}
	})
}

func TestGoldenMinefields(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sweep("mines")
		ana.press("space", "nf")
		ana.golden(t, "mines-beginner")
		ana.press("f")
		ana.open(ana.cells(false)...)
		ana.golden(t, "mines-wave")
	})
	inWorld(t, func(t *testing.T, w *world) {
		ana := freezeInARace(w)
		pass(time.Second)
		ana.golden(t, "mines-frozen")
	})
}

// byteCounter counts what is written to it.
type byteCounter struct{ atomic.Int64 }

func (c *byteCounter) Write(p []byte) (int, error) {
	c.Add(int64(len(p)))
	return len(p), nil
}

func TestAMoveOfTheMinefieldsCursorCostsFewBytes(t *testing.T) {
	checkCursorBytes(t, "mines", " ")
}

func TestAMoveOfTheCursorOnASharedFieldCostsFewBytes(t *testing.T) {
	checkCursorBytes(t, "coop mines", "\r ")
}

// checkCursorBytes moves the cursor about, once the opening keys have opened the start.
func checkCursorBytes(t *testing.T, command, openingKeys string) {
	for tier, most := range map[string]int64{ui.ASCIIGlyphs: 60, ui.UnicodeGlyphs: 90} {
		for _, level := range []string{"beginner", "intermediate", "expert"} {
			inWorld(t, func(t *testing.T, w *world) {
				w.config.Profile = colorprofile.ANSI256
				model := w.model("ana", command+" --seed lunch --level "+level)
				model.visit.Player.Settings = players.Settings{}.With(ui.GlyphsSetting, tier)
				model.visit.Display.ChooseTheme(model.visit.Player.Settings)

				var sent byteCounter
				in, keyboard := io.Pipe()
				defer keyboard.Close()
				go func() {
					_ = term.Run(t.Context(), term.Terminal{In: in, Out: &sent, Window: new(term.Window)}, model)
					model.Close()
				}()
				cost := func(key rune) int64 {
					before := sent.Load()
					_, _ = io.WriteString(keyboard, string(key))
					pass(0)
					return sent.Load() - before
				}
				for _, key := range openingKeys {
					cost(key)
					pass(10 * time.Second)
				}

				var dearest int64
				for _, key := range "wwwwaaaassssssssddddddddwwwwaaaaaa" {
					dearest = max(dearest, cost(key))
				}
				t.Logf("%s in %s: %d bytes", level, tier, dearest)
				if dearest == 0 || dearest > most {
					t.Errorf("%s in %s: a move cost %d bytes; want at most %d", level, tier, dearest, most)
				}
			})
		}
	}
}
