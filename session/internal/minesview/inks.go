package minesview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// paint is the colours of one kind of cell.
type paint struct {
	// face is the style of a digit or a sign, and picture that of one drawn large.
	face, picture frame.Style
	// inverse is the face under a cursor that has no column of its own.
	inverse frame.Style
	// ground covers the tile. In Unicode, side is the half row below it that makes it stand up.
	ground, side frame.Cell
}

// newPaint leaves out a side that has no colour.
func newPaint(t *ui.Theme, pen frame.Pen, side frame.Colour) paint {
	inverse := pen
	inverse.Reverse = !pen.Reverse
	picture := pen
	picture.Bold = false
	picture.Underline = false

	// A space shows no ink. With the cursor's, a move of the cursor changes only backgrounds, and costs fewer bytes.
	ground := picture
	ground.Fg = t.Colours.You.Ink

	p := paint{
		face:    pen.Style(),
		picture: picture.Style(),
		inverse: inverse.Style(),
		ground:  frame.Cell{Glyph: ' ', Style: ground.Style()},
		side:    frame.Blank,
	}
	if side != (frame.Colour{}) {
		p.side = frame.Cell{Glyph: '▀', Style: ui.Ink(side)}
	}
	return p
}

func solidPaint(t *ui.Theme, fill ui.Fill) paint { return newPaint(t, fill.Style().Pen(), fill.Colour) }

// edgedShade is the shade of every closed cell that has edges.
const edgedShade = 2

// inks is how a minefield looks in one theme.
type inks struct {
	numbers [9]paint
	// Cells without edges alternate between the first two shades, so that the eye can count them.
	closed, frozen [edgedShade + 1]paint

	flag, mine, blown, cleared paint
	pressed                    paint
	safe, proof                paint
	waves                      [waveKinds][waveBands]paint

	// ownCursor is darker than the viewer's chip on a light backdrop, and is not bold, which would cost bytes.
	ownCursor frame.Style

	flagGlyph, mineGlyph, emptyGlyph frame.Glyph
}

var inksOf = ui.PerTheme(func(t *ui.Theme) *inks {
	c := &t.Colours
	in := &inks{
		numbers:    numberPaints(t),
		pressed:    pressedPaint(t),
		flag:       flagPaint(t),
		mine:       newPaint(t, frame.Pen{Fg: c.Text, Bg: c.DangerWash, Bold: true}, c.DangerWash),
		blown:      solidPaint(t, c.Danger),
		cleared:    solidPaint(t, c.Goal),
		safe:       solidPaint(t, c.Goal),
		proof:      solidPaint(t, ui.Fill{Colour: c.Panel, Ink: c.Text}),
		ownCursor:  ui.Ink(c.Gold),
		flagGlyph:  t.Glyphs.Either('⚑', 'F'),
		mineGlyph:  t.Glyphs.Either('●', '*'),
		emptyGlyph: ' ',
	}
	if c.Floor == c.Backdrop {
		in.emptyGlyph = t.Glyphs.Dot
	}

	gold := solidPaint(t, c.You)
	in.waves[cheer] = [waveBands]paint{gold, in.cleared, solidPaint(t, ui.Fill{Colour: c.GoodWash, Ink: c.Text})}
	in.waves[blast] = [waveBands]paint{gold, in.blown, in.mine}
	for shade, tile := range [...]frame.Colour{c.Tiles[0], c.Tiles[1], c.TileTop} {
		in.closed[shade] = closedPaint(t, tile)
		in.frozen[shade] = frozenPaint(t, tile)
	}
	return in
})

func numberPaints(t *ui.Theme) (paints [9]paint) {
	c := &t.Colours
	colours := [...]frame.Colour{c.Dim, c.Blue, c.Good, c.Bad, c.Violet, c.Orange, c.Teal, c.Pink, c.Text}
	firstUnderlined := len(colours)

	// The colour-blind palettes have no green. There digits go round blue, plain and orange, and then are underlined.
	if c.Good == c.Blue && c.Blue != (frame.Colour{}) {
		colours = [...]frame.Colour{c.Dim, c.Blue, c.Text, c.Orange, c.Blue, c.Text, c.Orange, c.Violet, c.Gold}
		firstUnderlined = 4
	}
	for number, colour := range colours {
		pen := frame.Pen{Fg: colour, Bg: c.Floor, Bold: number > 0, Underline: number >= firstUnderlined}
		paints[number] = newPaint(t, pen, c.Floor)
	}
	return paints
}

func closedPaint(t *ui.Theme, tile frame.Colour) paint {
	p := newPaint(t, frame.Pen{Fg: t.Colours.Text, Bg: tile}, t.Colours.TileSide)
	if t.Colourless() {
		p.ground.Glyph = t.Glyphs.Either('░', '#')
	}
	return p
}

// pressedPaint sinks a tile to the floor. It is dotted, so that it does not pass for an open cell.
func pressedPaint(t *ui.Theme) paint {
	c := &t.Colours
	p := newPaint(t, frame.Pen{Fg: c.Text, Bg: c.Floor}, c.Floor)
	p.ground = frame.Cell{Glyph: ':', Style: ui.InkOn(c.Dim, c.Floor)}
	if t.Glyphs.Unicode && !t.Colourless() {
		p.ground.Glyph = '░'
	}
	return p
}

// frozenPaint hatches a tile, so that a freeze shows without colour too.
func frozenPaint(t *ui.Theme, tile frame.Colour) paint {
	p := closedPaint(t, tile)
	p.ground = frame.Cell{Glyph: t.Glyphs.Either('▒', '/'), Style: ui.InkOn(t.Colours.Teal, tile)}
	return p
}

// flagPaint is a solid fill for a letter, and in palettes that have no washes.
func flagPaint(t *ui.Theme) paint {
	c := &t.Colours
	if !t.Glyphs.Unicode || c.DangerWash == c.Backdrop {
		return solidPaint(t, c.Danger)
	}
	return newPaint(t, frame.Pen{Fg: c.Bad, Bg: c.DangerWash, Bold: true}, c.TileSide)
}
