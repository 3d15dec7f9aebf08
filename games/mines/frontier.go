package mines

import (
	"math"
	"math/bits"
	"slices"
)

// Bounds on one enumeration. Past them the solver gives up, and says so.
const (
	maxNodes   = 200_000
	maxWeights = 2_000_000 // nodes times mine totals
	maxCounted = 1000      // frontier cells; 2^1000 arrangements still fit a float64
)

// graph holds every arrangement of mines along the frontier, as the paths from
// its first node to its last. Layer k decides cells[k]. A node's state is the
// mines so far around each clue that is partly decided, so arrangements that
// agree on that share the rest of their paths. That keeps the graph about as
// long as the frontier where listing arrangements would be exponential.
type graph struct {
	cells  []int
	layers []int // where each layer's nodes begin; one more for the last node, and its end
	nodes  []node
	marks  []mark // by spot
	clues  []int
	recent [256]int32 // nodes by a hash of their state; a miss only repeats a node
	flow   []float64
}

type node struct {
	state       uint64
	next        [2]int32 // if the cell is safe, or a mine; 0 for a contradiction
	least, most int32    // mines on the way to the last node; most < 0 if there is no way
}

type mark struct {
	listed bool
	left   int8  // of a clue: its cells in later layers
	shift  uint8 // of a clue: where its three bits are in a state
}

// list orders the frontier's cells so that those of one clue are close together.
func (s *solver) list() {
	g := &s.graph
	g.marks = slices.Grow(g.marks[:0], len(s.spots))[:len(s.spots)]
	clear(g.marks)
	g.cells, g.clues = g.cells[:0], g.clues[:0]
	visit := func(i int) {
		if at := s.spots[i]; at.clue && at.pending != 0 && !g.marks[i].listed {
			g.marks[i] = mark{listed: true, left: int8(bits.OnesCount8(at.pending))}
			g.clues = append(g.clues, i)
		}
	}
	done := 0
	for _, first := range s.frontier {
		for visit(first); done < len(g.clues); done++ {
			clue := g.clues[done]
			for ways := s.spots[clue].pending; ways != 0; ways &= ways - 1 {
				if i := clue + s.steps[bits.TrailingZeros8(ways)]; !g.marks[i].listed {
					g.marks[i].listed = true
					g.cells = append(g.cells, i)
					for _, step := range &s.steps {
						visit(i + step)
					}
				}
			}
		}
	}
}

// limit is one clue's demand on a layer: the mines around it so far, this
// layer's included, must lie between low and high.
type limit struct {
	shift     uint8
	low, high int8
}

// build must follow singles, which leaves no clue needing more than seven mines.
func (s *solver) build() bool {
	s.list()
	g := &s.graph
	g.nodes, g.layers = append(g.nodes[:0], node{}), append(g.layers[:0], 0, 1)
	free := uint64(0x1249249249249249) // the lowest bit of each unused three
	limits := make([]limit, 0, 8)
	for _, cell := range g.cells {
		var add, finished uint64
		limits = limits[:0]
		for _, step := range &s.steps {
			at, m := s.spots[cell+step], &g.marks[cell+step]
			if !at.clue {
				continue
			}
			if int(m.left) == bits.OnesCount8(at.pending) {
				if free == 0 {
					return false
				}
				m.shift, free = uint8(bits.TrailingZeros64(free)), free&(free-1)
			}
			add |= 1 << m.shift
			if m.left--; m.left == 0 {
				finished |= 1 << m.shift
			}
			limits = append(limits, limit{m.shift, at.need - m.left, at.need})
		}
		g.addLayer(limits, add, 7*finished)
		if free |= finished; len(g.nodes) > maxNodes {
			return false
		}
	}
	return true
}

func (g *graph) addLayer(limits []limit, add, forget uint64) {
	end := len(g.nodes)
	for n := g.layers[len(g.layers)-2]; n < end; n++ {
		state, fits := g.nodes[n].state, [2]bool{true, true}
		for _, l := range limits {
			have := int8(state >> l.shift & 7)
			fits[0] = fits[0] && have >= l.low
			fits[1] = fits[1] && have < l.high
		}
		for mine, ok := range fits {
			if !ok {
				continue
			}
			next := (state + uint64(mine)*add) &^ forget
			known := &g.recent[next*0x9e3779b97f4a7c15>>56]
			if int(*known) < end || int(*known) >= len(g.nodes) || g.nodes[*known].state != next {
				*known = int32(len(g.nodes))
				g.nodes = append(g.nodes, node{state: next})
			}
			g.nodes[n].next[mine] = *known
		}
	}
	g.layers = append(g.layers, len(g.nodes))
}

// enumerate settles the cells that are the same in every arrangement.
func (s *solver) enumerate(count bool) (progress, ok bool) {
	g := &s.graph
	ok = s.build()
	if s.work += 4 * len(g.nodes); !ok {
		return false, false
	}
	before := s.unknowns
	interior := s.unknowns - len(g.cells)
	g.trace(s.settle)
	if first := g.nodes[0]; s.unknowns < before || !count ||
		int(first.most) < s.hidden && int(first.least) > s.hidden-interior {
		return s.unknowns < before, true // the count rules out no arrangement
	}
	ok = s.weigh(func(int) float64 { return 1 }, func(i int, asSafe, asMine float64) {
		if asMine == 0 {
			s.settle(i, safe)
		} else if asSafe == 0 {
			s.settle(i, mined)
		}
	})
	return s.unknowns < before, ok
}

// trace walks back from the last node to find the nodes that lead to it, and
// reports each cell that only one value leads through.
func (g *graph) trace(forced func(spot int, f fact)) {
	for k, cell := range slices.Backward(g.cells) {
		var possible [2]bool
		for n := g.layers[k]; n < g.layers[k+1]; n++ {
			at := &g.nodes[n]
			at.least, at.most = math.MaxInt32, -1
			for mine, next := range at.next {
				if to := g.nodes[next]; next != 0 && to.most >= 0 {
					possible[mine] = true
					at.least, at.most = min(at.least, to.least+int32(mine)), max(at.most, to.most+int32(mine))
				}
			}
		}
		if !possible[1] {
			forced(cell, safe)
		} else if !possible[0] {
			forced(cell, mined)
		}
	}
}

// weigh reports, for every unknown spot, the weight of the arrangements in which
// it is safe and of those in which it is a mine. An arrangement that leaves n
// mines for the cells off the frontier weighs weight(n). It must follow trace.
func (s *solver) weigh(weight func(n int) float64, report func(spot int, asSafe, asMine float64)) bool {
	g := &s.graph
	interior, hidden := s.unknowns-len(g.cells), s.hidden
	totals := min(hidden, int(g.nodes[0].most)) + 1
	if len(g.nodes)*totals > maxWeights || len(g.cells) > maxCounted {
		return false
	}
	s.work += len(g.nodes) * totals
	g.flow = slices.Grow(g.flow[:0], len(g.nodes)*totals)[:len(g.nodes)*totals]
	clear(g.flow)
	flow := func(n int) []float64 { return g.flow[n*totals : (n+1)*totals] }

	// Forwards, flow(n)[k] counts the ways to reach n with k mines.
	flow(0)[0] = 1
	for n, at := range g.nodes {
		for mine, next := range at.next {
			if next != 0 && g.nodes[next].most >= 0 {
				to := flow(int(next))[mine:]
				for k, ways := range flow(n)[:totals-mine] {
					to[k] += ways
				}
			}
		}
	}
	// Backwards, it becomes the weight of all ways on from there.
	var inSafe, inMine float64
	last := flow(len(g.nodes) - 1)
	for k, ways := range last {
		if last[k] = 0; ways > 0 && hidden-k <= interior {
			last[k] = weight(hidden - k)
			inMine += ways * last[k] * float64(hidden-k)
			inSafe += ways * last[k] * float64(interior-hidden+k)
		}
	}
	for layer, cell := range slices.Backward(g.cells) {
		var sums [2]float64
		for n := g.layers[layer]; n < g.layers[layer+1]; n++ {
			for k, ways := range flow(n) {
				var onward float64
				for mine, next := range g.nodes[n].next {
					if next != 0 && ways > 0 && k+mine < totals {
						onward += flow(int(next))[k+mine]
						sums[mine] += ways * flow(int(next))[k+mine]
					}
				}
				flow(n)[k] = onward
			}
		}
		report(cell, sums[0], sums[1])
	}
	for i, at := range s.spots {
		if at.fact == unknown && !g.marks[i].listed {
			report(i, inSafe, inMine)
		}
	}
	return true
}

// odds returns each spot's chance of holding a mine, or nil if that is past the
// bounds. It must follow a solve that completed at depth byCount.
func (s *solver) odds() []float64 {
	odds := make([]float64, len(s.spots))
	for i, at := range s.spots {
		if at.fact == mined {
			odds[i] = 1
		}
	}
	if s.unknowns == 0 {
		return odds
	}
	interior, first := s.unknowns-len(s.graph.cells), s.graph.nodes[0]
	logWays := func(n int) float64 { // of choosing n interior cells, but for a constant
		a, _ := math.Lgamma(float64(n + 1))
		b, _ := math.Lgamma(float64(interior - n + 1))
		return -a - b
	}
	peak := logWays(min(max(interior/2, s.hidden-int(first.most)), s.hidden-int(first.least)))
	ok := s.weigh(func(n int) float64 { return math.Exp(logWays(n) - peak) }, func(i int, asSafe, asMine float64) {
		odds[i] = asMine / (asSafe + asMine)
	})
	if !ok || slices.ContainsFunc(odds, math.IsNaN) {
		return nil
	}
	return odds
}
