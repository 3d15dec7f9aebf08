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
	faces := p.faces
	if p.isLost() {
		faces = p.facesBeforeLoss
	}

	if start, ok := p.StartCell(); ok && !faces[start].isNumber() {
		return Advice{Text: "S is the marked start, which is always safe.", Cell: start, Safe: true}
	}
	if p.field == nil {
		return Advice{Text: "The first open is always safe.", Cell: noCell}
	}

	s := newSolver(p.board.level)
	found := s.findSafeCells(faces)
	if len(found.safeCells) > 0 {
		return p.adviseSafeCell(s, faces, found)
	}

	if found.complete {
		if odds, ok := s.odds(); ok {
			return p.adviseGuess(s, faces, odds)
		}
	}
	return Advice{Text: "This position is too tangled to work out.", Cell: noCell}
}

func (p *Play) adviseSafeCell(s *solver, faces []Face, found finding) Advice {
	cell := p.board.level.nearest(found.safeCells, p.last)
	proof := s.shortProof(faces, cell, found.depth)
	reason := describeProof(proof, found.depth)

	text := "S is safe: " + reason + "."
	if p.isLost() {
		text = p.chordRemark() + "S was safe: " + reason + "."
	}
	return Advice{Text: text, Cell: cell, Safe: true, Proof: proof}
}

func describeProof(proof []Cell, needed depth) string {
	switch {
	case needed == byCount && len(proof) == 0:
		return "the mine count proves it"
	case needed == byCount:
		return "the marked numbers and the mine count prove it"
	case len(proof) == 1:
		return "the marked number proves it"
	default:
		return fmt.Sprintf("the %d marked numbers prove it", len(proof))
	}
}

// chordRemark begins the advice on a game that was lost by a chord, which is a move on a number.
func (p *Play) chordRemark() string {
	if p.facesBeforeLoss[p.last].isNumber() {
		return "You chorded on a wrong flag. "
	}
	return ""
}

// adviseGuess explains a position in which no cell is provably safe.
func (p *Play) adviseGuess(s *solver, faces []Face, odds []float64) Advice {
	percentRisk := func(c Cell) float64 { return 100 * odds[c] }

	best := noCell
	for c := range p.board.level.cells() {
		if faces[c].isNumber() {
			continue
		}
		if best == noCell || percentRisk(c) < percentRisk(best) {
			best = c
		}
	}
	if !p.isLost() {
		text := fmt.Sprintf("Nothing is provably safe. The best guess is ?, with a %.0f%% risk.", percentRisk(best))
		return Advice{Text: text, Cell: best}
	}

	fatal := Cell(slices.Index(p.faces, Blown))
	text := p.chordRemark()
	if s.factAt(fatal) == mined {
		text += "You had to guess, but that cell was provably a mine"
	} else {
		text += fmt.Sprintf("A true guess: that cell had a %.0f%% risk", percentRisk(fatal))
	}

	// Risks are shown as whole percents, so a smaller difference is not worth pointing out.
	if percentRisk(fatal)-percentRisk(best) < 1 {
		return Advice{Text: text + ", and none was safer.", Cell: noCell}
	}
	return Advice{Text: fmt.Sprintf("%s; ? had %.0f%%.", text, percentRisk(best)), Cell: best}
}
