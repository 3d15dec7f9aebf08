package ui

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
)

// BoardView shows one game's boards, and turns keys into its moves. A screen
// makes a new one for each round, and for each racer that it follows.
type BoardView interface {
	// Input takes a key or a click. It may only move a cursor, and return no move.
	Input(msg tea.Msg, s Scene) (games.Move, bool)
	Draw(Scene) Picture
	// Keys returns the main keys of a run in progress.
	Keys(Scene) []Key
	Help() Help
}

// Scene is a position to show.
type Scene struct {
	Play   games.Play
	Rivals []Rival
	Now    time.Duration // on the round's clock
	// Subject is whose Play it is. Its Letter is 0 for the viewer's own.
	Subject Rival
	Live    bool // the viewer's keys move it
	Watched bool // moves that the viewer does not make move it
	Race    bool
	Reveal  bool // the solution may be shown
	Room    image.Point
}

// Rival is another racer on the same board.
type Rival struct {
	Letter byte
	Hue    int
	Play   games.Play
}

// Picture is a drawn Scene. Rows and Report together fit its Room.
type Picture struct {
	Rows   []string
	Width  int
	Gauge  string      // a figure for the header
	Alert  string      // what the player must know now, for the status line
	Tip    string      // for the status line, when it has nothing else to say
	Report []string    // under the board
	Mouse  bool        // clicks do something
	Cursor image.Point // the player or the chosen cell, among Rows
}

// Ink is a pair of colours. Boards set both, so that they read on any terminal.
type Ink struct {
	Fg, Bg Style
	// Reverse swaps them. Switching it takes under half the bytes of a colour.
	Reverse bool
}

// Tile is one column of a board: an ASCII character, and an index into inks.
type Tile struct{ Char, Ink byte }

// Canvas is a window on a board. It keeps its tiles from one picture to the next,
// and makes a row's string again only if one of them changed.
type Canvas struct {
	// Window is the part of the board that is shown.
	Window image.Rectangle
	inks   []Ink
	tiles  []Tile
	rows   []string // empty where out of date
}

// Frame begins a picture in the given inks. It scrolls as little as will keep
// focus well inside the window, and reports whether all must be painted anew.
func (c *Canvas) Frame(inks []Ink, board, room, focus image.Point) (moved bool) {
	size, before := image.Pt(min(board.X, room.X), max(1, min(board.Y, room.Y))), c.Window
	if moved = size != before.Size() || &inks[0] != &c.inks[0]; moved {
		c.inks, c.rows, c.tiles = inks, make([]string, size.Y), make([]Tile, size.X*size.Y)
	}
	scroll := func(first, size, board, focus int) int {
		margin := size / 3
		return max(0, min(max(first, focus+margin+1-size), focus-margin, board-size))
	}
	c.Window.Min = image.Pt(scroll(before.Min.X, size.X, board.X, focus.X), scroll(before.Min.Y, size.Y, board.Y, focus.Y))
	c.Window.Max = c.Window.Min.Add(size)
	return moved || c.Window != before
}

// Set paints a tile of the board, if it is in the window.
func (c *Canvas) Set(x, y int, t Tile) {
	x, y = x-c.Window.Min.X, y-c.Window.Min.Y
	if w := c.Window.Dx(); uint(x) < uint(w) && uint(y) < uint(len(c.rows)) && c.tiles[y*w+x] != t {
		c.tiles[y*w+x], c.rows[y] = t, ""
	}
}

// Rows returns the picture. It is valid until the next is begun.
func (c *Canvas) Rows() []string {
	var buf [1024]byte
	for y, w := 0, c.Window.Dx(); y < len(c.rows); y++ {
		if c.rows[y] != "" {
			continue
		}
		tiles, out, pen := c.tiles[y*w:][:w], buf[:0], Ink{}
		for x, t := range tiles {
			if x == 0 || t.Ink != tiles[x-1].Ink {
				out, pen = pen.change(out, c.inks[t.Ink]), c.inks[t.Ink]
			}
			out = append(out, t.Char)
		}
		c.rows[y] = string(pen.change(out, Ink{}))
	}
	return c.rows
}

func (from Ink) change(out []byte, to Ink) []byte {
	if to.Fg == "" && from.Fg != "" || to.Bg == "" && from.Bg != "" {
		out, from = append(out, reset...), Ink{}
	}
	if to.Reverse && !from.Reverse {
		out = append(out, "\x1b[7m"...)
	} else if from.Reverse && !to.Reverse {
		out = append(out, "\x1b[27m"...)
	}
	if to.Fg != from.Fg {
		out = append(append(append(out, "\x1b["...), to.Fg...), 'm')
	}
	if to.Bg != from.Bg {
		out = append(append(append(out, "\x1b["...), to.Bg...), 'm')
	}
	return out
}
