package mazeview

import "play.example/warren/games/maze"

// routes remembers which cells are on the racer's thread and on the solution.
type routes struct {
	cells []trail

	// What they were found for.
	racer    maze.Cell
	revealed bool
}

func (r *routes) trailOf(c maze.Cell) trail { return r.cells[c] }

func (r *routes) refresh(play *maze.Play, reveal bool) {
	m := play.Maze()
	switch {
	case r.cells == nil:
		r.cells = make([]trail, m.Cells())
	case r.racer == play.At() && r.revealed == reveal:
		return
	}
	r.racer = play.At()
	r.revealed = reveal

	clear(r.cells)
	if reveal {
		r.markBack(m, m.Exit(), solution)
	}
	r.markBack(m, r.racer, thread)
}

// markBack marks the way from a cell to the start.
func (r *routes) markBack(m *maze.Maze, from maze.Cell, as trail) {
	for c := from; c != maze.StartCell; c = m.Next(c, m.TowardsStart(c)) {
		r.cells[c] = as
	}
	r.cells[maze.StartCell] = as
}
