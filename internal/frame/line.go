package frame

import (
	"image"
	"iter"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// ellipsis ends a text that was cut.
const ellipsis = ".."

// Line writes along one row of an Area, from left to right.
type Line struct {
	area Area
	y    int
	// X is the column at which the next text goes.
	X int
}

// Line returns a Line at the start of row y.
func (a Area) Line(y int) Line { return Line{area: a, y: y} }

// Write draws one text at x and y.
func (a Area) Write(x, y int, text string, style Style) {
	line := Line{area: a, y: y, X: x}
	line.Put(text, style)
}

// Centre draws one text in the middle of row y.
func (a Area) Centre(y int, text string, style Style) {
	margin := max(0, a.size.X-Width(text)) / 2
	a.Write(margin, y, text, style)
	a.Part(margin, y, a.size.X-2*margin, 1).Mark(Centred)
}

// Left returns how many columns remain.
func (l *Line) Left() int { return l.area.size.X - l.X }

// Since returns what has been written from column x on, as an area.
func (l *Line) Since(x int) Area { return l.area.Part(x, l.y, l.X-x, 1) }

// Put writes text.
func (l *Line) Put(text string, style Style) { l.putWithin(text, len(text)*2, style) }

// Repeat writes a glyph count times.
func (l *Line) Repeat(g Glyph, count int, style Style) {
	cells, _ := l.area.open(l.X, l.y, count)
	for i := range cells {
		cells[i] = Cell{Glyph: g, Style: style}
	}
	l.X += max(0, count)
}

// Pad writes count spaces.
func (l *Line) Pad(count int, style Style) { l.Repeat(' ', count, style) }

// Clip writes text in at most width columns, and shows if it had to be cut.
func (l *Line) Clip(text string, width int, style Style) {
	if Width(text) <= width {
		l.Put(text, style)
		return
	}
	if width >= len(ellipsis) {
		l.putWithin(text, width-len(ellipsis), style)
		l.Put(ellipsis, style)
	}
}

// Fit writes text in exactly width columns, cut or with spaces after it.
func (l *Line) Fit(text string, width int, style Style) {
	end := l.X + width
	l.Clip(text, width, style)
	l.Pad(end-l.X, style)
}

// Right writes text with enough spaces before it to fill width columns.
func (l *Line) Right(text string, width int, style Style) {
	from := l.X
	l.Pad(width-Width(text), style)
	l.Put(text, style)
	l.Since(from).Mark(FromRight)
}

// putWithin writes as many whole characters as fit in width columns.
func (l *Line) putWithin(text string, width int, style Style) {
	if len(text) <= width && isPlainASCII(text) {
		l.putASCII(text, style)
		return
	}

	end := l.X + width
	for character, taken := range characters(text) {
		if l.X+taken > end {
			return
		}
		if len(character) == 1 {
			l.area.Set(l.X, l.y, Cell{Glyph: Glyph(character[0]), Style: style})
		} else {
			l.area.setText(l.X, l.y, character, taken, style)
		}
		l.X += taken
	}
}

// isPlainASCII is true of nearly all that is drawn, in which each byte is one cell.
func isPlainASCII(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

func (l *Line) putASCII(text string, style Style) {
	cells, skipped := l.area.open(l.X, l.y, len(text))
	for i := range cells {
		cells[i] = Cell{Glyph: Glyph(text[skipped+i]), Style: style}
	}
	l.X += len(text)
}

// setText draws a character that is not ASCII, if all of it shows.
func (a Area) setText(x, y int, character string, width int, style Style) {
	if !image.Rect(x, y, x+width, y+1).In(a.Shown()) {
		return
	}
	if glyph, ok := a.frame.addText(character); ok {
		halves := []Cell{{Glyph: glyph, Style: style}, {Glyph: secondColumn, Style: style}}
		a.SetRow(x, y, halves[:width])
	}
}

// Width returns the columns that a text takes when it is drawn.
func Width(text string) int {
	if isPlainASCII(text) {
		return len(text)
	}
	width := 0
	for _, taken := range characters(text) {
		width += taken
	}
	return width
}

// characters yields what a reader sees as one character, with its width of one
// or two columns. It leaves out controls, bad UTF-8 and whatever takes no room.
func characters(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for text != "" {
			character, taken := firstCharacter(text)
			text = text[len(character):]
			if taken > 0 && !yield(character, taken) {
				return
			}
		}
	}
}

func firstCharacter(text string) (character string, width int) {
	// ASCII stands alone, unless an accent follows it.
	if text[0] >= ' ' && text[0] <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	if first, size := utf8.DecodeRuneInString(text); first == utf8.RuneError || unicode.IsControl(first) {
		return text[:size], 0
	}
	character, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if !utf8.ValidString(character) {
		return character, 0
	}
	return character, min(width, 2)
}
