package term

import (
	"image"
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
)

const eraseRight = "\x1b[K"

// brush is the terminal's cursor and current style. It paints the difference
// between two frames in few bytes.
type brush struct {
	style  frame.Style
	at     image.Point
	placed bool // at is where the terminal's cursor really is

	out []byte // while painting
}

// paint appends what turns one frame into another of the same size.
func (b *brush) paint(out []byte, before, after *frame.Frame) []byte {
	b.out = out
	for y := range after.Size().Y {
		if textChanged(before, after, y) {
			b.repaintRow(after, y)
		} else if !slices.Equal(before.Row(y), after.Row(y)) {
			b.paintChanges(before.Row(y), after, y)
		}
	}
	b.moveTo(after.Cursor())

	out = b.out
	b.out = nil
	return out
}

// textChanged reports whether a row differs in any character of text that is not ASCII.
func textChanged(before, after *frame.Frame, y int) bool {
	if !before.HasText() && !after.HasText() {
		return false
	}
	old := before.Row(y)
	for x, now := range after.Row(y) {
		was := old[x]
		if was.Glyph.IsText() != now.Glyph.IsText() {
			return true
		}
		if now.Glyph.IsText() && (was.Style != now.Style || before.Text(was.Glyph) != after.Text(now.Glyph)) {
			return true
		}
	}
	return false
}

// repaintRow starts a row afresh. Terminals disagree on the width of some text,
// so a character that comes or goes may touch columns that we cannot name.
func (b *brush) repaintRow(f *frame.Frame, y int) {
	b.eraseFrom(image.Pt(0, y))
	row := f.Row(y)
	for x, cell := range row {
		switch {
		case cell.Glyph.IsText():
			// A stretch of such text flows at the terminal's own widths, and
			// whatever follows it is placed exactly.
			if x == 0 || !row[x-1].Glyph.IsText() {
				b.moveTo(image.Pt(x, y))
			}
			b.write(f, cell)
			b.placed = false
		case cell != frame.Blank:
			b.paintCell(f, image.Pt(x, y))
		}
	}
}

// paintChanges is for a row whose text beyond ASCII, if it has any, is as it was.
func (b *brush) paintChanges(old []frame.Cell, f *frame.Frame, y int) {
	row := f.Row(y)
	_, end := frame.Drawn(row)
	for x, cell := range row[:end] {
		if cell != old[x] && !cell.Glyph.IsText() {
			b.paintCell(f, image.Pt(x, y))
		}
	}
	if from, to := frame.Drawn(old[end:]); from < to {
		b.eraseFrom(image.Pt(end+from, y))
	}
}

func (b *brush) paintCell(f *frame.Frame, at image.Point) {
	row := f.Row(at.Y)
	// Painting one unchanged cell again is shorter than a move past it.
	if b.placed && at == b.at.Add(image.Pt(1, 0)) {
		if skipped := row[b.at.X]; skipped.Style == b.style && !skipped.Glyph.IsText() {
			b.write(f, skipped)
			b.at.X++
		}
	}
	b.moveTo(at)
	b.write(f, row[at.X])
	b.at.X++
	b.placed = b.at.X < len(row) // terminals differ on where the last column leaves the cursor
}

func (b *brush) write(f *frame.Frame, cell frame.Cell) {
	b.setStyle(cell.Style)
	b.out = f.AppendGlyph(b.out, cell.Glyph)
}

func (b *brush) setStyle(style frame.Style) {
	b.out = appendStyleChange(b.out, b.style, style)
	b.style = style
}

func (b *brush) eraseFrom(at image.Point) {
	b.moveTo(at)
	b.setStyle(frame.Normal)
	b.out = append(b.out, eraseRight...)
}

func (b *brush) moveTo(to image.Point) {
	const backspaces = "\b\b\b\b"
	ahead := to.X - b.at.X
	switch {
	case !b.placed || to.Y != b.at.Y || ahead < -len(backspaces):
		b.out = append(b.out, "\x1b["...)
		b.out = strconv.AppendInt(b.out, int64(to.Y+1), 10)
		b.out = append(b.out, ';')
		b.out = strconv.AppendInt(b.out, int64(to.X+1), 10)
		b.out = append(b.out, 'H')
	case ahead < 0:
		b.out = append(b.out, backspaces[:-ahead]...)
	case ahead > 0:
		b.out = append(b.out, "\x1b["...)
		b.out = strconv.AppendInt(b.out, int64(ahead), 10)
		b.out = append(b.out, 'C')
	}
	b.at = to
	b.placed = true
}
