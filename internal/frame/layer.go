package frame

import (
	"image"
	"slices"
	"time"
)

// Layer is a whole board in square tiles, for a display that pans and scales it by itself.
// A frame has at most one. Whatever is in it reaches the player, even if it is out of view.
type Layer struct {
	Handling
	Attention

	Size  image.Point
	Tiles []Tile // row by row

	window image.Rectangle
}

// Handling is how a finger works a layer.
type Handling struct {
	// LeastTile is the smallest size, in CSS pixels, at which the tiles are first shown.
	LeastTile int
	// Steered makes one finger swipe, where otherwise it would pan.
	Steered bool
	// Actions name what the left and the right button do to a tile, if a finger can choose between them.
	Actions [2]string
}

// Attention is what the player has asked to see. Between such requests they look wherever they like.
type Attention struct {
	// Focus is the tile that is brought into view whenever it or FocusedAt changes.
	Focus     image.Point
	FocusedAt time.Time
	// ZoomedAt is when they last asked to change between the whole board and a close look.
	ZoomedAt time.Time
}

// Tile is one square of a layer. None of its glyphs is a text glyph.
type Tile struct {
	Form Form
	// Face has the tile's sign and its colours.
	Face Cell
	// Walls are the sides on which a Paved tile is closed, and WallStyle has their ink.
	Walls     Sides
	WallStyle Style
	// Piece stands on the tile and hides its sign. Cursor goes around it. The zero Cell is none.
	Piece, Cursor Cell
}

// Form is the shape of a tile.
type Form uint8

// The forms of tile. protocol.js has their numbers too.
const (
	Flat    Form = iota // level, and apart from its neighbours
	Raised              // a button
	Hatched             // out of reach, or out of sight
	Paved               // joined to its neighbours, but for its walls
)

// Sides is a set of a tile's sides.
type Sides uint8

// The sides of a tile.
const (
	TopSide Sides = 1 << iota
	BottomSide
	LeftSide
	RightSide
)

// At returns the tile at a column and row.
func (l *Layer) At(place image.Point) *Tile { return &l.Tiles[place.Y*l.Size.X+place.X] }

// OpenLayer makes the area, which is to stay blank, a window on a layer. The caller must set every tile.
func (a Area) OpenLayer(size image.Point) *Layer {
	count := size.X * size.Y
	layer := &a.frame.layer
	*layer = Layer{Size: size, Tiles: slices.Grow(layer.Tiles[:0], count)[:count], window: a.clip}
	return layer
}

// Layer returns the layer and the cells through which it shows, or nil if none does. The window ends
// above anything that was drawn over it, such as a long question, and closes if that takes most of it.
func (f *Frame) Layer() (layer *Layer, window image.Rectangle) {
	whole := f.layer.window
	window = whole
	for y := whole.Min.Y; y < whole.Max.Y; y++ {
		if !isBlank(f.Row(y)[whole.Min.X:whole.Max.X]) {
			window.Max.Y = y
			break
		}
	}
	if 2*window.Dy() <= whole.Dy() {
		return nil, image.Rectangle{}
	}
	return &f.layer, window
}
