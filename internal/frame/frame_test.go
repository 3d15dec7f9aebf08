package frame

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/internal/testmain"
)

func TestMain(m *testing.M) { testmain.Run(m) }

func rowText(f *Frame, y int) string {
	var text []byte
	for _, c := range f.Row(y) {
		text = f.AppendGlyph(text, c.Glyph)
	}
	return string(text)
}

func TestTextIsFittedByItsWidthOnATerminal(t *testing.T) {
	for text, want := range map[string]string{
		"abc":         "abc   |",
		"abcdefg":     "abcd..|",
		"迷路の":         "迷路の|",
		"a迷路の":        "a迷.. |",
		"e\u0301👩🏽‍🚀": "e\u0301👩🏽‍🚀   |",
	} {
		f := Get(image.Pt(7, 1))
		line := f.Area().Line(0)
		line.Fit(text, 6, Normal)
		line.Put("|", Normal)
		if got := rowText(f, 0); got != want {
			t.Errorf("%q was drawn as %q; want %q", text, got, want)
		}
	}
}

func TestControlsAreNeverDrawn(t *testing.T) {
	f := Get(image.Pt(8, 1))
	f.Area().Write(0, 0, "a\x1b[2J\a\u009b\xffb\r\n", Normal)
	if got := rowText(f, 0); got != "a[2Jb   " {
		t.Errorf("got %q", got)
	}
}

// scribbles returns a function that draws the same at random each time, in and around an area.
func scribbles(t *rapid.T) func(Area) {
	place := rapid.IntRange(-3, 12)
	texts := rapid.SampledFrom([]string{"a", "word", "界", "迷路の", "a界b", "e\u0301", " "})
	var strokes []func(Area)
	for range rapid.IntRange(0, 12).Draw(t, "strokes") {
		corner := image.Pt(place.Draw(t, "x"), place.Draw(t, "y")/4)
		width, x := place.Draw(t, "width"), place.Draw(t, "column")
		stroke, text := rapid.IntRange(0, 3).Draw(t, "stroke"), texts.Draw(t, "text")
		strokes = append(strokes, func(area Area) {
			switch part := area.Part(corner.X, corner.Y, width, 3); stroke {
			case 0:
				part.Fill(Normal)
			case 1:
				part.SetRow(x, 0, []Cell{{Glyph: '#'}, {Glyph: '│'}, {Glyph: '#'}})
			default:
				part.Write(x, 0, text, Normal)
			}
		})
	}
	return func(area Area) {
		for _, stroke := range strokes {
			stroke(area)
		}
	}
}

func TestEveryRowKeepsItsWidthWhateverIsDrawnOverWhat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := Get(image.Pt(10, 3))
		defer f.Release()
		scribbles(t)(f.Area())
		for y := range 3 {
			if row := rowText(f, y); Width(row) != 10 {
				t.Fatalf("row %d is %q", y, row)
			}
		}
	})
}

func TestNothingIsDrawnOutsideAnArea(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := Get(image.Pt(10, 3))
		defer f.Release()
		scribbles(t)(f.Area().Part(2, 1, 5, 1))
		outside := slices.Concat(f.Row(0), f.Row(1)[:2], f.Row(1)[7:], f.Row(2))
		if from, to := Drawn(outside); from != to {
			t.Fatalf("drew %q, %q, %q", rowText(f, 0), rowText(f, 1), rowText(f, 2))
		}
	})
}

func TestAClickFindsTheTopmostRegionInItsOwnCoordinates(t *testing.T) {
	f := Get(image.Pt(20, 10))
	board := Action{Kind: PointAtBoard}
	key := Action{Kind: PressKey, Key: "q"}
	f.Area().Part(2, 2, 10, 5).Scrolled(image.Pt(30, 40)).OnClick(board)
	f.Area().Part(2, 6, 3, 1).OnClick(key)

	for _, click := range []struct {
		cell, inArea image.Point
		action       Action
	}{
		{cell: image.Pt(3, 2), action: board, inArea: image.Pt(31, 40)},
		{cell: image.Pt(3, 6), action: key, inArea: image.Pt(1, 0)},
		{cell: image.Pt(12, 2)},
	} {
		if action, inArea := f.ActionAt(click.cell); action != click.action || inArea != click.inArea {
			t.Errorf("a click at %v gave %+v at %v", click.cell, action, inArea)
		}
	}
}

func TestAPenAlwaysHasTheSameStyle(t *testing.T) {
	pen := Pen{Fg: RGB(0x123456), Bg: Indexed(17), Bold: true}
	style := pen.Style()
	if style == Normal || pen.Style() != style || style.Pen() != pen {
		t.Errorf("%+v has the style %d, which is %+v", pen, style, style.Pen())
	}
}

func TestDrawingAgainAllocatesNothing(t *testing.T) {
	f := Get(image.Pt(80, 24))
	long := strings.Repeat("迷路 ", 30)
	allocations := testing.AllocsPerRun(10, func() {
		f.Clear()
		line := f.Area().Line(3)
		line.Fit(long, 40, Normal)
		line.Right("0:18", 10, Normal)
		line.Since(0).OnClick(Action{Kind: ChooseItem, Item: 3})
	})
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
