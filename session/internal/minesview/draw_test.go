package minesview

import (
	"image"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// atEveryScale gives check a view of a beginner's field whose start is open, in both tiers.
func atEveryScale(t *testing.T, check func(v *view, f *frame.Frame, scene ui.Scene)) {
	board, err := games.Default(mines.Game{}).Deal("lunch")
	if err != nil {
		t.Fatal(err)
	}
	play := board.Start(games.Race).(*mines.Play)
	for _, unicode := range []bool{false, true} {
		theme := ui.ThemeFor(colorprofile.ANSI256, term.Abilities{Unicode: unicode}, players.Settings{})
		for _, s := range scales {
			size := s.size(cellsOf(play))
			display := &ui.Display{Window: size, Theme: theme}
			v := newView(visit.Visit{Display: display, Clock: new(visit.Clock)}, nil).(*view)
			v.play = play
			v.lens.scale = s
			v.lens.Follow(size, size, image.Point{})
			f := frame.Get(size)
			check(v, f, ui.Scene{Play: play, Live: true})
			f.Release()
		}
	}
}

func TestDrawingAllocatesNothing(t *testing.T) {
	atEveryScale(t, func(v *view, f *frame.Frame, scene ui.Scene) {
		v.wave = wave{kind: blast, bandWidth: 1, front: 5}
		v.show(scene)
		allocations := testing.AllocsPerRun(5, func() {
			f.Clear()
			v.Draw(f.Area(), scene)
		})
		if allocations > 0 {
			t.Errorf("at %v there were %v allocations", v.lens.scale.pitch, allocations)
		}
	})
}

func TestAnyPlayersCursorLeavesTheFaceAndItsColours(t *testing.T) {
	atEveryScale(t, func(v *view, f *frame.Frame, scene ui.Scene) {
		if v.lens.scale.pitch.X == 1 {
			return // the cursor has no column of its own, and reverses the cell
		}
		scene.Subject = ui.Marker{Letter: 'B', Hue: 3}
		faceAt := func(place, cursor image.Point) frame.Cell {
			v.cursor.at = cursor
			v.show(scene)
			f.Clear()
			v.Draw(f.Area(), scene)
			centre := v.lens.scale.centre(place)
			return f.Row(centre.Y)[centre.X]
		}
		cells := cellsOf(v.play)
		for c := range mines.Cell(cells.X * cells.Y) {
			place := pointOf(v.play, c)
			elsewhere := image.Pt((place.X+3)%cells.X, place.Y)
			if faceAt(place, place) != faceAt(place, elsewhere) {
				t.Fatalf("at %v the cursor changes the face of %v", v.lens.scale.pitch, place)
			}
		}
	})
}

func TestEveryDigitLooksDifferentInTheColourBlindPalette(t *testing.T) {
	settings := players.Settings{}.With(ui.ColoursSetting, ui.RedGreenSafe)
	theme := ui.ThemeFor(colorprofile.ANSI256, term.Abilities{}, settings)
	digits := map[frame.Style]int{}
	for digit, p := range inksOf(theme).numbers {
		if other, taken := digits[p.face]; taken {
			t.Errorf("%d looks like %d", digit, other)
		}
		digits[p.face] = digit
	}
}
