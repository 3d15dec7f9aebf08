package mazeview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// inks is how a maze looks in one palette.
type inks struct {
	wall, fog               frame.Cell
	floor, route, exit, you frame.Style
}

var palettes = [ui.Palettes]inks{
	ui.Rich: {
		// A wall is the floor reversed, which takes under half the bytes of a change of colour.
		wall: frame.Cell{
			Glyph: ' ',
			Style: frame.Pen{Fg: frame.Indexed(101), Bg: frame.Indexed(233), Reverse: true}.Style(),
		},
		fog:   frame.Cell{Glyph: ' ', Style: ui.Ink256(101, 237)},
		floor: ui.Ink256(101, 233),
		route: ui.Ink256(157, 22),
		exit:  ui.Ink256(16, 84),
		you:   ui.Ink256(16, 220),
	},
	ui.Contrast: {
		wall:  frame.Cell{Glyph: ' ', Style: ui.Ink256(231, 250)},
		fog:   frame.Cell{Glyph: ' ', Style: ui.Ink256(231, 18)},
		floor: ui.Ink256(231, 16),
		route: ui.Ink256(46, 16),
		exit:  ui.Ink256(16, 46),
		you:   ui.Ink256(16, 226),
	},
	ui.Basic: {
		wall:  frame.Cell{Glyph: ' ', Style: ui.Ink16(frame.White, frame.Blue)},
		fog:   frame.Cell{Glyph: ':', Style: ui.Ink16(frame.Blue, frame.Black)},
		floor: ui.Ink16(frame.White, frame.Black),
		route: ui.Ink16(frame.Bright+frame.Green, frame.Black),
		exit:  ui.Ink16(frame.Black, frame.Green),
		you:   ui.Ink16(frame.Black, frame.Yellow),
	},
	ui.Plain: {
		wall: frame.Cell{Glyph: '#'},
		fog:  frame.Cell{Glyph: ':'},
		you:  ui.Reversed,
	},
}
