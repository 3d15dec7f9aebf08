package mazeview

import (
	"image"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
)

// side is what is known to be between two neighbouring cells.
type side uint8

const (
	open side = iota
	walled
	unseen
)

var toLeft, toAbove = image.Pt(-1, 0), image.Pt(0, -1)

// sideOf returns what parts a place from its neighbour. Either may be outside the maze.
func (p *painter) sideOf(place, neighbour image.Point, towards maze.Dir) side {
	switch {
	case !p.sees(place) && !p.sees(neighbour):
		return unseen
	case place.In(p.places) && p.maze.Open(p.cellAt(place), towards):
		return open
	}
	return walled
}

func (p *painter) leftSide(place image.Point) side {
	return p.sideOf(place, place.Add(toLeft), maze.Left)
}

func (p *painter) topSide(place image.Point) side {
	return p.sideOf(place, place.Add(toAbove), maze.Up)
}

// widestRow is more than any window's row of tiles, with a cell to spare at each end.
const widestRow = 400

// drawWalls draws the top and left sides of each place that shows. The places
// just beyond the last row and column give the maze's bottom and right borders.
func (p *painter) drawWalls() {
	var buffer [widestRow]frame.Cell
	pitch := p.scale.pitch
	left := p.shown.Min.X * pitch.X
	for y := p.shown.Min.Y; y <= p.shown.Max.Y; y++ {
		p.board.SetRow(left, y*pitch.Y, p.appendTops(buffer[:0], y))
		floors := p.appendFloors(buffer[:0], y)
		for row := 1; row < pitch.Y; row++ {
			p.board.SetRow(left, y*pitch.Y+row, floors)
		}
	}
}

// appendTops appends the row of tiles above a row of cells: a post and a level side for each.
func (p *painter) appendTops(tiles []frame.Cell, y int) []frame.Cell {
	before := p.topSide(image.Pt(p.shown.Min.X-1, y))
	for x := p.shown.Min.X; x <= p.shown.Max.X; x++ {
		place := image.Pt(x, y)
		top := p.topSide(place)
		post := p.postTile([4]side{p.leftSide(place.Add(toAbove)), p.leftSide(place), before, top})
		tiles = p.appendPair(tiles, post, p.sideTile(top, armLeft|armRight))
		before = top
	}
	return tiles
}

// appendFloors appends a row of tiles through a row of cells: an upright side and a floor for each.
func (p *painter) appendFloors(tiles []frame.Cell, y int) []frame.Cell {
	for x := p.shown.Min.X; x <= p.shown.Max.X; x++ {
		place := image.Pt(x, y)
		floor := frame.Blank
		if !p.sees(place) {
			floor = p.inks.fog
		}
		tiles = p.appendPair(tiles, p.sideTile(p.leftSide(place), armUp|armDown), floor)
	}
	return tiles
}

// appendPair appends the tiles of one pitch: those that are as wide as a wall, and then the rest.
func (p *painter) appendPair(tiles []frame.Cell, narrow, wide frame.Cell) []frame.Cell {
	for range p.scale.wallWidth {
		tiles = append(tiles, narrow)
	}
	for range p.scale.pitch.X - p.scale.wallWidth {
		tiles = append(tiles, wide)
	}
	return tiles
}

func (p *painter) sideTile(s side, arms int) frame.Cell {
	switch s {
	case walled:
		return p.wallTile(arms)
	case unseen:
		return p.inks.fog
	default:
		return frame.Blank
	}
}

// postTile takes the four sides that meet at a corner: above, below, left and right.
// A wall that is still in fog gets no arm, which would give it away.
func (p *painter) postTile(sides [4]side) frame.Cell {
	if sides == [4]side{unseen, unseen, unseen, unseen} {
		return p.inks.fog
	}
	arms := 0
	for i, s := range sides {
		if s == walled {
			arms |= 1 << i
		}
	}
	return p.wallTile(arms)
}

func (p *painter) wallTile(arms int) frame.Cell {
	if p.scale.shape == slabs {
		return p.inks.slab
	}
	return frame.Cell{Glyph: heavyGlyphs[arms], Style: p.inks.wall}
}
