package mazeview

import (
	"image"

	"play.example/warren/games/maze"
)

// routes remembers which cells are on the racer's thread and on the solution.
type routes struct {
	cells []trail
	// carrots are in their best order, and are known only once the solution is revealed.
	carrots []maze.Cell

	// What they were found for.
	play     *maze.Play
	revealed bool
}

func (r *routes) trailOf(c maze.Cell) trail { return r.cells[c] }

// refresh returns the columns and rows of the cells whose trail, fog or walls may look different.
func (r *routes) refresh(play *maze.Play, reveal bool) (changed image.Rectangle) {
	m := play.Maze()
	switch {
	case r.play == play && r.revealed == reveal:
		return changed
	case r.play == nil || r.revealed || reveal:
		r.find(play, reveal)
		return image.Rectangle{Max: image.Pt(m.Size())}.Inset(-1)
	}

	noteTrail := func(c maze.Cell) {
		changed = changed.Union(boundsOf(m, c))
		for _, d := range [...]maze.Dir{maze.Up, maze.Down, maze.Left, maze.Right} {
			if m.Open(c, d) && play.Visited(m.Next(c, d)) { // The two trails are joined.
				changed = changed.Union(boundsOf(m, m.Next(c, d)))
			}
		}
	}
	noteFog := func(c maze.Cell) { changed = changed.Union(boundsOf(m, c).Inset(-1)) } // Its walls are shared.
	play.Differences(r.play, noteTrail, noteFog)
	r.follow(play, noteTrail)
	return changed
}

// boundsOf returns a cell's column and row as a rectangle.
func boundsOf(m *maze.Maze, c maze.Cell) image.Rectangle {
	place := placeOf(m, c)
	return image.Rect(place.X, place.Y, place.X+1, place.Y+1)
}

// follow winds the thread back to where the two plays part, and lays it on from there.
func (r *routes) follow(play *maze.Play, note func(maze.Cell)) {
	m := play.Maze()
	before, after := r.play.Thread(), play.Thread()
	shared := 0
	for shared < min(before.Len(), after.Len()) && before.At(shared) == after.At(shared) {
		shared++
	}

	c := r.play.At()
	for i := before.Len() - 1; i >= shared; i-- {
		r.cells[c] = untouched
		note(c)
		c = m.Previous(c, before.At(i))
	}
	for i := shared; i < after.Len(); i++ {
		c = m.Next(c, after.At(i))
		r.cells[c] = thread
		note(c)
	}
	r.play = play
}

func (r *routes) find(play *maze.Play, reveal bool) {
	m := play.Maze()
	*r = routes{cells: make([]trail, m.Cells()), play: play, revealed: reveal}
	if reveal {
		r.mark(m, m.Solution(), solution)
		r.carrots = m.BestOrder()
	}
	// A route through carrots doubles back, so it would be hard to follow under a thread.
	if len(r.carrots) == 0 {
		r.mark(m, play.Thread().Steps(), thread)
	}
}

// mark marks a way from the start.
func (r *routes) mark(m *maze.Maze, way []maze.Dir, as trail) {
	c := maze.StartCell
	r.cells[c] = as
	for _, d := range way {
		c = m.Next(c, d)
		r.cells[c] = as
	}
}
