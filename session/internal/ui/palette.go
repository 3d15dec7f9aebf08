package ui

import "play.example/warren/internal/frame"

// Palette is every colour that Warren uses, for one kind of terminal and one choice in Settings.
// Warren paints its own Backdrop, so that each contrast is known and can be tested.
// The zero Palette has no colour at all.
type Palette struct {
	// Backdrop is behind everything, and Panel behind headers and chosen rows.
	Backdrop, Panel frame.Colour

	// These are for text. Each has a contrast of 4.5:1 on Backdrop, and the first three on Panel too.
	Text, Dim, Gold, Good, Bad       frame.Colour
	Blue, Violet, Orange, Teal, Pink frame.Colour

	// These are for shapes, never for text: faint rules, and walls drawn as lines and as solid cells.
	Rule, Wall, Slab frame.Colour
	// Tiles are two close shades for things that stand up from the Backdrop. Text can be read on them.
	Tiles [2]frame.Colour
	// TileTop and TileSide are for a tile that stands apart from its neighbours. Text can be read on the top.
	TileTop, TileSide frame.Colour
	// Floor is where a tile has been taken away. Every ink can be read on it.
	Floor frame.Colour
	// Washes tint the Backdrop under a trail or a route. Text can be read on them.
	GoldWash, FadedWash, GoodWash, DangerWash frame.Colour

	// Banner has a colour for each letter of a banner.
	Banner []frame.Colour

	// You is only ever the viewer, so no hue comes near it.
	You, Goal, Danger Fill
	Carrot            Fill
	Hues              []Fill // for rivals
	// Medals are gold, silver and bronze.
	Medals [3]Fill
	// Paper is black on white in every palette, for a code that a camera reads.
	Paper Fill
}

// Fill is a solid colour, with the ink that can be read on it.
type Fill struct{ Colour, Ink frame.Colour }

// shader makes a colour from its true value and from the one of xterm's 256 that stands in for it.
type shader func(rgb uint32, index uint8) frame.Colour

func inTrueColour(rgb uint32, _ uint8) frame.Colour { return frame.RGB(rgb) }

func in256(_ uint32, index uint8) frame.Colour { return frame.Indexed(index) }

// pale returns a fill with dark ink, and deep one with white ink.
func (c shader) pale(rgb uint32, index uint8) Fill {
	return Fill{Colour: c(rgb, index), Ink: c(0x101018, 16)}
}

func (c shader) deep(rgb uint32, index uint8) Fill {
	return Fill{Colour: c(rgb, index), Ink: c(0xffffff, 231)}
}

// withFills adds the colours that show on dark and on light alike.
func withFills(c shader, p Palette) Palette {
	p.Banner = []frame.Colour{
		c(0xffc233, 220), c(0xff9a45, 215), c(0xff7070, 203), c(0xf06cc0, 205), c(0xa880ff, 141), c(0x5ca4ff, 75),
	}
	p.Danger = c.deep(0xc62839, 160)
	p.Carrot = c.pale(0xff7a1a, 208)
	// A room of sixteen has no two alike, and none has a carrot's orange.
	p.Hues = []Fill{
		c.pale(0x6cd4ff, 81), c.pale(0xff8ad8, 212), c.deep(0x1f66e0, 26), c.pale(0xb9a4ff, 147),
		c.deep(0xd01f5c, 161), c.pale(0x2fd6c3, 43), c.deep(0x8a3be0, 92), c.pale(0xd5d9e2, 252),
		c.deep(0x00787f, 23), c.pale(0xffc2cc, 217), c.deep(0xb01fa8, 127), c.deep(0x5a6580, 60),
		c.pale(0xa9c4a0, 108), c.deep(0x4a3fd0, 56), c.deep(0x6b6b14, 58), c.deep(0x8c2a4e, 89),
	}
	p.Medals = [3]Fill{c.pale(0xf2c14e, 221), c.pale(0xc3cad9, 251), c.pale(0xdb9a66, 173)}
	p.Paper = Fill{Colour: c(0xffffff, 231), Ink: c(0x000000, 16)}
	return p
}

func night(c shader) Palette {
	return withFills(c, Palette{
		Backdrop:   c(0x14161f, 233),
		Panel:      c(0x262a3d, 236),
		Text:       c(0xe2e6f3, 254),
		Dim:        c(0x9aa2c0, 247),
		Gold:       c(0xffd24a, 220),
		Good:       c(0x6ee7a0, 78),
		Bad:        c(0xff8585, 210),
		Blue:       c(0x7db8ff, 75),
		Violet:     c(0xc3a6ff, 141),
		Orange:     c(0xffab66, 215),
		Teal:       c(0x5fdde0, 80),
		Pink:       c(0xff9ad5, 212),
		Rule:       c(0x3b4160, 238),
		Wall:       c(0x7f8fd9, 104),
		Slab:       c(0x4f5a94, 60),
		Tiles:      [2]frame.Colour{c(0x414970, 239), c(0x49527d, 240)},
		TileTop:    c(0x4f5a8c, 60),
		TileSide:   c(0x343b5e, 238),
		Floor:      c(0x1c1f2d, 234),
		DangerWash: c(0x5c1f2b, 52),
		GoldWash:   c(0x6a5010, 94),
		FadedWash:  c(0x2e2b2a, 236),
		GoodWash:   c(0x17503a, 22),
		You:        c.pale(0xffd24a, 220),
		Goal:       c.pale(0x5cf08c, 84),
	})
}

func day(c shader) Palette {
	return withFills(c, Palette{
		Backdrop:   c(0xfcfaf5, 231),
		Panel:      c(0xece8de, 255),
		Text:       c(0x23252f, 235),
		Dim:        c(0x5c6070, 241),
		Gold:       c(0x855600, 94),
		Good:       c(0x17692f, 22),
		Bad:        c(0xb3202c, 124),
		Blue:       c(0x1d56b8, 25),
		Violet:     c(0x6b3fc0, 55),
		Orange:     c(0x9a4400, 88),
		Teal:       c(0x00666e, 23),
		Pink:       c(0xa8246f, 125),
		Rule:       c(0xcdc8ba, 251),
		Wall:       c(0x4a5aa8, 61),
		Slab:       c(0x6673b5, 61),
		Tiles:      [2]frame.Colour{c(0xc6cce8, 252), c(0xbcc3e3, 251)},
		TileTop:    c(0xbcc3e3, 146),
		TileSide:   c(0x939cc9, 103),
		Floor:      c(0xf1eee6, 255),
		DangerWash: c(0xf7c4c4, 217),
		GoldWash:   c(0xffe29a, 223),
		FadedWash:  c(0xe9e5dc, 254),
		GoodWash:   c(0xc4ecd0, 194),
		You:        c.pale(0xf5a800, 214),
		Goal:       c.deep(0x17803d, 28),
	})
}

// redGreenSafe sets blue against orange where a palette sets green against red.
// Orange is then the carrot's, and rivals are blues and greys that differ in lightness, so there are fewer hues.
func redGreenSafe(p Palette, c shader, light bool) Palette {
	p.Good = p.Blue
	p.Bad = p.Orange
	p.GoodWash = c(0x14406e, 24)
	if light {
		p.GoodWash = c(0xc8e2ff, 153)
	}
	p.Goal = c.pale(0x7fd4ff, 117)
	p.Danger = c.deep(0xa84b00, 130)
	p.Carrot = p.Danger
	p.Hues = []Fill{
		c.deep(0x1f66e0, 26), c.pale(0xe4e6ee, 254), c.deep(0x555a66, 240), c.pale(0xb9a4ff, 147),
		c.deep(0x3a22a8, 19), c.pale(0x9aa0ac, 247),
	}
	return p
}

// highContrast has only the strongest of the 256 colours.
func highContrast(p Palette, light bool) Palette {
	paper := frame.Indexed(16)
	ink := frame.Indexed(231)
	if light {
		paper, ink = ink, paper
	}
	p.Backdrop = paper
	p.Text = ink
	p.Dim = ink
	p.Wall = ink
	p.Slab = ink
	p.Rule = frame.Indexed(244)
	return p
}

// eight has the colours that every colour terminal has. Their exact values are
// the terminal's choice, so the contrasts are those of xterm's.
func eight() Palette {
	black := frame.Named(frame.Black)
	white := frame.Named(frame.White)
	blue := frame.Named(frame.Blue)
	cyan := frame.Named(frame.Cyan)
	yellow := frame.Named(frame.Yellow)
	green := frame.Named(frame.Green)
	red := frame.Named(frame.Red)
	return Palette{
		Backdrop:   black,
		Panel:      blue,
		Text:       white,
		Dim:        white,
		Gold:       yellow,
		Good:       green,
		Bad:        yellow, // red is too dark to read on black
		Blue:       cyan,
		Violet:     white,
		Orange:     yellow,
		Teal:       cyan,
		Pink:       white,
		Rule:       blue,
		Wall:       cyan,
		Slab:       blue,
		Tiles:      [2]frame.Colour{blue, blue},
		TileTop:    blue,
		TileSide:   blue,
		Floor:      black,
		DangerWash: black,
		GoldWash:   black,
		FadedWash:  black,
		GoodWash:   black,
		Banner:     []frame.Colour{yellow, yellow, red, frame.Named(frame.Magenta), blue, cyan},
		You:        Fill{Colour: yellow, Ink: black},
		Goal:       Fill{Colour: green, Ink: black},
		Danger:     Fill{Colour: red, Ink: white},
		Carrot:     Fill{Colour: red, Ink: white},
		Hues:       []Fill{{Colour: cyan, Ink: black}, {Colour: white, Ink: black}},
		Paper:      Fill{Colour: white, Ink: black},
		Medals:     [3]Fill{{Colour: yellow, Ink: black}, {Colour: white, Ink: black}, {Colour: red, Ink: white}},
	}
}

// sixteen adds the bright colours, for text only: the Linux console has no bright backgrounds.
func sixteen() Palette {
	bright := func(colour uint8) frame.Colour { return frame.Named(frame.Bright + colour) }
	p := eight()
	p.Text = bright(frame.White)
	p.Gold = bright(frame.Yellow)
	p.Good = bright(frame.Green)
	p.Bad = bright(frame.Red)
	p.Blue = bright(frame.Cyan)
	p.Violet = bright(frame.Magenta)
	p.Pink = bright(frame.Magenta)
	p.Rule = bright(frame.Black)
	p.Wall = bright(frame.Blue)
	p.Danger.Ink = p.Text
	p.Carrot = p.Danger
	p.Hues = []Fill{p.Hues[0], {Colour: frame.Named(frame.Magenta), Ink: p.Text}, p.Hues[1]}
	return p
}

// namedRedGreenSafe is redGreenSafe for the named colours.
func namedRedGreenSafe(p Palette) Palette {
	p.Good = p.Blue
	p.Bad = p.Orange
	p.Goal = Fill{Colour: frame.Named(frame.Cyan), Ink: frame.Named(frame.Black)}
	p.Hues = p.Hues[1:] // The first is now the goal's.
	return p
}
