package mazeview

import (
	"image"
	"slices"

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

// refresh returns the columns and rows of the cells whose trail or fog may have changed.
func (r *routes) refresh(play *maze.Play, reveal bool) (changed image.Rectangle) {
	m := play.Maze()
	switch {
	case r.play == play && r.revealed == reveal:
		return changed
	case r.play == nil || r.revealed || reveal:
		r.find(play, reveal)
		changed.Max = image.Pt(m.Size())
		return changed
	}

	note := func(c maze.Cell) {
		place := placeOf(m, c)
		changed = changed.Union(image.Rect(place.X, place.Y, place.X+1, place.Y+1))
	}
	play.Differences(r.play, note)
	r.follow(play, note)
	return changed
}

// follow winds the thread back to where the two plays part, and lays it on from there.
func (r *routes) follow(play *maze.Play, note func(maze.Cell)) {
	m := play.Maze()
	before, after := r.play.Thread(), play.Thread()
	shared := 0
	for shared < min(len(before), len(after)) && before[shared] == after[shared] {
		shared++
	}

	c := r.play.At()
	for _, d := range slices.Backward(before[shared:]) {
		r.cells[c] = untouched
		note(c)
		c = m.Previous(c, d)
	}
	for _, d := range after[shared:] {
		c = m.Next(c, d)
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
