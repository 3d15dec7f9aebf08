package mazeview

import (
	"image"
	"sync"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
)

// corner is what is known around the top left corner of a place. Its low bits are the
// arms of the walls that meet there. A wall that is still in fog has no arm, which would give it away.
type corner uint8

const (
	allArms corner = armUp | armDown | armLeft | armRight

	// These say what is in fog: the corner itself, the top side of its place, the left side, and the floor.
	foggyPost corner = 1 << (iota + 3)
	foggyTop
	foggyLeft
	foggyFloor
)

// sight is what can be seen of a maze.
type sight struct {
	maze *maze.Maze
	fog  *maze.Play // that has cleared some of it, or nil if all is clear
}

// cellAt returns the cell at a place, unless that is outside the maze.
func (s sight) cellAt(place image.Point) (c maze.Cell, inside bool) {
	width, height := s.maze.Size()
	return maze.Cell(place.Y*width + place.X), place.In(image.Rect(0, 0, width, height))
}

// sees reports whether there is a cell at a place, and it is clear of fog.
func (s sight) sees(place image.Point) bool {
	c, inside := s.cellAt(place)
	return inside && (s.fog == nil || s.fog.Sees(c))
}

func (s sight) isOpen(place image.Point, towards maze.Dir) bool {
	c, inside := s.cellAt(place)
	return inside && s.maze.Open(c, towards)
}

func (s sight) cornerOf(place image.Point) corner {
	above := place.Sub(image.Pt(0, 1))
	left := place.Sub(image.Pt(1, 0))
	seesPlace := s.sees(place)
	seesAbove := s.sees(above)
	seesLeft := s.sees(left)
	seesDiagonal := s.sees(place.Sub(image.Pt(1, 1)))

	var c corner
	note := func(fact corner, holds bool) {
		if holds {
			c |= fact
		}
	}
	note(armUp, (seesAbove || seesDiagonal) && !s.isOpen(above, maze.Left))
	note(armDown, (seesPlace || seesLeft) && !s.isOpen(place, maze.Left))
	note(armLeft, (seesLeft || seesDiagonal) && !s.isOpen(left, maze.Up))
	note(armRight, (seesPlace || seesAbove) && !s.isOpen(place, maze.Up))
	note(foggyPost, !seesPlace && !seesAbove && !seesLeft && !seesDiagonal)
	note(foggyTop, !seesPlace && !seesAbove)
	note(foggyLeft, !seesPlace && !seesLeft)
	note(foggyFloor, !seesPlace)
	return c
}

// tileRow has room for any window's row of tiles, with a cell to spare at each end.
type tileRow [400]frame.Cell

// tileRows is shared, because two such rows on a player's stack would double its size.
var tileRows = sync.Pool{New: func() any { return new([2]tileRow) }}

// drawWalls draws two rows of tiles for each row of places: their top sides, and then their left sides and floors.
func (p *painter) drawWalls() {
	rows := tileRows.Get().(*[2]tileRow)
	defer tileRows.Put(rows)
	tops := &rows[0]
	floors := &rows[1]
	pitch := p.scale.pitch
	wallWidth := p.scale.wallWidth

	shown := p.board.Shown()
	firstColumn := shown.Min.X / pitch.X
	for y := shown.Min.Y / pitch.Y; y*pitch.Y < shown.Max.Y; y++ {
		x := 0
		for column := firstColumn; column*pitch.X < shown.Max.X; column++ {
			tiles := &p.inks.tiles[p.sight.cornerOf(image.Pt(column, y))]
			for range wallWidth {
				tops[x] = tiles.post
				floors[x] = tiles.left
				x++
			}
			for range pitch.X - wallWidth {
				tops[x] = tiles.top
				floors[x] = tiles.floor
				x++
			}
		}

		from := firstColumn * pitch.X
		p.board.SetRow(from, y*pitch.Y, tops[:x])
		for row := 1; row < pitch.Y; row++ {
			p.board.SetRow(from, y*pitch.Y+row, floors[:x])
		}
	}
}

// tiles is how one corner and its place are drawn. Looking that up is much quicker than deciding it for each.
type tiles struct{ post, top, left, floor frame.Cell }

// tilesOf takes a function that draws a wall with some arms.
func tilesOf(c corner, fog frame.Cell, wall func(arms corner) frame.Cell) tiles {
	t := tiles{post: wall(c & allArms), top: frame.Blank, left: frame.Blank, floor: frame.Blank}
	if c&armRight != 0 {
		t.top = wall(armLeft | armRight)
	}
	if c&armDown != 0 {
		t.left = wall(armUp | armDown)
	}

	parts := map[corner]*frame.Cell{foggyPost: &t.post, foggyTop: &t.top, foggyLeft: &t.left, foggyFloor: &t.floor}
	for fact, tile := range parts {
		if c&fact != 0 {
			*tile = fog
		}
	}
	return t
}
