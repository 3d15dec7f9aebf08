package minesview

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/term"
	"play.example/warren/internal/wake"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// sharedField is the viewer and Zed on an expert field, in ASCII.
type sharedField struct {
	*view
	scene   ui.Scene
	zed     *ui.Teammate
	picture ui.Picture
}

var (
	standardWindow = image.Pt(80, 24)
	smallWindow    = image.Pt(40, 12)
)

func newSharedField(t *testing.T, window image.Point) *sharedField {
	rules, err := mines.Game{}.Rules(map[string]string{"level": "expert"})
	if err != nil {
		t.Fatal(err)
	}
	board, err := rules.Deal("lunch")
	if err != nil {
		t.Fatal(err)
	}

	play := board.Start(games.Together).(*mines.Play)
	theme := ui.ThemeFor(colorprofile.ANSI256, term.Abilities{}, players.Settings{})
	display := &ui.Display{Window: window, Theme: theme}
	clock := &visit.Clock{Now: time.Now(), Box: wake.NewQueue().NewBox(), Lobby: new(room.Lobby)}
	t.Cleanup(clock.Box.Close)
	teammates := []ui.Teammate{
		{Name: "ana", HasCursor: true, Spot: play.FirstSpot()},
		{Number: 1, Name: "Zed", Marker: ui.Marker{Letter: 'Z'}, HasCursor: true, Spot: play.FirstSpot()},
	}
	f := &sharedField{
		view:  newView(visit.Visit{Player: new(visit.Player), Display: display, Clock: clock}, rules).(*view),
		scene: ui.Scene{Play: play, Team: teammates, Live: true, Watched: true, Size: display.BodySize()},
		zed:   &teammates[1],
	}
	f.screen()
	return f
}

// screen refreshes the view, and returns what it draws.
func (f *sharedField) screen() string {
	f.picture = f.Refresh(f.scene)
	drawn := frame.Get(f.picture.Size)
	defer drawn.Release()
	f.Draw(drawn.Area(), f.scene)

	var text []byte
	for y := range f.picture.Size.Y {
		for _, cell := range drawn.Row(y) {
			text = drawn.AppendGlyph(text, cell.Glyph)
		}
		text = append(text, '\n')
	}
	return string(text)
}

func (f *sharedField) zedMoves(move games.Move) {
	f.scene.Play, _ = f.scene.Play.Apply(games.TimedMove{Move: move.By(f.zed.Number)})
	f.screen()
}

func (f *sharedField) zedHitsAMine() mines.Cell {
	var c mines.Cell
	for !f.play.Mined(c) {
		c++
	}
	f.zedMoves(mines.Open(c))
	return c
}

func TestATeammateIsNamedOnlyBrieflyAfterMoving(t *testing.T) {
	f := newSharedField(t, standardWindow)
	f.zed.Spot = 65
	if screen := f.screen(); !strings.Contains(screen, "Zed") {
		t.Errorf("no name after a move:\n%s", screen)
	}
	f.Clock.Now = f.Clock.Now.Add(nameTime)
	if screen := f.screen(); strings.Contains(screen, "Zed") || !strings.Contains(screen, "Z") {
		t.Errorf("want only the letter at rest:\n%s", screen)
	}
}

func TestATeammateHidesNoDigit(t *testing.T) {
	f := newSharedField(t, standardWindow)
	f.zedMoves(mines.Open(mines.Cell(f.zed.Spot)))
	digits := func() string {
		return string(slices.DeleteFunc([]byte(f.screen()), func(b byte) bool { return b < '1' || b > '8' }))
	}
	want := digits()
	for f.zed.Spot = range games.Spot(30 * 16) {
		if digits() != want {
			t.Fatalf("a digit is hidden:\n%s", f.screen())
		}
	}
}

func TestATeammateShowsWhereverTheyAreOnAFieldThatScrolls(t *testing.T) {
	f := newSharedField(t, smallWindow)
	for f.zed.Spot = range games.Spot(30 * 16) {
		if screen := f.screen(); f.zed.Spot != f.Spot() && !strings.Contains(screen, "Z") {
			t.Fatalf("no sign of a teammate at %d:\n%s", f.zed.Spot, screen)
		}
	}
}

func TestAKeyGoesToTheCellThatIsPointedAt(t *testing.T) {
	f := newSharedField(t, smallWindow)
	f.zed.Pointing = true
	f.zed.PointedAt = 3
	f.screen()
	f.Input(ui.Input{Key: goKey}, f.scene)
	if f.Spot() != f.zed.PointedAt {
		t.Errorf("the cursor is at %d", f.Spot())
	}
}

func TestATeammatesMovesLeaveTheCursorAndTheViewport(t *testing.T) {
	f := newSharedField(t, smallWindow)
	f.cursor.moveTo(image.Pt(29, 15))
	f.screen()
	spot := f.Spot()
	viewport := f.lens.Viewport

	f.zedHitsAMine()
	f.zedMoves(mines.Hint(0))
	if f.Spot() != spot || f.lens.Viewport != viewport {
		t.Errorf("the cursor is at %v and the viewport at %v", f.cursor.at, f.lens.Viewport)
	}
}

func TestAMineSaysWhoHitIt(t *testing.T) {
	f := newSharedField(t, standardWindow)
	mine := f.zedHitsAMine()
	f.Clock.Now = f.Clock.Now.Add(blastNewsTime)
	if screen := f.screen(); !strings.Contains(screen, "Z!") {
		t.Errorf("no letter by the mine:\n%s", screen)
	}
	f.cursor.moveTo(pointOf(f.play, mine))
	f.screen()
	if !strings.HasPrefix(f.picture.Alert, "Zed hit this mine") {
		t.Errorf("the alert is %q", f.picture.Alert)
	}
}

func TestAWatcherHasNoCursor(t *testing.T) {
	f := newSharedField(t, standardWindow)
	f.scene.Team = f.scene.Team[1:]
	f.scene.Live = false
	if screen := f.screen(); strings.ContainsAny(screen, "@>") || !strings.Contains(screen, "Z") {
		t.Errorf("want only the teammate's cursor:\n%s", screen)
	}
}

func TestDrawingATeamAllocatesNothing(t *testing.T) {
	for _, window := range []image.Point{smallWindow, standardWindow, {X: 200, Y: 50}} {
		f := newSharedField(t, window)
		f.zedHitsAMine()
		f.zed.Spot = 65
		f.zed.Pointing = true
		f.screen()

		drawn := frame.Get(f.picture.Size)
		allocations := testing.AllocsPerRun(5, func() {
			drawn.Clear()
			f.Draw(drawn.Area(), f.scene)
		})
		drawn.Release()
		if allocations > 0 {
			t.Errorf("at %v there were %v allocations", window, allocations)
		}
	}
}
