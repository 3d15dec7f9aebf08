package ui

import "play.example/warren/internal/frame"

// Glyphs are the shapes that screens share, in one of the two tiers. The Unicode
// ones are in the common monospace fonts, and none has an emoji form.
type Glyphs struct {
	Unicode bool

	Pointer               frame.Glyph // at the chosen row
	You                   frame.Glyph // the viewer's marker
	Badge                 frame.Glyph // the viewer in the standings of a race
	Dot, Diamond          frame.Glyph
	Up, Down, Left, Right frame.Glyph
	// Thin and Thick are level lines, and Upright and ThickUpright stand.
	Thin, Thick, Upright, ThickUpright frame.Glyph
	// Corners are a box's top left, top right, bottom left and bottom right.
	Corners [4]frame.Glyph
}

// Either chooses a view's own glyph by the tier.
func (g *Glyphs) Either(unicode, ascii frame.Glyph) frame.Glyph {
	if g.Unicode {
		return unicode
	}
	return ascii
}

var asciiGlyphs = Glyphs{
	Pointer: '>', You: '@', Badge: '*',
	Dot: '.', Diamond: '*',
	Up: '^', Down: 'v', Left: '<', Right: '>',
	Thin: '-', Thick: '=', Upright: '|', ThickUpright: '#',
	Corners: [4]frame.Glyph{'.', '.', '\'', '\''},
}

var unicodeGlyphs = Glyphs{
	Unicode: true,
	Pointer: '►', You: '@', Badge: '◆',
	Dot: '·', Diamond: '◆',
	Up: '▲', Down: '▼', Left: '◄', Right: '►',
	Thin: '─', Thick: '━', Upright: '│', ThickUpright: '┃',
	Corners: [4]frame.Glyph{'╭', '╮', '╰', '╯'},
}
