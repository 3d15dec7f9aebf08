package maze

import (
	"math"
	"slices"
)

// mostCarrots is the most that any maze has.
const mostCarrots = 6

// carrot is a cell that must be visited before the exit opens.
type carrot struct {
	cell Cell
	to   distances
}

// carrotSet has one bit for each of a maze's carrots.
type carrotSet = smallSet[int]

// patch is a maze's carrots, with the best way to gather any of them. A maze without carrots has an empty one.
type patch struct {
	carrots []carrot // from left to right
	toExit  distances
	// after[left][k] is the fewest steps from carrot k, through the carrots that are left, to the exit.
	after [][mostCarrots]uint16
}

// plan fills in after. Smaller sets come first, so each entry needs only those before it.
func (p *patch) plan() {
	sets := 1 << len(p.carrots)
	p.after = slices.Grow(p.after[:0], sets)[:sets]
	for left := range p.after {
		for k := range (p.all() &^ carrotSet(left)).all() {
			_, steps := p.bestNext(p.carrots[k].cell, carrotSet(left))
			p.after[left][k] = uint16(steps)
		}
	}
}

func (p *patch) all() carrotSet { return 1<<len(p.carrots) - 1 }

// leftAfter returns the carrots that are left to someone who has stood on a cell.
func (p *patch) leftAfter(c Cell, left carrotSet) carrotSet {
	for k := range left.all() {
		if p.carrots[k].cell == c {
			return left.without(k)
		}
	}
	return left
}

// bestNext returns where the shortest way out leads first, and its whole length.
func (p *patch) bestNext(from Cell, left carrotSet) (target distances, steps int) {
	if left == 0 {
		return p.toExit, int(p.toExit[from])
	}

	steps = math.MaxInt
	for k := range left.all() {
		to := p.carrots[k].to
		if through := int(to[from]) + int(p.after[left.without(k)][k]); through < steps {
			target, steps = to, through
		}
	}
	return target, steps
}

// nearest returns the carrot that is the fewest steps away. One must be left.
func (p *patch) nearest(from Cell, left carrotSet) distances {
	var nearest distances
	for k := range left.all() {
		if to := p.carrots[k].to; nearest == nil || to[from] < nearest[from] {
			nearest = to
		}
	}
	return nearest
}

// stepsLeft returns the length of the shortest way from a cell, through the carrots that are left, to the exit.
func (p *patch) stepsLeft(from Cell, left carrotSet) int {
	_, steps := p.bestNext(from, left)
	return steps
}
