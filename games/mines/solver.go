package mines

import (
	"math/bits"
	"slices"
)

// fact is what the solver has established about a spot.
type fact uint8

const (
	unknown fact = iota
	safe
	mined
)

// spot is a cell of the solver's grid, which has a margin so that looking two
// cells away needs no bounds test.
type spot struct {
	fact    fact
	clue    bool  // its number is in view
	need    int8  // its number less the mines found around it; read only of a clue
	pending uint8 // which neighbours are unknown, in the order of solver.steps
	paired  uint8 // pending when it was last compared with the clues near it
}

const margin = 2

// depth is how hard the solver thinks.
type depth uint8

const (
	bySingles  depth = iota // one number at a time
	byPairs                 // two overlapping numbers
	byFrontier              // every arrangement along the numbers
	byCount                 // and the number of mines left
)

type solver struct {
	level
	stride int
	steps  [8]int // to the neighbours; steps[7-i] undoes steps[i]
	blank  []spot
	spots  []spot

	// opening makes a safe spot show its number, as if a player had opened it.
	// The numbers then stand in need from the start.
	opening          bool
	unknowns, hidden int   // unknown spots, and the mines among them
	frontier         []int // clues that may have unknown neighbours
	ready            []int // clues that decide all their neighbours
	work             int
	graph            graph
}

func newSolver(l level) *solver {
	w := l.width + 2*margin
	s := &solver{level: l, stride: w, steps: [8]int{-w - 1, -w, -w + 1, -1, 1, w - 1, w, w + 1}}
	s.blank = make([]spot, w*(l.height+2*margin))
	for i := range s.blank {
		s.blank[i].fact = safe
	}
	for c := range l.cells() {
		i := s.spotOf(c)
		s.blank[i].fact = unknown
		for d, step := range s.steps {
			s.blank[i-step].pending |= 1 << d
		}
	}
	s.spots = make([]spot, len(s.blank))
	return s
}

func (s *solver) spotOf(c Cell) int {
	row, col := s.place(c)
	return (row+margin)*s.stride + col + margin
}

func (s *solver) reset(opening bool) {
	copy(s.spots, s.blank)
	s.opening, s.unknowns, s.hidden = opening, int(s.cells()), s.mines
	s.frontier, s.ready = s.frontier[:0], s.ready[:0]
	s.work += len(s.spots)
}

// look loads what a player sees, reading only the numbers that pass the filter.
func (s *solver) look(faces []Face, reads func(Cell) bool) {
	s.reset(false)
	for c, face := range faces {
		if i := s.spotOf(Cell(c)); face == Blown {
			s.settle(i, mined)
		} else if face < Closed {
			s.settle(i, safe)
		}
	}
	for c, face := range faces {
		if i := s.spotOf(Cell(c)); face < Closed && s.spots[i].pending != 0 && reads(Cell(c)) {
			s.spots[i].need += int8(face)
			s.show(i)
		}
	}
}

func (s *solver) show(i int) {
	at := &s.spots[i]
	at.clue = true
	if at.decisive() {
		s.ready = append(s.ready, i)
	} else if at.pending != 0 {
		s.frontier = append(s.frontier, i)
	}
}

func (at *spot) decisive() bool {
	return at.clue && at.pending != 0 && (at.need == 0 || int(at.need) == bits.OnesCount8(at.pending))
}

// settle records a fact about the unknown spot i and tells its neighbours.
func (s *solver) settle(i int, f fact) {
	spots := s.spots
	spots[i].fact = f
	mines := int8(f - safe)
	s.unknowns--
	s.hidden -= int(mines)
	for d, step := range &s.steps {
		at := &spots[i-step]
		at.pending &^= 1 << d
		at.need -= mines
		if at.decisive() {
			s.ready = append(s.ready, i-step)
		}
	}
	if f == safe && s.opening {
		s.show(i)
	}
}

// solve draws every conclusion within the given depth, always by the cheapest
// rule that still works. It reports false if it ran out of work first.
func (s *solver) solve(d depth) bool {
	for {
		s.singles()
		switch {
		case s.unknowns == 0:
			return true
		case d >= byPairs && s.pairs():
		case d < byFrontier:
			return true
		default:
			if progress, ok := s.enumerate(d == byCount); !progress {
				return ok
			}
		}
	}
}

func (s *solver) singles() {
	for len(s.ready) > 0 {
		i := s.ready[len(s.ready)-1]
		s.ready = s.ready[:len(s.ready)-1]
		at := s.spots[i]
		f := mined
		if at.need == 0 {
			f = safe
		}
		// A repair may have changed the clue since it was queued.
		for ways := at.pending; ways != 0 && at.decisive(); ways &= ways - 1 {
			s.settle(i+s.steps[bits.TrailingZeros8(ways)], f)
		}
	}
}

// pairs compares each changed clue with those that share neighbours with it,
// and stops at the first conclusion. It leaves only live clues in the frontier
// when it finds none.
func (s *solver) pairs() bool {
	for k, i := range slices.Backward(s.frontier) {
		s.work++
		switch at := &s.spots[i]; {
		case at.pending == 0:
			s.frontier[k] = s.frontier[len(s.frontier)-1]
			s.frontier = s.frontier[:len(s.frontier)-1]
		case at.pending == at.paired:
		case s.compare(i):
			return true
		default:
			at.paired = at.pending
		}
	}
	return false
}

// window spreads a neighbour set over an 8x8 window whose corner is the first
// neighbour, so that a shift moves it to another clue's place.
func window(pending uint8) uint64 {
	p := uint64(pending)
	return p&7 | p&8<<5 | p&16<<6 | p&0xe0<<11
}

// compare uses this: if a needs as many more mines than b as it has cells of its
// own, those are all mines and b's own cells are all safe.
func (s *solver) compare(i int) bool {
	a := s.spots[i]
	aroundA := window(a.pending) << (2*8 + 2)
	for y := range 5 {
		first := i + (y-2)*s.stride - 2
		for x, b := range s.spots[first : first+5] {
			if !b.clue || b.pending == 0 {
				continue
			}
			aroundB := window(b.pending) << (y*8 + x)
			ofA, ofB, more := aroundA&^aroundB, aroundB&^aroundA, int(a.need-b.need)
			if more < 0 || more == 0 && ofB == 0 {
				ofA, ofB, more = ofB, ofA, -more
			}
			if ofA|ofB != 0 && more == bits.OnesCount64(ofA) {
				s.settleWindow(i, ofA, mined)
				s.settleWindow(i, ofB, safe)
				return true
			}
		}
	}
	return false
}

func (s *solver) settleWindow(centre int, set uint64, f fact) {
	for ; set != 0; set &= set - 1 {
		bit := bits.TrailingZeros64(set)
		s.settle(centre+(bit/8-3)*s.stride+bit%8-3, f)
	}
}
