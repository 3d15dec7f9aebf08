package mazeview

import (
	"image"

	"play.example/warren/games/maze"
	"play.example/warren/session/internal/ui"
)

// shape is what a maze is drawn with.
type shape uint8

const (
	slabs   shape = iota // solid cells for walls, which need only ASCII
	lines                // box glyphs for walls
	tunnels              // box glyphs for the passages, one row for each row of cells
)

// scale is one way of laying a maze out.
type scale struct {
	shape shape
	// pitch is the columns and rows from one cell to the next, its wall included.
	pitch image.Point
	// wallWidth is the columns of an upright wall. A level one is always one row.
	wallWidth int
}

// mostRowPitch is the largest scale. Beyond it a small maze is harder to take in, not easier.
const mostRowPitch = 6

// scalesFor appends the scales that a maze can be drawn at, from the smallest. Each has its
// own height, and is as near to square as the space allows: a character is twice as high as wide.
func scalesFor(all []scale, m *maze.Maze, space image.Point, display *ui.Display) []scale {
	unicode := display.Theme.Glyphs.Unicode
	if unicode {
		all = append(all, widestThatFits(scale{shape: tunnels, pitch: image.Pt(2, 1)}, 1, m, space.X))
	}
	for rows := 2; rows <= mostRowPitch; rows++ {
		square := scale{shape: slabs, pitch: image.Pt(2*rows, rows), wallWidth: 2}
		if unicode {
			square.shape = lines
			square.wallWidth = 1
		}
		narrowest := (4*rows + 2) / 3
		all = append(all, widestThatFits(square, narrowest, m, space.X))
	}
	return all
}

// widestThatFits narrows a scale until the maze fits a width, or its pitch is the narrowest.
func widestThatFits(s scale, narrowest int, m *maze.Maze, width int) scale {
	for s.pitch.X > narrowest && s.size(m).X > width {
		s.pitch.X--
		if s.pitch.X-s.wallWidth < 2 { // a racer needs two columns between walls
			s.wallWidth = min(s.wallWidth, 1)
		}
	}
	return s
}

// size returns the columns and rows of the whole maze.
func (s scale) size(m *maze.Maze) image.Point {
	width, height := m.Size()
	if s.shape == tunnels {
		return image.Pt(s.pitch.X*(width-1)+len(exitSign), height)
	}
	return image.Pt(s.pitch.X*width+s.wallWidth, s.pitch.Y*height+1)
}

// floor returns the space between the walls of the cell at a column and row.
func (s scale) floor(place image.Point) image.Rectangle {
	corner := image.Pt(place.X*s.pitch.X, place.Y*s.pitch.Y)
	if s.shape == tunnels {
		return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1, 1))}
	}
	return image.Rectangle{Min: corner.Add(image.Pt(s.wallWidth, 1)), Max: corner.Add(s.pitch)}
}

// middle returns the part of a cell's floor that a trail covers. It is centred, and about square.
func (s scale) middle(place image.Point) image.Rectangle {
	floor := s.floor(place)
	height := 2 - floor.Dy()%2
	margin := image.Pt(max(0, floor.Dx()-2*height)/2, (floor.Dy()-height)/2)
	return image.Rectangle{Min: floor.Min.Add(margin), Max: floor.Max.Sub(margin)}
}

// centre returns where the letter of a racer in a cell goes.
func (s scale) centre(place image.Point) image.Point {
	floor := s.floor(place)
	return floor.Min.Add(image.Pt((floor.Dx()-1)/2, (floor.Dy()-1)/2))
}

// placeOf returns a cell's column and row.
func placeOf(m *maze.Maze, c maze.Cell) image.Point {
	width, _ := m.Size()
	return image.Pt(int(c)%width, int(c)/width)
}

func racerIn(play *maze.Play) image.Point { return placeOf(play.Maze(), play.At()) }
