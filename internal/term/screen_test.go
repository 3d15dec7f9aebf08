package term

import (
	"bytes"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"

	"play.example/warren/internal/frame"
)

var texts = []string{"a", "b", " ", "   ", "#", "word", "界", "迷路", "é", "e\u0301", "🐇", "я"}

// pens maps SGR parameters, written out by hand, to the pens that mean the same.
var pens = map[string]frame.Pen{
	"":                      {},
	"1":                     {Bold: true},
	"7":                     {Reverse: true},
	"1;7":                   {Bold: true, Reverse: true},
	"4;31":                  {Underline: true, Fg: frame.Named(frame.Red)},
	"92;104":                {Fg: frame.Named(frame.Bright + frame.Green), Bg: frame.Named(frame.Bright + frame.Blue)},
	"38;5;208":              {Fg: frame.Indexed(208)},
	"48;5;17":               {Bg: frame.Indexed(17)},
	"38;2;1;2;3;48;2;9;8;7": {Fg: frame.RGB(0x010203), Bg: frame.RGB(0x090807)},
}

// backdrops is to a frame's backdrop what pens is to its text.
var backdrops = map[string]frame.Pen{
	"":                  {},
	"37;40":             {Fg: frame.Named(frame.White), Bg: frame.Named(frame.Black)},
	"38;5;235;48;5;230": {Fg: frame.Indexed(235), Bg: frame.Indexed(230)},
}

// piece is a text in one of the pens.
type piece struct{ text, sgr string }

func drawPieces(lines [][]piece, size image.Point) *frame.Frame {
	f := frame.Get(size)
	for y, pieces := range lines {
		line := f.Area().Line(y)
		for _, p := range pieces {
			line.Put(p.text, pens[p.sgr].Style())
		}
	}
	return f
}

func sgr(parameters string) string {
	if parameters == "" {
		return ""
	}
	return "\x1b[" + parameters + "m"
}

// spell writes each row's pieces on the backdrop, which also fills the rest of the row.
func spell(lines [][]piece, backdrop string, size image.Point) []string {
	onBackdrop := "\x1b[;" + backdrop + "m"
	spelt := make([]string, size.Y)
	for y := range spelt {
		var text string
		if y < len(lines) {
			for _, p := range lines[y] {
				text += onBackdrop + sgr(p.sgr) + p.text
			}
		}
		text = ansi.Truncate(text, size.X, "")
		spelt[y] = text + onBackdrop + strings.Repeat(" ", size.X-ansi.StringWidth(text))
	}
	return spelt
}

// paint makes an emulator the reference: it is wiped, and given each line directly.
func paint(e *vt.Emulator, lines []string, size image.Point) *vt.Emulator {
	e.Resize(size.X, size.Y)
	_, _ = e.WriteString(resetPen + eraseAll)
	for y, line := range lines[:min(size.Y, len(lines))] {
		_, _ = fmt.Fprintf(e, "\x1b[m\x1b[%d;1H%s", y+1, ansi.Truncate(line, size.X, ""))
	}
	return e
}

func describe(c *uv.Cell) string {
	if c == nil {
		return "none"
	}
	style := c.Style
	if c.Content == " " && style.Attrs&uv.AttrReverse == 0 && style.Underline == uv.UnderlineNone {
		style = uv.Style{Bg: style.Bg} // nothing else shows in a space
	}
	return fmt.Sprintf("%q %d %q", c.Content, c.Width, style.String())
}

func requireSameCells(t *rapid.T, got, want *vt.Emulator) {
	for y := range want.Height() {
		for x := range want.Width() {
			if got, want := describe(got.CellAt(x, y)), describe(want.CellAt(x, y)); got != want {
				t.Fatalf("column %d of row %d is %s; want %s", x, y, got, want)
			}
		}
	}
}

func TestAnEmulatorAlwaysShowsTheLastView(t *testing.T) {
	anyPiece := rapid.Custom(func(t *rapid.T) piece {
		sgr := rapid.SampledFrom(slices.Sorted(maps.Keys(pens))).Draw(t, "pen")
		return piece{text: rapid.SampledFrom(texts).Draw(t, "text"), sgr: sgr}
	})
	anyLine := rapid.SliceOfN(anyPiece, 0, 8)

	// Emulators are slow to make, so these serve every run.
	e := vt.NewEmulator(12, 4)
	reference := vt.NewEmulator(12, 4)
	stock := vt.NewEmulator(12, 4)

	rapid.Check(t, func(t *rapid.T) {
		e.Resize(12, 4)
		s := screen{entered: true} // so it asks nothing, since nobody would read the answers
		s.Resize(image.Pt(12, 4))
		lines := make([][]piece, 6)
		backdrop := ""
		anyRow := rapid.IntRange(0, len(lines)-1)

		t.Repeat(map[string]func(*rapid.T){
			"resize": func(t *rapid.T) {
				size := image.Pt(rapid.IntRange(1, 20).Draw(t, "width"), rapid.IntRange(1, 7).Draw(t, "height"))
				e.Resize(size.X, size.Y)
				s.Resize(size)
			},
			"backdrop": func(t *rapid.T) {
				backdrop = rapid.SampledFrom(slices.Sorted(maps.Keys(backdrops))).Draw(t, "backdrop")
			},
			"clear":   func(t *rapid.T) { clear(lines[anyRow.Draw(t, "row"):]) },
			"rewrite": func(t *rapid.T) { lines[anyRow.Draw(t, "row")] = anyLine.Draw(t, "line") },
			"lengthen": func(t *rapid.T) {
				y := anyRow.Draw(t, "row")
				lines[y] = append(lines[y], anyLine.Draw(t, "more")...)
			},
			"replace a piece": func(t *rapid.T) {
				if line := lines[anyRow.Draw(t, "row")]; len(line) > 0 {
					line[rapid.IntRange(0, len(line)-1).Draw(t, "place")] = anyPiece.Draw(t, "piece")
				}
			},
			"": func(t *rapid.T) {
				f := drawPieces(lines, s.size)
				defer f.Release()
				f.SetBackdrop(backdrops[backdrop].Style())
				if _, err := e.Write(s.AppendFrame(nil, f)); err != nil {
					t.Fatal(err)
				}
				want := paint(reference, spell(lines, backdrop, s.size), s.size)
				requireSameCells(t, e, want)
				requireSameCells(t, paint(stock, Lines(f), s.size), want)
			},
		})
	})
}

func TestOnlyChangesAreSentAndNothingButText(t *testing.T) {
	var out bytes.Buffer
	var s screen
	s.Resize(image.Pt(80, 24))
	send := func(view string) string {
		out.Reset()
		f := frame.Get(s.size)
		for y, line := range strings.Split(view, "\n") {
			f.Area().Write(0, y, line, frame.Normal)
		}
		f.Area().PlaceCursor(9, 1)
		if _, err := out.Write(s.AppendFrame(nil, f)); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}

	send("one\n迷路 0:09")
	for _, step := range []struct{ view, want string }{
		{view: "one\n迷路 0:09", want: ""},
		{view: "one\n迷路 0:10", want: "\b\b10"},
		{view: "o\x1b\a\u009bne\n迷路 0:10", want: ""},
	} {
		if got := send(step.view); got != step.want {
			t.Errorf("%q sent %q; want %q", step.view, got, step.want)
		}
	}
}
