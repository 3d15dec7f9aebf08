package maze

import (
	"slices"

	"play.example/warren/games"
)

func (m *Maze) carve(algo algorithm, rng *games.Rand) {
	clear(m.passages)
	switch algo {
	case dfs:
		m.growTree(rng, false)
	case branchy:
		m.growTree(rng, true)
	case wilson:
		m.walkWithoutLoops(rng)
	}
}

func (m *Maze) dig(c Cell, d Dir) Cell {
	n := m.Next(c, d)
	m.passages[c] |= 1 << d
	m.passages[n] |= 1 << d.opposite()
	return n
}

// growTree digs on from the newest active cell, which is the depth-first
// backtracker. To branch, one time in ten it makes a random cell the newest.
func (m *Maze) growTree(rng *games.Rand, branch bool) {
	active := m.scratch[:1]
	active[0] = Cell(rng.IntN(len(m.passages)))
	for undug := len(m.passages) - 1; undug > 0; {
		newest := len(active) - 1
		if branch && rng.IntN(10) == 0 {
			i := rng.IntN(len(active))
			active[i], active[newest] = active[newest], active[i]
		}
		c := active[newest]
		var fresh dirs
		for ways := m.inside[c] &^ m.passages[c]; ways != 0; ways &= ways - 1 {
			if d := ways.first(); m.passages[m.Next(c, d)] == 0 {
				fresh |= 1 << d
			}
		}
		if fresh == 0 {
			active = active[:newest]
			continue
		}
		active = append(active, m.dig(c, fresh.pick(rng)))
		undug--
	}
}

// walkWithoutLoops is Wilson's algorithm, which makes every perfect maze equally
// likely. Keeping only the last way out of each cell erases a walk's loops.
func (m *Maze) walkWithoutLoops(rng *games.Rand) {
	joined := make([]bool, len(m.passages))
	joined[rng.IntN(len(joined))] = true
	for from := range Cell(len(joined)) {
		for c := from; !joined[c]; c = m.Next(c, m.onward[c]) {
			m.onward[c] = m.inside[c].pick(rng)
		}
		for c := from; !joined[c]; c = m.dig(c, m.onward[c]) {
			joined[c] = true
		}
	}
}

// shape is what the mazes of a named size have in common, so that times on
// different seeds compare.
type shape struct {
	steps                      int // of the shortest route
	minJunctions, maxJunctions int // on that route
	deepBranches               int // at least this many side branches of deepBranch cells
}

const deepBranch = 6

// has must follow survey.
func (m *Maze) has(s shape) bool {
	if int(m.distance[0]) != s.steps {
		return false
	}
	depth := make([]int, len(m.passages)) // of the longest way that leads away from the exit
	for _, c := range slices.Backward(m.scratch[1:]) {
		n := m.Next(c, m.onward[c])
		depth[n] = max(depth[n], depth[c]+1)
	}
	var junctions, deep int
	var behind dirs
	for c := Cell(0); c != m.Exit(); c = m.Next(c, m.onward[c]) {
		sides := m.passages[c].without(m.onward[c]) &^ behind
		if sides != 0 {
			junctions++
		}
		for ; sides != 0; sides &= sides - 1 {
			if depth[m.Next(c, sides.first())]+1 >= deepBranch {
				deep++
			}
		}
		behind = 1 << m.onward[c].opposite()
	}
	return junctions >= s.minJunctions && junctions <= s.maxJunctions && deep >= s.deepBranches
}
