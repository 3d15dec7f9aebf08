package mazeview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// trail is what the racer, or the solution, has to do with a cell.
type trail uint8

const (
	untouched trail = iota
	abandoned       // the racer has been there, and has turned back
	thread          // it is on the racer's way from the start to where they are
	solution        // it is on the shortest route, which the racer has not followed this far
	trails
)

// inks is how a maze looks in one theme.
type inks struct {
	slab, fog              frame.Cell
	wall                   frame.Style
	exit, shutExit, carrot look
	tiles                  [256]tiles // for each corner
	// marks are drawn in the middle of cells, on the wash that is their style.
	marks [trails]frame.Cell
	// tunnels have the style of each kind of trail, at the smallest scale.
	tunnels [trails]frame.Style
}

var inksOf = ui.PerTheme(func(t *ui.Theme) *inks {
	c := &t.Colours
	in := &inks{
		slab:     frame.Cell{Glyph: ' ', Style: ui.InkOn(c.Text, c.Slab)},
		fog:      frame.Cell{Glyph: '░', Style: t.Rule},
		wall:     ui.Ink(c.Wall),
		exit:     look{Cell: frame.Cell{Glyph: '⚑', Style: c.Goal.Style()}, sign: exitSign},
		shutExit: look{Cell: frame.Cell{Glyph: '⊠', Style: ui.InkOn(c.Text, c.Tiles[0])}, sign: shutExitSign},
		carrot:   look{Cell: frame.Cell{Glyph: '▼', Style: c.Carrot.Style()}},
		marks: [trails]frame.Cell{
			abandoned: {Glyph: t.Glyphs.Dot, Style: ui.InkOn(c.Dim, c.FadedWash)},
			thread:    {Glyph: '•', Style: ui.InkOn(c.You.Colour, c.GoldWash)},
			solution:  {Glyph: t.Glyphs.Diamond, Style: ui.InkOn(c.Good, c.GoodWash)},
		},
		tunnels: [trails]frame.Style{
			untouched: ui.Ink(c.Wall),
			abandoned: ui.InkOn(c.Dim, c.FadedWash),
			thread:    ui.Ink(c.You.Colour),
			solution:  ui.Ink(c.Good),
		},
	}
	if !t.Glyphs.Unicode {
		in.fog.Glyph = ':'
		in.carrot.sign = `\/` // Any letter would be a rival.
		in.marks[thread].Glyph = '.'
	}
	if t.Colourless() {
		in.slab = frame.Cell{Glyph: '#'}
	}

	wall := func(arms corner) frame.Cell {
		if t.Glyphs.Unicode {
			return frame.Cell{Glyph: heavyGlyphs[arms], Style: in.wall}
		}
		return in.slab
	}
	for c := range in.tiles {
		in.tiles[c] = tilesOf(corner(c), in.fog, wall)
	}
	return in
})

// The arms of a box glyph.
const (
	armUp = 1 << iota
	armDown
	armLeft
	armRight
)

// These have the box glyph for each set of arms.
var (
	heavyGlyphs = glyphsOf(" ╹╻┃╸┛┓┫╺┗┏┣━┻┳╋")
	lightGlyphs = glyphsOf(" ╵╷│╴╯╮┤╶╰╭├─┴┬┼")
)

func glyphsOf(text string) (glyphs [16]frame.Glyph) {
	for arms, r := range []rune(text) {
		glyphs[arms] = frame.Glyph(r)
	}
	return glyphs
}
