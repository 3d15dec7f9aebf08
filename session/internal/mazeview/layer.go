package mazeview

import (
	"image"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// leastTile is in CSS pixels. It can be small, since a maze is read and not aimed at.
const leastTile = 12

var sidesOfSteps = [...]struct {
	side frame.Sides
	step image.Point
}{
	{side: frame.TopSide, step: image.Pt(0, -1)},
	{side: frame.BottomSide, step: image.Pt(0, 1)},
	{side: frame.LeftSide, step: image.Pt(-1, 0)},
	{side: frame.RightSide, step: image.Pt(1, 0)},
}

// turn leads from a place or a step in the maze to one on the screen, and back. Swapping
// columns and rows stands a wide maze upright, and leaves the start and the exit in their corners.
func (v *view) turn(p image.Point) image.Point {
	if v.turned {
		return image.Pt(p.Y, p.X)
	}
	return p
}

// drawLayer draws the whole maze for a touch screen.
func (v *view) drawLayer(area frame.Area, p *painter, s ui.Scene) {
	width, height := p.maze.Size()
	layer := v.camera.OpenLayer(area, v.turn(image.Pt(width, height)), v.turn(racerIn(p.play)))
	layer.Handling = frame.Handling{LeastTile: leastTile, Steered: s.Live}
	area.OnClick(frame.Action{Kind: frame.PointAtBoard})

	var sides [len(sidesOfSteps)]frame.Sides // for each direction in the maze
	for _, each := range sidesOfSteps {
		sides[directions[v.turn(each.step)]] = each.side
	}
	for y := range height {
		for x := range width {
			place := image.Pt(x, y)
			*layer.At(v.turn(place)) = p.tileAt(place, sides)
		}
	}

	for _, each := range v.picture.pieces {
		if tile := layer.At(v.turn(each.place)); each.kind == landmark {
			tile.Face = each.Cell
		} else {
			tile.Piece = each.Cell
		}
	}
}

func (p *painter) tileAt(place image.Point, sides [4]frame.Sides) frame.Tile {
	if !p.sight.sees(place) {
		return frame.Tile{Form: frame.Hatched, Face: frame.Cell{Style: p.inks.fog.Style}}
	}

	c := p.cellAt(place)
	tile := frame.Tile{Form: frame.Paved, Face: p.inks.marks[p.trailOf(c)], WallStyle: p.inks.wall}
	for d, side := range sides {
		if !p.maze.Open(c, maze.Dir(d)) {
			tile.Walls |= side
		}
	}
	return tile
}
