package mines

import (
	"math/bits"
	"slices"
)

// graph holds every arrangement of mines on the frontier. There can be far too many to list,
// so each arrangement is a path from the first node to the last, and paths share their nodes.
//
// The frontier's cells are decided one after another, and each has a layer of nodes. A node
// has up to two ways on to the next layer: one if the cell is safe, and one if it is a mine.
// A choice that would break a clue has no way on.
//
// What can be chosen later depends only on how many mines have been given to each clue that is
// partly decided. So those counts are all that a node holds, and paths with equal counts meet
// in one node. Few clues are partly decided at once, which keeps each layer small.
//
// Take a 1 that touches the cells a, b and c. Its three arrangements are the three paths
// below, where each node shows how many mines the 1 has been given:
//
//	      a            b            c
//	(0) --safe-- (0) --safe-- (0) --mine-- (last)
//	 |            |                          |
//	 |            +----mine----+             |
//	 |                         |             |
//	 +----mine-- (1) --safe-- (1) --safe-----+
type graph struct {
	frontier    []spot   // the cell of each layer
	nodes       []node   // layer by layer
	layerStarts []nodeID // The nodes of layer i are from layerStarts[i] up to layerStarts[i+1].

	// The rest is working memory, kept to save allocations.
	notes       []spotNote  // by spot
	clueQueue   []spot      // for listFrontier
	recentNodes [256]nodeID // for findOrAddNode
	pathTable   []float64   // for weigh
}

// maxNodes is the size of graph at which the solver gives up.
const maxNodes = 200_000

// The choices for a cell. Each is also the number of mines that it places.
const (
	asSafe  = 0
	asMine  = 1
	choices = 2
)

// nodeID is an index into graph.nodes.
type nodeID int32

const (
	firstNode nodeID = 0
	noWayOn   nodeID = 0 // No choice leads back to the first node, so its ID is free to mean this.
)

type node struct {
	counters counters
	next     [choices]nodeID
	// These are the mines that paths place from here on. If no path reaches the last node, mostMines is deadEnd.
	fewestMines, mostMines int32
}

const deadEnd = -1

// leadsToEnd reports whether a way on is part of a whole path. The node's mostMines must be filled in.
func (g *graph) leadsToEnd(next nodeID) bool {
	return next != noWayOn && g.nodes[next].mostMines != deadEnd
}

// counters packs 21 counters of three bits each, so that a node is quick to compare. A clue
// borrows one at its first unknown neighbour and gives it back at its last. Three bits are
// enough, because a clue that lacks eight mines is decisive and never reaches the graph.
type counters uint64

const (
	counterMask = 0b111
	// oneInEachCounter has an octal digit for each counter.
	oneInEachCounter counters = 0o111_111_111_111_111_111_111
)

// at returns the counter whose lowest bit is at the given position.
func (c counters) at(position uint8) int8 { return int8((c >> position) & counterMask) }

// spotNote is what building the graph needs to remember about a clue or a frontier cell.
type spotNote struct {
	listed    bool
	cellsLeft int8  // for a clue: its unknown neighbours that have no layer yet
	counter   uint8 // for a clue: the position of the counter that it has borrowed
}

// listFrontier puts the frontier's cells in an order that keeps those of each clue close together.
// It spreads from a clue to its unknown neighbours, from those to their other clues, and so on.
func (s *solver) listFrontier() {
	g := &s.graph
	g.notes = zeroed(g.notes, len(s.known))
	g.frontier = g.frontier[:0]
	g.clueQueue = g.clueQueue[:0]

	done := 0
	for _, first := range s.activeClues {
		s.queueIfNewClue(first)
		for ; done < len(g.clueQueue); done++ {
			s.listCellsAround(g.clueQueue[done])
		}
	}
}

func (s *solver) queueIfNewClue(at spot) {
	g := &s.graph
	if s.known[at].isActiveClue() && !g.notes[at].listed {
		g.notes[at] = spotNote{listed: true, cellsLeft: int8(s.known[at].unknowns.count())}
		g.clueQueue = append(g.clueQueue, at)
	}
}

func (s *solver) listCellsAround(clue spot) {
	g := &s.graph
	for cell := range s.grid.spotsIn(s.known[clue].unknowns, clue) {
		if g.notes[cell].listed {
			continue
		}
		g.notes[cell].listed = true
		g.frontier = append(g.frontier, cell)

		for _, step := range &s.grid.neighbours {
			s.queueIfNewClue(cell + step)
		}
	}
}

// zeroed returns a zeroed slice of the given length, in the old slice's memory if that is large enough.
func zeroed[T any](old []T, length int) []T {
	fresh := slices.Grow(old[:0], length)[:length]
	clear(fresh)
	return fresh
}

// layerRule is what the clues around one frontier cell mean for its layer.
type layerRule struct {
	demands  []demand
	touched  counters // a one in the counter of each of these clues
	finished counters // a one in the counter of each clue that has no later cell
}

// demand is the range in which a clue's counter must lie once a cell is decided.
// With fewer mines, the clue's later cells could not make up its number.
type demand struct {
	counter      uint8
	fewest, most int8
}

// allows reports which choices the clues leave for the cell, at a node with the given counters.
func (r *layerRule) allows(placed counters) [choices]bool {
	allowed := [choices]bool{asSafe: true, asMine: true}
	for _, d := range r.demands {
		mines := placed.at(d.counter)
		if mines < d.fewest {
			allowed[asSafe] = false
		}
		if mines >= d.most {
			allowed[asMine] = false
		}
	}
	return allowed
}

// buildGraph makes the graph of the present position, in which no clue may be decisive.
// It reports false if that would take too many nodes or counters.
func (s *solver) buildGraph() bool {
	s.listFrontier()
	g := &s.graph
	g.nodes = append(g.nodes[:0], node{})
	g.layerStarts = append(g.layerStarts[:0], firstNode, firstNode+1)

	freeCounters := oneInEachCounter
	demands := make([]demand, 0, len(s.grid.neighbours))
	for _, cell := range g.frontier {
		var touched, finished counters
		demands = demands[:0]

		for _, step := range &s.grid.neighbours {
			clue := &s.known[cell+step]
			if !clue.isClue {
				continue
			}

			note := &g.notes[cell+step]
			isFirstCell := int(note.cellsLeft) == clue.unknowns.count()
			if isFirstCell {
				if freeCounters == 0 {
					return false
				}
				note.counter = uint8(bits.TrailingZeros64(uint64(freeCounters)))
				freeCounters &^= 1 << note.counter
			}

			touched |= 1 << note.counter
			note.cellsLeft--
			if note.cellsLeft == 0 {
				finished |= 1 << note.counter
			}
			demands = append(demands, demand{
				counter: note.counter,
				fewest:  clue.missing - note.cellsLeft,
				most:    clue.missing,
			})
		}

		g.addLayer(&layerRule{demands: demands, touched: touched, finished: finished})
		freeCounters |= finished
		if len(g.nodes) > maxNodes {
			return false
		}
	}
	return true
}

// addLayer gives each node of the last layer its ways on. The nodes that they lead to are the new layer.
func (g *graph) addLayer(rule *layerRule) {
	lastLayer := g.layerStarts[len(g.layerStarts)-2]
	newLayer := nodeID(len(g.nodes))

	for id := lastLayer; id < newLayer; id++ {
		before := g.nodes[id].counters
		for choice, allowed := range rule.allows(before) {
			if !allowed {
				continue
			}

			after := before
			if choice == asMine {
				after += rule.touched
			}
			// Clearing the counters of finished clues is what lets paths meet again.
			after &^= rule.finished * counterMask

			next := g.findOrAddNode(after, newLayer)
			g.nodes[id].next[choice] = next
		}
	}
	g.layerStarts = append(g.layerStarts, nodeID(len(g.nodes)))
}

// findOrAddNode returns a node with the given counters in the layer that is being added.
// It looks only at the latest node with the same hash, which is much quicker than a map.
// Missing a match makes the graph a little larger, but never wrong.
func (g *graph) findOrAddNode(wanted counters, layerStart nodeID) nodeID {
	const mixer = 0x9e3779b97f4a7c15 // Multiplying by this lets every counter affect the top byte.
	hash := uint8((wanted * mixer) >> 56)

	recent := g.recentNodes[hash]
	inLayer := recent >= layerStart && int(recent) < len(g.nodes)
	if inLayer && g.nodes[recent].counters == wanted {
		return recent
	}

	added := nodeID(len(g.nodes))
	g.nodes = append(g.nodes, node{counters: wanted})
	g.recentNodes[hash] = added
	return added
}
