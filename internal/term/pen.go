package term

import (
	"strconv"

	"play.example/warren/internal/frame"
)

// The parameters of SGR, the escape sequence that sets how text looks.
const (
	sgrBold       = 1
	sgrUnderline  = 4
	sgrReverse    = 7
	sgrNotReverse = 27
	sgrForeground = 30
	sgrBackground = 40

	// These are added to sgrForeground or sgrBackground.
	sgrExtended = 8 // more parameters follow
	sgrOwn      = 9
	sgrBright   = 60

	// These follow sgrExtended.
	sgrTrue    = 2
	sgrIndexed = 5
)

// appendStyleChange appends a short SGR sequence that turns one style into another.
func appendStyleChange(out []byte, from, to frame.Style) []byte {
	if from == to {
		return out
	}
	old := from.Pen()
	pen := to.Pen()

	out = append(out, "\x1b["...)
	if to == frame.Normal || old.Bold && !pen.Bold || old.Underline && !pen.Underline {
		out = append(out, ';') // an empty parameter resets everything
		old = frame.Pen{}
	}
	if pen.Bold && !old.Bold {
		out = appendParameters(out, sgrBold)
	}
	if pen.Underline && !old.Underline {
		out = appendParameters(out, sgrUnderline)
	}
	if pen.Reverse && !old.Reverse {
		out = appendParameters(out, sgrReverse)
	}
	if old.Reverse && !pen.Reverse {
		out = appendParameters(out, sgrNotReverse)
	}
	if pen.Fg != old.Fg {
		out = appendColour(out, pen.Fg, sgrForeground)
	}
	if pen.Bg != old.Bg {
		out = appendColour(out, pen.Bg, sgrBackground)
	}
	out[len(out)-1] = 'm' // in place of the last semicolon
	return out
}

// appendColour takes sgrForeground or sgrBackground as its layer.
func appendColour(out []byte, c frame.Colour, layer uint8) []byte {
	number := c.Value[0]
	switch {
	case c.Form == frame.TrueColour:
		return appendParameters(out, layer+sgrExtended, sgrTrue, c.Value[0], c.Value[1], c.Value[2])
	case c.Form == frame.IndexedColour:
		return appendParameters(out, layer+sgrExtended, sgrIndexed, number)
	case c.Form == frame.NamedColour && number >= frame.Bright:
		return appendParameters(out, layer+sgrBright+number-frame.Bright)
	case c.Form == frame.NamedColour:
		return appendParameters(out, layer+number)
	}
	return appendParameters(out, layer+sgrOwn)
}

func appendParameters(out []byte, parameters ...uint8) []byte {
	for _, p := range parameters {
		out = strconv.AppendUint(out, uint64(p), 10)
		out = append(out, ';')
	}
	return out
}

// Lines spells a frame as styled text, for a renderer other than this package's.
// Blank rows at its end are left out.
func Lines(f *frame.Frame) []string {
	lines := make([]string, f.Size().Y)
	used := 0
	var line []byte
	for y := range lines {
		row := f.Row(y)
		_, end := frame.Drawn(row)
		style := frame.Normal
		line = line[:0]
		for _, cell := range row[:end] {
			line = appendStyleChange(line, style, cell.Style)
			line = f.AppendGlyph(line, cell.Glyph)
			style = cell.Style
		}
		lines[y] = string(appendStyleChange(line, style, frame.Normal))
		if end > 0 {
			used = y + 1
		}
	}
	return lines[:used]
}
