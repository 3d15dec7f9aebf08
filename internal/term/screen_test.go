package term

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"pgregory.net/rapid"
)

var pieces = []string{
	"a", "b", " ", "   ", "#", "word", "界", "迷路", "é", "e\u0301", "🐇", "я",
	"\x1b[m", "\x1b[0m", "\x1b[1m", "\x1b[2m", "\x1b[22m", "\x1b[7m", "\x1b[27m", "\x1b[4;31m", "\x1b[39m", "\x1b[49m",
	"\x1b[92;104m", "\x1b[38;5;208m", "\x1b[48;5;17m", "\x1b[38;2;1;2;3;48;2;9;8;7m",
}

// painted is the reference: a fresh emulator that is given each line directly.
func painted(lines []string, w, h int) *vt.Emulator {
	e := vt.NewEmulator(w, h)
	for y, line := range lines[:min(h, len(lines))] {
		_, _ = fmt.Fprintf(e, "\x1b[m\x1b[%d;1H%s", y+1, ansi.Truncate(line, w, ""))
	}
	return e
}

func describe(c *uv.Cell) string {
	if c == nil {
		return "none"
	}
	return fmt.Sprintf("%q %d %q", c.Content, c.Width, c.Style.String())
}

func TestAnEmulatorAlwaysShowsTheLastView(t *testing.T) {
	line := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 14), func(p []string) string { return strings.Join(p, "") })
	rapid.Check(t, func(t *rapid.T) {
		e := vt.NewEmulator(12, 4)
		s := screen{out: e}
		s.resize(12, 4)
		lines := make([]string, 6)
		for range rapid.IntRange(1, 25).Draw(t, "frames") {
			switch y := rapid.IntRange(0, 5).Draw(t, "y"); rapid.IntRange(0, 5).Draw(t, "edit") {
			case 0:
				w, h := rapid.IntRange(1, 20).Draw(t, "w"), rapid.IntRange(1, 7).Draw(t, "h")
				e.Resize(w, h)
				s.resize(w, h)
			case 1:
				clear(lines[y:])
			case 2:
				lines[y] += line.Draw(t, "more")
			case 3:
				lines[y] = strings.Replace(lines[y], rapid.SampledFrom(pieces[:8]).Draw(t, "old"), rapid.SampledFrom(pieces).Draw(t, "new"), 1)
			default:
				lines[y] = line.Draw(t, "line")
			}
			if _, err := s.draw(view{lines: strings.Split(strings.TrimRight(strings.Join(lines, "\n"), "\n"), "\n")}); err != nil {
				t.Fatal(err)
			}
			want := painted(lines, s.width, s.height)
			for i := range s.width * s.height {
				x, y := i%s.width, i/s.width
				if got, want := describe(e.CellAt(x, y)), describe(want.CellAt(x, y)); got != want {
					t.Fatalf("column %d of row %d is %s; want %s from %q", x, y, got, want, lines)
				}
			}
		}
	})
}

func TestOnlyChangesAreSentAndNothingButText(t *testing.T) {
	var out bytes.Buffer
	s := screen{out: &out}
	s.resize(80, 24)
	for _, frame := range [][2]string{
		{"one\n迷路 0:09", ""}, {"one\n迷路 0:09", ""}, {"one\n迷路 0:10", "\x1b[2;8H10"},
		{"o\x1b]0;title\a\x1b[2J\a\u009bne\n迷路 0:10", ""},
	} {
		out.Reset()
		first := s.shown == nil
		if _, err := s.draw(view{lines: strings.Split(frame[0], "\n")}); err != nil || !first && out.String() != frame[1] {
			t.Errorf("%q sent %q; want %q", frame[0], out.String(), frame[1])
		}
	}
}
