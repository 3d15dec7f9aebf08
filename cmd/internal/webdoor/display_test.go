package webdoor

import (
	"bytes"
	"encoding/json"
	"image"
	"maps"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/internal/frame"
)

// painted is one cell of a page. The second column of a wide character has no text.
type painted struct {
	text string
	pen  pen
}

func (g *glyphs) UnmarshalText(text []byte) error {
	*g = bytes.Clone(text)
	return nil
}

// canvas applies updates as protocol.js describes them.
type canvas struct {
	pens  map[frame.Style]pen
	cells map[image.Point]painted
}

func (c *canvas) apply(t *rapid.T, message []byte) {
	if len(message) == 0 {
		return
	}
	var u update
	if err := json.Unmarshal(message, &u); err != nil {
		t.Fatal(err)
	}
	if u.Size != nil {
		c.pens = map[frame.Style]pen{}
		c.cells = map[image.Point]painted{}
	}
	maps.Copy(c.pens, u.Pens)

	for _, r := range u.Runs {
		texts := strings.Split(string(r.Text), "")
		if r.Columns > 0 {
			texts = make([]string, r.Columns)
			texts[0] = string(r.Text)
		}
		for i, text := range texts {
			c.cells[image.Pt(r.X+i, r.Y)] = painted{text: text, pen: c.pens[r.Pen]}
		}
	}
}

func (c *canvas) check(t *rapid.T, f *frame.Frame) {
	for y := range f.Size().Y {
		for x := 0; x < f.Size().X; {
			cell := f.Row(y)[x]
			want := painted{text: string(f.AppendGlyph(nil, cell.Glyph)), pen: pen{Bold: cell.Style.Pen().Bold}}
			got, isPainted := c.cells[image.Pt(x, y)]
			if !isPainted {
				got.text = " "
			}
			if got != want {
				t.Fatalf("column %d of row %d is %+v, want %+v", x, y, got, want)
			}
			x += max(1, frame.Width(want.text))
		}
	}
}

func TestUpdatesAppliedInOrderRebuildTheFrame(t *testing.T) {
	size := image.Pt(8, 2)
	texts := rapid.SampledFrom([]string{"a", "bc", " ", "你", "你好", "é", "e\u0301", "<b>"})
	styles := rapid.SampledFrom([]frame.Style{frame.Normal, frame.Pen{Bold: true}.Style()})
	rapid.Check(t, func(t *rapid.T) {
		var d display
		var page canvas
		d.Resize(size)
		for range rapid.IntRange(1, 6).Draw(t, "frames") {
			f := frame.Get(size)
			for range rapid.IntRange(0, 5).Draw(t, "writes") {
				x := rapid.IntRange(0, size.X-1).Draw(t, "x")
				y := rapid.IntRange(0, size.Y-1).Draw(t, "y")
				f.Area().Write(x, y, texts.Draw(t, "text"), styles.Draw(t, "style"))
			}
			page.apply(t, d.AppendFrame(nil, f))
			page.check(t, f)
			f.Release()
		}
	})
}
