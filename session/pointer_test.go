package session

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games/mines"
	"play.example/warren/internal/room"
)

// placeOf returns where a cell of a beginner's field is drawn.
func (s sweeper) placeOf(t *testing.T, c mines.Cell) image.Point {
	t.Helper()
	width, _ := s.play.Size()
	return s.place(t, "+---+").Add(image.Pt(int(c)%width*4+2, int(c)/width*2+1))
}

func mouseAt(at image.Point, button tea.MouseButton) tea.Mouse {
	return tea.Mouse{X: at.X, Y: at.Y, Button: button}
}

func (p *player) hover(at image.Point) { p.update(tea.MouseMotionMsg(mouseAt(at, tea.MouseNone))) }

func (p *player) buttonDown(at image.Point, button tea.MouseButton) {
	p.update(tea.MouseClickMsg(mouseAt(at, button)))
}

func (p *player) buttonUp(at image.Point, button tea.MouseButton) {
	p.update(tea.MouseReleaseMsg(mouseAt(at, button)))
}

func (p *player) glyphAt(at image.Point) rune {
	return []rune(strings.Split(p.screen(), "\n")[at.Y])[at.X]
}

// inOpenedField gives a test a solo field whose start is open, and the place of a mine.
func inOpenedField(t *testing.T, test func(t *testing.T, ana sweeper, mine image.Point)) {
	t.Helper()
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sweep("mines")
		ana.press("space")
		test(t, ana, ana.placeOf(t, ana.cells(true)[0]))
	})
}

// chordable returns a number that has safe closed cells around it, and those of its neighbours that are closed.
func (s sweeper) chordable(t *testing.T) (number image.Point, safe, mined []image.Point) {
	t.Helper()
	for _, c := range s.cells(false) {
		number = s.placeOf(t, c)
		safe = s.closedAround(t, number, false)
		if glyph := s.glyphAt(number); '1' <= glyph && glyph <= '8' && len(safe) > 0 {
			return number, safe, s.closedAround(t, number, true)
		}
	}
	t.Fatalf("nothing to chord on:\n%s", s.screen())
	return
}

func (s sweeper) closedAround(t *testing.T, centre image.Point, mined bool) (found []image.Point) {
	around := image.Rect(-4, -2, 5, 3).Add(centre)
	for _, c := range s.cells(mined) {
		if at := s.placeOf(t, c); at.In(around) && s.glyphAt(at) == '#' {
			found = append(found, at)
		}
	}
	return found
}

func TestTheFlagKeyActsUnderThePointer(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		ana.hover(mine)
		ana.press("f")
		if ana.glyphAt(mine) != 'F' {
			t.Errorf("no flag at %v on:\n%s", mine, ana.screen())
		}
	})
}

func TestAnArrowTakesTheCursorFromATremblingMouse(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		ana.hover(mine)
		ana.press("down")
		ana.hover(mine.Add(image.Pt(1, 0)))
		ana.press("f")
		if ana.glyphAt(mine) == 'F' {
			t.Errorf("the flag went under the pointer on:\n%s", ana.screen())
		}
	})
}

func TestSpaceOpensNothingWhileThePointerIsOffTheField(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		ana.hover(mine)
		ana.hover(image.Pt(1, 5))
		ana.press("space")
		ana.sees(t, "[:)]")
	})
}

func TestAPressFollowsADrag(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		other := ana.placeOf(t, ana.cells(true)[5])
		ana.buttonDown(mine, tea.MouseLeft)
		ana.update(tea.MouseMotionMsg(mouseAt(other, tea.MouseLeft)))
		if ana.glyphAt(mine) != '#' || ana.glyphAt(other) != ':' {
			t.Errorf("the press is not at %v on:\n%s", other, ana.screen())
		}
	})
}

func TestAPressLetGoOffTheFieldOpensNothing(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		ana.buttonDown(mine, tea.MouseLeft)
		ana.buttonUp(image.Pt(1, 5), tea.MouseLeft)
		if ana.glyphAt(mine) != '#' {
			t.Errorf("the cell has changed on:\n%s", ana.screen())
		}
	})
}

func TestAChordLooksPressedAndOpensOnRelease(t *testing.T) {
	for name, buttons := range map[string][]tea.MouseButton{
		"left":            {tea.MouseLeft},
		"middle":          {tea.MouseMiddle},
		"left then right": {tea.MouseLeft, tea.MouseRight},
		"right then left": {tea.MouseRight, tea.MouseLeft},
	} {
		inOpenedField(t, func(t *testing.T, ana sweeper, _ image.Point) {
			number, safe, mined := ana.chordable(t)
			for _, at := range mined {
				ana.hover(at)
				ana.press("f")
			}
			for _, button := range buttons {
				ana.buttonDown(number, button)
			}
			if ana.glyphAt(safe[0]) != ':' || ana.glyphAt(mined[0]) != 'F' {
				t.Errorf("%s pressed:\n%s", name, ana.screen())
			}

			ana.buttonUp(number, buttons[0])
			if glyph := ana.glyphAt(safe[0]); glyph == ':' || glyph == '#' {
				t.Errorf("%s left:\n%s", name, ana.screen())
			}
		})
	}
}

func TestAChordThatBeginsWithTheRightButtonIsOneClick(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		number, _, _ := ana.chordable(t)
		ana.buttonDown(number, tea.MouseRight)
		ana.buttonDown(number, tea.MouseLeft)
		ana.buttonUp(number, tea.MouseLeft)
		ana.buttonUp(number, tea.MouseRight)
		ana.tap(mine)
		ana.sees(t, "clicks 3") // the start, the chord and the mine
	})
}

func TestAChordWhosePressTmuxDroppedOpens(t *testing.T) {
	for _, button := range []tea.MouseButton{tea.MouseLeft, tea.MouseMiddle} {
		inOpenedField(t, func(t *testing.T, ana sweeper, _ image.Point) {
			number, safe, mined := ana.chordable(t)
			for _, at := range mined {
				ana.buttonDown(at, tea.MouseRight)
				ana.buttonUp(at, tea.MouseRight)
			}
			ana.buttonUp(number, button)
			if ana.glyphAt(safe[0]) == '#' {
				t.Errorf("the %v button opened nothing on:\n%s", button, ana.screen())
			}
		})
	}
}

func TestAFlagWhosePressTmuxDroppedIsSet(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		number, _, _ := ana.chordable(t)
		ana.buttonDown(number, tea.MouseLeft)
		ana.buttonUp(number, tea.MouseLeft)
		ana.buttonUp(mine, tea.MouseRight)
		ana.sees(t, "9 mines left")
	})
}

func TestAReleaseLongAfterTheLastPressDoesNothing(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		number, _, _ := ana.chordable(t)
		ana.buttonDown(number, tea.MouseRight)
		ana.buttonUp(number, tea.MouseRight)
		pass(time.Second)
		ana.buttonUp(mine, tea.MouseLeft)
		ana.sees(t, "10 mines left")
	})
}

func TestBothButtonsNeverOpenAClosedCell(t *testing.T) {
	inOpenedField(t, func(t *testing.T, ana sweeper, mine image.Point) {
		ana.buttonDown(mine, tea.MouseLeft)
		ana.buttonDown(mine, tea.MouseRight)
		ana.buttonUp(mine, tea.MouseRight)
		ana.buttonUp(mine, tea.MouseLeft)
		if ana.glyphAt(mine) != '#' {
			t.Errorf("the cell has changed on:\n%s", ana.screen())
		}
	})
}

func TestMotionDoesNotPutOffTheIdleTimeout(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.config.IdleTimeout = 2 * time.Minute
		ana := w.sweep("mines")
		pass(90 * time.Second)
		ana.hover(ana.placeOf(t, 0))
		ana.sees(t, "Still there?")
	})
}

func TestOnlyAMinefieldInPlayAsksForMotion(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		asks := func(p *player) bool { return p.model.View().MouseMode == tea.MouseModeAllMotion }
		ana := w.sweep("mines")
		if !asks(ana.player) || asks(w.connect("ben", "maze")) {
			t.Error("a minefield must ask, and a maze must not")
		}
		ana.press("?")
		if asks(ana.player) {
			t.Error("the help asks")
		}
	})
}

func TestThePointerMovesTheCursorThatTeammatesAreShown(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.sweep("coop mines --level beginner --room den")
		ben := w.connect("ben", "join den")
		ana.press("enter")
		pass(room.Countdown + time.Second/2)
		ana.hover(ana.placeOf(t, 0))
		pass(time.Second / 4)
		view, _ := ben.model.stack.roomView()
		if spot := view.Round.Racers[view.Round.IndexOf(view.Members[0].ID)].Spot; spot != 0 {
			t.Errorf("the cursor is at %v", spot)
		}
	})
}

func TestATerminalsMotionAimsTheFlagKey(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "mines --seed lunch")
		ana.send(" ")
		closed := ana.find("###").Add(image.Pt(1, 0))
		ana.send(fmt.Sprintf("\x1b[<35;%d;%dMf", closed.X+1, closed.Y+1))
		if flag := ana.find(" F ").Add(image.Pt(1, 0)); flag != closed {
			t.Errorf("the flag is at %v; want %v", flag, closed)
		}
	})
}

func TestLeavingAMinefieldTurnsMotionOff(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.wire(t, "ana", "mines")
		ana.send("ctrl+c")
		pass(10 * time.Second)
		ana.Exit()
	})
}

func TestGoldenPressedChord(t *testing.T) {
	t.Parallel()
	inOpenedField(t, func(t *testing.T, ana sweeper, _ image.Point) {
		number, _, _ := ana.chordable(t)
		ana.buttonDown(number, tea.MouseMiddle)
		ana.golden(t, "mines-pressed")
	})
}
