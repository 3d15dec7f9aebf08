package term

import (
	"strconv"

	"play.example/warren/internal/frame"
)

// The parameters of SGR, the escape sequence that sets how text looks.
const (
	sgrBold         = 1
	sgrUnderline    = 4
	sgrReverse      = 7
	sgrNotBold      = 22
	sgrNotUnderline = 24
	sgrNotReverse   = 27
	sgrForeground   = 30
	sgrBackground   = 40

	// These are added to sgrForeground or sgrBackground.
	sgrExtended = 8 // more parameters follow
	sgrOwn      = 9
	sgrBright   = 60

	// These follow sgrExtended.
	sgrTrue    = 2
	sgrIndexed = 5
)

// appendPenChange appends a short SGR sequence that turns one pen into another.
func appendPenChange(out []byte, old, pen frame.Pen) []byte {
	if old == pen {
		return out
	}

	out = append(out, "\x1b["...)
	// Terminals too old for colour know no other way to turn an attribute off.
	colourless := pen.Fg.Form == frame.OwnColour && pen.Bg.Form == frame.OwnColour
	if colourless {
		out = append(out, ';') // an empty parameter resets everything
		old = frame.Pen{}
	}
	if old.Bold && !pen.Bold {
		out = appendParameters(out, sgrNotBold)
	}
	if old.Underline && !pen.Underline {
		out = appendParameters(out, sgrNotUnderline)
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
	backdrop := f.Backdrop().Pen()
	lines := make([]string, f.Size().Y)
	used := 0
	var line []byte
	for y := range lines {
		row := f.Row(y)
		_, end := frame.Drawn(row)
		if f.Backdrop() != frame.Normal {
			end = len(row)
		}

		var current frame.Pen
		line = line[:0]
		for x, cell := range row[:end] {
			if x == 0 || cell.Style != row[x-1].Style {
				pen := cell.Style.Pen().On(backdrop)
				line = appendPenChange(line, current, pen)
				current = pen
			}
			line = f.AppendGlyph(line, cell.Glyph)
		}
		lines[y] = string(appendPenChange(line, current, frame.Pen{}))
		if end > 0 {
			used = y + 1
		}
	}
	return lines[:used]
}
