package maze

import "math"

// distances has, for each cell, the fewest steps from it to one target.
type distances []uint16

const unreached = math.MaxUint16

// measure fills in the distances to a target, by spreading out from it.
// It returns all the cells, nearest first, in the memory of queue.
func (m *Maze) measure(to distances, target Cell, queue []Cell) (nearestFirst []Cell) {
	for c := range to {
		to[c] = unreached
	}
	to[target] = 0

	queue = append(queue[:0], target)
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		for d := range m.passages[c].all() {
			if next := m.Next(c, d); to[next] == unreached {
				to[next] = to[c] + 1
				queue = append(queue, next)
			}
		}
	}
	return queue
}

// towards returns a step from a cell that leads nearer to a target. The cell must not be the target.
func (m *Maze) towards(to distances, from Cell) Dir {
	ways := m.passages[from]
	for to[m.Next(from, ways.first())] > to[from] {
		ways = ways.withoutFirst()
	}
	return ways.first()
}
