package frame

import (
	"image"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// wall is a display that knows of frames only by their changes. Each of its cells has the text that it shows.
type wall struct {
	size  image.Point
	shown Saved
	rows  [][]string
}

func spell(cells []Cell, textOf func(Glyph) string) []string {
	texts := make([]string, len(cells))
	for x, cell := range cells {
		texts[x] = string(rune(cell.Glyph))
		if cell.Glyph.IsText() {
			texts[x] = textOf(cell.Glyph)
		}
	}
	return texts
}

func newWall(size image.Point) *wall {
	w := &wall{size: size}
	for range size.Y {
		w.rows = append(w.rows, slices.Repeat([]string{" "}, size.X))
	}
	return w
}

// show draws a frame that follows the last, and checks that the wall ends up as if all of it had been drawn afresh.
func (w *wall) show(t rapid.TB, draw func(Area)) {
	f, want := Get(w.size), Get(w.size)
	defer f.Release() // The next frame gets its cells, which must not show through.
	f.Follow(&w.shown)
	draw(f.Area())
	draw(want.Area())

	for change := range w.shown.Replace(f) {
		cells := w.rows[change.Start.Y][change.Start.X:][:len(change.New)]
		if old := spell(change.Old, w.shown.Text); !slices.Equal(old, cells) {
			t.Fatalf("the change at %v is from %q; want %q", change.Start, old, cells)
		}
		copy(cells, spell(change.New, f.Text))
	}
	for y, row := range w.rows {
		if whole := spell(want.Row(y), want.Text); !slices.Equal(row, whole) {
			t.Fatalf("row %d is %q; want %q", y, row, whole)
		}
	}
}

// mosaic is a picture that changes one cell at a time.
type mosaic struct {
	damage Damage
	cells  map[image.Point]Glyph
}

func (m *mosaic) change(t *rapid.T) {
	for range rapid.IntRange(0, 3).Draw(t, "changes") {
		at := image.Pt(rapid.IntRange(0, 5).Draw(t, "x"), rapid.IntRange(0, 1).Draw(t, "y"))
		m.cells[at] = rapid.SampledFrom([]Glyph{' ', 'o', '+'}).Draw(t, "glyph")
		m.damage.Add(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
	}
}

func (m *mosaic) paint(part Area) {
	for at, glyph := range m.cells {
		part.Set(at.X, at.Y, Cell{Glyph: glyph})
	}
}

func TestChangesTurnEachFrameIntoTheNextWhateverIsKept(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWall(image.Pt(24, 3))
		picture := mosaic{cells: map[image.Point]Glyph{}}

		var memo Memo[string]
		place := image.Pt(14, 1)

		for range 12 {
			picture.change(t)
			under, over := sometimes(t, scribbles(t)), sometimes(t, scribbles(t))
			words := rapid.SampledFrom([]string{"ab", "ab", "ab", " c d", "迷路"}).Draw(t, "words")
			if rapid.IntRange(0, 4).Draw(t, "the band moves") == 4 {
				place = image.Pt(rapid.IntRange(-1, 22).Draw(t, "x"), rapid.IntRange(0, 2).Draw(t, "y"))
			}
			isBandFirst := rapid.Bool().Draw(t, "the band is first")
			w.show(t, func(area Area) {
				under(area)
				band := area.Part(place.X, place.Y, 5, 1)
				drawBand := func() { band.Band(memo.Stamp(words), func() { band.Write(0, 0, words, Normal) }) }
				if isBandFirst {
					drawBand()
				}
				area.Part(8, 1, 6, 2).Repaint(&picture.damage, picture.paint)
				if !isBandFirst {
					drawBand()
				}
				over(area)
			})
		}
	})
}

// sometimes draws nothing half of the time, so that there is something to keep.
func sometimes(t *rapid.T, draw func(Area)) func(Area) {
	if rapid.Bool().Draw(t, "draws") {
		return draw
	}
	return func(Area) {}
}

func TestABandIsPaintedOnlyWhenItsFactsChangeAndStillTakesClicks(t *testing.T) {
	var shown Saved
	var memo Memo[string]
	var painted []string
	for _, words := range []string{"one", "one", "one", "two", "two"} {
		f := Get(image.Pt(8, 1))
		f.Follow(&shown)
		f.Area().Band(memo.Stamp(words), func() {
			painted = append(painted, words)
			f.Area().Write(0, 0, words, Normal)
			f.Area().OnClick(Action{Kind: PressKey, Key: "q"})
		})
		if !f.TakesClicks() {
			t.Error("the frame takes no clicks")
		}
		for range shown.Replace(f) {
			continue
		}
	}
	if want := []string{"one", "two"}; !slices.Equal(painted, want) {
		t.Errorf("painted %q; want %q", painted, want)
	}
}

// repaint draws a picture of some text, which has not changed, in four columns from x.
func repaint(area Area, x int, damage *Damage, text string) {
	area.Part(x, 0, 4, 1).Repaint(damage, func(part Area) { part.Write(0, 0, text, Normal) })
}

func TestAKeptPictureErasesAWideCharacterThatReachesIntoIt(t *testing.T) {
	w := newWall(image.Pt(12, 1))
	var damage Damage
	for range 2 {
		w.show(t, func(area Area) {
			area.Write(3, 0, "迷路の", Normal)
			repaint(area, 4, &damage, "oooo")
		})
	}
}

func TestAPictureWithTextIsNotKept(t *testing.T) {
	w := newWall(image.Pt(12, 1))
	var damage Damage
	for _, before := range []string{"", "é"} {
		w.show(t, func(area Area) {
			area.Write(0, 0, before, Normal)
			repaint(area, 4, &damage, "界")
			area.Write(10, 0, "!", Normal)
		})
	}
}

func TestAFrameWithSeveralPicturesShowsThemAll(t *testing.T) {
	w := newWall(image.Pt(12, 1))
	var left, right Damage
	for range 2 {
		w.show(t, func(area Area) {
			repaint(area, 6, &right, "++++")
			area.Write(0, 0, "drawn over", Normal)
			repaint(area, 0, &left, "oooo")
			repaint(area, 6, &right, "++++")
		})
	}
}

func TestAChangeIsNoWiderThanWhatWasDrawn(t *testing.T) {
	picture := mosaic{cells: map[image.Point]Glyph{{}: '+', {X: 99}: '+'}}
	var shown Saved
	show := func() []Change {
		f := Get(image.Pt(120, 40))
		f.Follow(&shown)
		f.Area().Part(10, 5, 100, 30).Repaint(&picture.damage, picture.paint)
		return slices.Collect(shown.Replace(f))
	}
	show()

	picture.cells[image.Pt(50, 0)] = 'o'
	picture.damage.Add(image.Rect(50, 0, 51, 1))
	if changes := show(); len(changes) != 1 || len(changes[0].New) != 1 || changes[0].Start != image.Pt(60, 5) {
		t.Errorf("the changes are %v", changes)
	}
}
