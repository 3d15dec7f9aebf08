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

var inksOf = ui.PerTheme(func(t *ui.Theme) *inks {
	c := &t.Colours
	in := &inks{
		closed:      [2]frame.Style{ui.InkOn(c.Text, c.Tiles[0]), ui.InkOn(c.Text, c.Tiles[1])},
		closedGlyph: ' ',
		flag:        c.Danger.Style(),
		blown:       c.Danger.Style(),
		safe:        c.Goal.Style(),
		proof:       t.Bar,
		cursor:      t.You,
	}
	for number, colour := range []frame.Colour{c.Dim, c.Blue, c.Good, c.Bad, c.Violet, c.Orange, c.Teal, c.Text, c.Dim} {
		in.numbers[number] = ui.Ink(colour)
	}
	if t.Colourless() {
		in.closedGlyph = '#'
	}
	return in
})
