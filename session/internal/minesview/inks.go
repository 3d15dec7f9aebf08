package minesview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// inks is how a minefield looks in one palette. A test holds every ink that a
// digit can stand on to a contrast of 4.5:1.
type inks struct {
	numbers [9]frame.Style
	// Closed cells alternate between two styles, so that the eye can count them.
	closed      [2]frame.Style
	closedGlyph frame.Glyph

	flag, mine, blown   frame.Style
	safe, proof, cursor frame.Style
}

func numbersOn(ink func(fg, bg uint8) frame.Style, bg uint8, colours [9]uint8) (styles [9]frame.Style) {
	for number, fg := range colours {
		styles[number] = ink(fg, bg)
	}
	return styles
}

const (
	brightBlack   = frame.Bright + frame.Black
	brightRed     = frame.Bright + frame.Red
	brightGreen   = frame.Bright + frame.Green
	brightYellow  = frame.Bright + frame.Yellow
	brightMagenta = frame.Bright + frame.Magenta
	brightCyan    = frame.Bright + frame.Cyan
	brightWhite   = frame.Bright + frame.White
)

var palettes = [ui.Palettes]inks{
	ui.Rich: {
		numbers:     numbersOn(ui.Ink256, 234, [9]uint8{240, 75, 77, 210, 141, 214, 44, 255, 248}),
		closed:      [2]frame.Style{ui.Ink256(252, 60), ui.Ink256(252, 61)},
		closedGlyph: ' ',
		flag:        ui.Ink256(16, 209),
		mine:        ui.Ink256(231, 239),
		blown:       ui.Ink256(231, 160),
		safe:        ui.Ink256(16, 84),
		proof:       ui.Ink256(16, 153),
		cursor:      ui.Ink256(16, 220),
	},
	ui.Contrast: {
		numbers:     numbersOn(ui.Ink256, 16, [9]uint8{244, 123, 118, 217, 219, 226, 51, 231, 231}),
		closed:      [2]frame.Style{ui.Ink256(16, 250), ui.Ink256(16, 253)},
		closedGlyph: ' ',
		flag:        ui.Ink256(231, 19),
		mine:        ui.Ink256(231, 16),
		blown:       ui.Ink256(231, 124),
		safe:        ui.Ink256(16, 46),
		proof:       ui.Ink256(16, 51),
		cursor:      ui.Ink256(16, 226),
	},
	ui.Basic: {
		numbers: numbersOn(ui.Ink16, frame.Black, [9]uint8{
			brightBlack, brightCyan, brightGreen, brightRed, brightMagenta,
			brightYellow, frame.Cyan, brightWhite, frame.White,
		}),
		closed:      [2]frame.Style{ui.Ink16(brightWhite, frame.Blue), ui.Ink16(brightWhite, frame.Blue)},
		closedGlyph: '.',
		flag:        ui.Ink16(frame.Black, frame.White),
		mine:        ui.Ink16(brightWhite, frame.Black),
		blown:       ui.Ink16(brightWhite, frame.Red),
		safe:        ui.Ink16(frame.Black, frame.Green),
		proof:       ui.Ink16(frame.Black, frame.Cyan),
		cursor:      ui.Ink16(frame.Black, frame.Yellow),
	},
	ui.Plain: {closedGlyph: '#', blown: ui.Reversed, safe: ui.Reversed, cursor: ui.Reversed},
}
