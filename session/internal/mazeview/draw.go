package mazeview

import (
	"image"

	"play.example/warren/games/maze"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// cellPitch is the columns and rows from one cell to the next, its wall included.
var cellPitch = image.Pt(3, 2)

// maxColumns is the width of the largest maze when drawn.
const maxColumns = 3*200 + 1

// corner returns the left one of the two tiles of a cell.
func corner(m *maze.Maze, c maze.Cell) image.Point {
	width, _ := m.Size()
	return image.Pt(int(c)%width*cellPitch.X+1, int(c)/width*cellPitch.Y+1)
}

// painter draws one scene, in the coordinates of the whole board.
type painter struct {
	board frame.Area
	inks  *inks
	theme *ui.Theme
	play  *maze.Play
	maze  *maze.Maze
	foggy bool
}

func (v *view) Draw(area frame.Area, s ui.Scene) {
	play := s.Play.(*maze.Play)
	p := painter{
		board: area.Scrolled(v.viewport.Min),
		inks:  &palettes[v.display.Theme.Palette],
		theme: v.display.Theme,
		play:  play,
		maze:  play.Maze(),
		foggy: play.Foggy() && !s.Reveal,
	}
	for y := v.viewport.Min.Y; y < v.viewport.Max.Y; y++ {
		p.drawRow(y, v.viewport.Min.X, v.viewport.Max.X)
	}
	if s.Reveal {
		p.drawSolution()
	}
	exit := corner(p.maze, p.maze.Exit())
	p.board.Write(exit.X, exit.Y, "[]", p.inks.exit)
	p.drawRacers(s)
}

// drawRow draws the walls, floor, trail and fog of one row of tiles, at least between two columns.
func (p *painter) drawRow(y, fromX, toX int) {
	width, _ := p.maze.Size()
	firstColumn := max(0, fromX-1) / cellPitch.X
	endColumn := min(width, toX/cellPitch.X+1)
	floor := frame.Cell{Glyph: ' ', Style: p.inks.floor}

	// Each cell gives three tiles. They are its own two and its right wall or,
	// in the row after that, its bottom wall and a corner.
	var buffer [maxColumns]frame.Cell
	tiles := append(buffer[:0], p.inks.wall)
	row := max(0, y-1) / cellPitch.Y
	for column := firstColumn; column < endColumn; column++ {
		c := maze.Cell(row*width + column)
		left, middle, right := p.inks.wall, p.inks.wall, p.inks.wall
		if y%cellPitch.Y == 1 {
			left, middle = floor, floor
			if p.play.Visited(c) {
				left.Glyph = '.'
			}
			if p.maze.Open(c, maze.Right) {
				right = floor
			}
		} else if y > 0 && p.maze.Open(c, maze.Down) {
			left, middle = floor, floor
		}
		tiles = append(tiles, left, middle, right)
	}

	firstX := firstColumn * cellPitch.X
	if firstColumn > 0 { // the first tile stood for the border, which is not in view
		tiles = tiles[1:]
		firstX++
	}
	if p.foggy {
		p.coverUnseen(tiles, firstX, y)
	}
	p.board.SetRow(firstX, y, tiles)
}

// coverUnseen puts fog on the tiles that touch no cell which the racer has seen.
func (p *painter) coverUnseen(tiles []frame.Cell, firstX, y int) {
	above, below := max(0, y-1)/cellPitch.Y, y/cellPitch.Y
	for i := range tiles {
		x := firstX + i
		left, right := max(0, x-1)/cellPitch.X, x/cellPitch.X
		if !p.sees(left, above) && !p.sees(right, above) && !p.sees(left, below) && !p.sees(right, below) {
			tiles[i] = p.inks.fog
		}
	}
}

func (p *painter) sees(column, row int) bool {
	width, height := p.maze.Size()
	return column < width && row < height && p.play.Sees(maze.Cell(row*width+column))
}

func (p *painter) drawSolution() {
	c := maze.Cell(0)
	for _, direction := range p.maze.Solution() {
		next := p.maze.Next(c, direction)
		from := corner(p.maze, c)
		between := from.Add(corner(p.maze, next)).Div(2)
		p.board.Write(between.X, between.Y, "  ", p.inks.route)
		p.board.Write(from.X, from.Y, "* ", p.inks.route)
		c = next
	}
}

// drawRacers draws the subject last, on top.
func (p *painter) drawRacers(s ui.Scene) {
	for i, rival := range s.Rivals {
		if c := cellOf(rival); c != p.maze.Exit() { // finishers must not hide it
			p.drawRacer(rival.Marker, c, s.Rivals[:i])
		}
	}
	p.drawRacer(s.Subject, p.play.At(), s.Rivals)

	at := corner(p.maze, p.play.At())
	p.board.PlaceCursor(at.X, at.Y)
}

// drawRacer takes the left tile of a cell. The last of those beneath keeps the right one.
func (p *painter) drawRacer(marker ui.Marker, c maze.Cell, beneath []ui.Rival) {
	left := p.tileOf(marker)
	right := frame.Cell{Glyph: ' ', Style: left.Style}
	for _, rival := range beneath {
		if cellOf(rival) == c && c != p.maze.Exit() {
			right = p.tileOf(rival.Marker)
		}
	}
	at := corner(p.maze, c)
	p.board.Set(at.X, at.Y, left)
	p.board.Set(at.X+1, at.Y, right)
}

func cellOf(rival ui.Rival) maze.Cell { return rival.Play.(*maze.Play).At() }

func (p *painter) tileOf(marker ui.Marker) frame.Cell {
	if marker.IsViewer() {
		return frame.Cell{Glyph: '@', Style: p.inks.you}
	}
	return frame.Cell{Glyph: frame.Glyph(marker.Letter), Style: p.theme.Hue(marker.Hue)}
}
