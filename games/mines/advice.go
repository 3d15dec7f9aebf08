package mines

import (
	"fmt"
	"slices"
)

// Advice explains a position from what the player could see.
type Advice struct {
	// Text is a sentence or two. It calls Cell "S" if Safe, and "?" if not.
	Text string
	// Cell is provably safe if Safe, or else the best guess. It is -1 for none.
	Cell Cell
	Safe bool
	// Proof lists the numbers that prove Cell safe.
	Proof []Cell
}

// Advise explains the position before a losing move, or else the present one.
// It prefers the simplest reasoning, and then the cell nearest the last move.
func (p *Play) Advise() Advice {
	faces, lost := p.faces, p.before != nil
	if lost {
		faces = p.before
	}
	if start, ok := p.StartCell(); ok && faces[start] >= Closed {
		return Advice{Text: "S is the marked start, which is always safe.", Cell: start, Safe: true}
	}
	if p.field == nil {
		return Advice{Text: "The first open is always safe.", Cell: noCell}
	}
	s := newSolver(p.board.level)
	cells, d, complete := s.safeCells(faces)
	if len(cells) == 0 {
		return p.adviseGuess(s, faces, complete)
	}
	a := Advice{Cell: s.nearest(cells, p.last), Safe: true}
	a.Proof = s.prove(faces, a.Cell, d)
	reason := fmt.Sprintf("the %d marked numbers prove it", len(a.Proof))
	switch {
	case d == byCount && len(a.Proof) == 0:
		reason = "the mine count proves it"
	case d == byCount:
		reason = "the marked numbers and the mine count prove it"
	case len(a.Proof) == 1:
		reason = "the marked number proves it"
	}
	a.Text = "S is safe: " + reason + "."
	if lost {
		a.Text = p.blameChord() + "S was safe: " + reason + "."
	}
	return a
}

func (p *Play) blameChord() string {
	if p.before[p.last] < Closed {
		return "You chorded on a wrong flag. "
	}
	return ""
}

func (p *Play) adviseGuess(s *solver, faces []Face, complete bool) Advice {
	var odds []float64
	if complete {
		odds = s.odds()
	}
	if odds == nil {
		return Advice{Text: "This position is too tangled to work out.", Cell: noCell}
	}
	risk := func(c Cell) float64 { return 100 * odds[s.spotOf(c)] }
	best := noCell
	for c := range s.cells() {
		if faces[c] >= Closed && (best == noCell || risk(c) < risk(best)) {
			best = c
		}
	}
	if p.before == nil {
		return Advice{Text: fmt.Sprintf("Nothing is provably safe. The best guess is ?, with a %.0f%% risk.", risk(best)), Cell: best}
	}
	fatal := Cell(slices.Index(p.faces, Blown))
	text := fmt.Sprintf("A true guess: that cell had a %.0f%% risk", risk(fatal))
	if s.spots[s.spotOf(fatal)].fact == mined {
		text = "You had to guess, but that cell was provably a mine"
	}
	if risk(fatal)-risk(best) < 1 {
		return Advice{Text: p.blameChord() + text + ", and none was safer.", Cell: noCell}
	}
	return Advice{Text: fmt.Sprintf("%s%s; ? had %.0f%%.", p.blameChord(), text, risk(best)), Cell: best}
}

func everyCell(Cell) bool { return true }

// safeCells returns the closed cells that the shallowest sufficient reasoning
// proves safe. If there are none, complete says whether that is certain.
func (s *solver) safeCells(faces []Face) (cells []Cell, d depth, complete bool) {
	s.look(faces, everyCell)
	for d = bySingles; ; d++ {
		complete = s.solve(d)
		for c := range s.cells() {
			if faces[c] >= Closed && s.spots[s.spotOf(c)].fact == safe {
				cells = append(cells, c)
			}
		}
		if len(cells) > 0 || d == byCount {
			return cells, d, complete
		}
	}
}

func (l level) nearest(cells []Cell, to Cell) Cell {
	return slices.MinFunc(cells, func(a, b Cell) int { return l.distance(a, to) - l.distance(b, to) })
}

// proofWork bounds the search for a short proof. A longer one is still true.
const proofWork = 1_000_000

// prove returns a small set of numbers that prove target safe: it drops the
// farthest ones first, in ever smaller groups, while the proof still holds.
func (s *solver) prove(faces []Face, target Cell, d depth) []Cell {
	var proof []Cell
	reads := make([]bool, len(faces))
	s.look(faces, func(c Cell) bool {
		proof, reads[c] = append(proof, c), true
		return true
	})
	slices.SortStableFunc(proof, func(a, b Cell) int { return s.distance(b, target) - s.distance(a, target) })
	read := func(cells []Cell, on bool) {
		for _, c := range cells {
			reads[c] = on
		}
	}
	s.work = 0
	for size := len(proof); size > 0; size /= 2 {
		for group := range slices.Chunk(proof, size) {
			if s.work > proofWork {
				break
			}
			read(group, false)
			s.look(faces, func(c Cell) bool { return reads[c] })
			s.solve(d)
			read(group, s.spots[s.spotOf(target)].fact != safe)
		}
		proof = slices.DeleteFunc(proof, func(c Cell) bool { return !reads[c] })
	}
	return proof
}
