package mazeview

import "play.example/warren/games/maze"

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

func (r *routes) refresh(play *maze.Play, reveal bool) {
	m := play.Maze()
	switch {
	case r.cells == nil:
		r.cells = make([]trail, m.Cells())
	case r.play == play && r.revealed == reveal:
		return
	}
	r.play = play
	r.revealed = reveal
	r.carrots = nil

	clear(r.cells)
	if reveal {
		r.mark(m, m.Solution(), solution)
		r.carrots = m.BestOrder()
	}
	// A route through carrots doubles back, so it would be hard to follow under a thread.
	if len(r.carrots) == 0 {
		r.mark(m, play.Thread(), thread)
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
