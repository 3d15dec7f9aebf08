package term

import (
	"image"
	"strconv"

	"play.example/warren/internal/frame"
)

const (
	resetPen   = "\x1b[m"
	eraseAll   = "\x1b[2J"
	eraseRight = "\x1b[K"
	cursorDown = "\x1b[B"
)

// brush is the terminal's cursor and current style. It paints the difference
// between two frames in few bytes.
type brush struct {
	backdrop frame.Pen

	pen    frame.Pen
	last   frame.Cell // was written with that pen, unless it is zero
	at     image.Point
	placed bool // at is where the terminal's cursor really is

	out []byte // while painting
}

// paint appends what turns a saved frame into another of the same size, and saves that.
func (b *brush) paint(out []byte, shown *frame.Saved, after *frame.Frame) []byte {
	b.out = out
	for change := range shown.Replace(after) {
		if textChanged(change, shown, after) {
			b.repaintRow(after, change.Start.Y)
		} else {
			b.paintChange(after, change)
		}
	}
	b.moveTo(after.Cursor())

	out = b.out
	b.out = nil
	return out
}

// textChanged reports whether a row differs in any character of text that is not ASCII.
func textChanged(change frame.Change, before *frame.Saved, after *frame.Frame) bool {
	if !before.HasText() && !after.HasText() {
		return false
	}
	for x, now := range change.New {
		was := change.Old[x]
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
	row := f.Row(y)
	b.eraseRow(y, len(row))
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
			b.paintCell(f, image.Pt(x, y), row[:x+1])
		}
	}
}

// paintChange is for a row whose text beyond ASCII, if it has any, is as it was.
func (b *brush) paintChange(f *frame.Frame, change frame.Change) {
	for i, cell := range change.New {
		if cell != change.Old[i] && !cell.Glyph.IsText() {
			b.paintCell(f, change.Start.Add(image.Pt(i, 0)), change.New[:i+1])
		}
	}
}

// paintCell paints the last of some cells of a row.
func (b *brush) paintCell(f *frame.Frame, at image.Point, cells []frame.Cell) {
	last := len(cells) - 1
	// Painting one unchanged cell again is shorter than a move past it.
	if b.placed && last > 0 && at == b.at.Add(image.Pt(1, 0)) {
		skipped := cells[last-1]
		if b.penFor(skipped) == b.pen && !skipped.Glyph.IsText() {
			b.write(f, skipped)
			b.at.X++
		}
	}
	b.moveTo(at)
	b.write(f, cells[last])
	b.at.X++
	b.placed = b.at.X < f.Size().X // terminals differ on where the last column leaves the cursor
}

func (b *brush) write(f *frame.Frame, cell frame.Cell) {
	if cell != b.last {
		b.setPen(b.penFor(cell))
		b.last = cell
	}
	b.out = f.AppendGlyph(b.out, cell.Glyph)
}

func (b *brush) penOf(style frame.Style) frame.Pen { return style.Pen().On(b.backdrop) }

// penFor keeps the current foreground and weight for a space, in which they do not show.
func (b *brush) penFor(cell frame.Cell) frame.Pen {
	pen := b.penOf(cell.Style)
	if cell.Glyph == ' ' && !pen.Reverse && !pen.Underline {
		pen.Fg = b.pen.Fg
		pen.Bold = b.pen.Bold
	}
	return pen
}

func (b *brush) setStyle(style frame.Style) { b.setPen(b.penOf(style)) }

func (b *brush) setPen(pen frame.Pen) {
	b.out = appendPenChange(b.out, b.pen, pen)
	b.pen = pen
	b.last = frame.Cell{}
}

// wipe appends what makes a screen blank, whatever it showed and whatever its pen was.
func (b *brush) wipe(out []byte, size image.Point) []byte {
	out = append(out, resetPen...)
	b.out = out
	b.pen = frame.Pen{}
	b.placed = false
	b.setStyle(frame.Normal)
	b.out = append(b.out, eraseAll...)
	if b.hasBackdrop() {
		for y := range size.Y {
			b.eraseRow(y, size.X)
		}
	}

	out = b.out
	b.out = nil
	return out
}

func (b *brush) hasBackdrop() bool { return b.backdrop != frame.Pen{} }

// eraseRow paints a backdrop with spaces, since some terminals erase to their own background.
func (b *brush) eraseRow(y, width int) {
	b.moveTo(image.Pt(0, y))
	b.setStyle(frame.Normal)
	if !b.hasBackdrop() {
		b.out = append(b.out, eraseRight...)
		return
	}
	for range width {
		b.out = append(b.out, ' ')
	}
	b.placed = false
}

func (b *brush) moveTo(to image.Point) {
	const backspaces = "\b\b\b\b"
	ahead := to.X - b.at.X
	nextRow := to.Y == b.at.Y+1 && ahead <= 0
	if !b.placed || to.Y != b.at.Y && !nextRow || ahead < -len(backspaces) {
		b.jumpTo(to)
		return
	}

	if nextRow {
		b.out = append(b.out, cursorDown...)
	}
	switch {
	case ahead < 0:
		b.out = append(b.out, backspaces[:-ahead]...)
	case ahead > 0:
		b.out = append(b.out, "\x1b["...)
		b.out = strconv.AppendInt(b.out, int64(ahead), 10)
		b.out = append(b.out, 'C')
	}
	b.at = to
}

func (b *brush) jumpTo(to image.Point) {
	b.out = append(b.out, "\x1b["...)
	b.out = strconv.AppendInt(b.out, int64(to.Y+1), 10)
	b.out = append(b.out, ';')
	b.out = strconv.AppendInt(b.out, int64(to.X+1), 10)
	b.out = append(b.out, 'H')
	b.at = to
	b.placed = true
}
