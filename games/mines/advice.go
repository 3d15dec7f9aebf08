package mines

import (
	"fmt"
	"slices"

	"play.example/warren/games"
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
	a := adviser{level: p.board.level, faces: p.faces, last: p.last, fatal: noCell}
	if p.status.State == games.Lost {
		a.faces = p.facesBeforeLoss
		a.fatal = Cell(slices.Index(p.faces, Blown))
	}

	if start, ok := p.StartCell(); ok && !a.faces[start].isNumber() {
		return Advice{Text: "S is the marked start, which is always safe.", Cell: start, Safe: true}
	}
	if p.field == nil {
		return Advice{Text: "The first open is always safe.", Cell: noCell}
	}
	return a.advise()
}

// adviser explains a position. It knows only what the player could see there.
type adviser struct {
	level level
	faces []Face
	last  Cell // of the latest move
	fatal Cell // the mine that was opened next, or noCell if the game goes on
}

func (a adviser) advise() Advice {
	s := newSolver(a.level)
	found := s.findSafeCells(a.faces)
	if len(found.safeCells) > 0 {
		return a.adviseSafeCell(s, found)
	}

	if found.complete {
		if odds, ok := s.odds(); ok {
			return a.adviseGuess(s, odds)
		}
	}
	return Advice{Text: "This position is too tangled to work out.", Cell: noCell}
}

func (a adviser) adviseSafeCell(s *solver, found finding) Advice {
	cell := a.level.nearest(found.safeCells, a.last)
	proof := s.shortProof(a.faces, cell, found.depth)
	reason := describeProof(proof, found.depth)

	text := "S is safe: " + reason + "."
	if a.fatal != noCell {
		text = a.chordRemark() + "S was safe: " + reason + "."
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
func (a adviser) chordRemark() string {
	if a.faces[a.last].isNumber() {
		return "You chorded on a wrong flag. "
	}
	return ""
}

// adviseGuess explains a position in which no cell is provably safe.
func (a adviser) adviseGuess(s *solver, odds []float64) Advice {
	percentRisk := func(c Cell) float64 { return 100 * odds[c] }

	best := noCell
	for c := range a.level.cells() {
		if a.faces[c].isNumber() {
			continue
		}
		if best == noCell || percentRisk(c) < percentRisk(best) {
			best = c
		}
	}
	if a.fatal == noCell {
		text := fmt.Sprintf("Nothing is provably safe. The best guess is ?, with a %.0f%% risk.", percentRisk(best))
		return Advice{Text: text, Cell: best}
	}

	text := a.chordRemark()
	if s.factAt(a.fatal) == mined {
		text += "You had to guess, but that cell was provably a mine"
	} else {
		text += fmt.Sprintf("A true guess: that cell had a %.0f%% risk", percentRisk(a.fatal))
	}

	// Risks are shown as whole percents, so a smaller difference is not worth pointing out.
	if percentRisk(a.fatal)-percentRisk(best) < 1 {
		return Advice{Text: text + ", and none was safer.", Cell: noCell}
	}
	return Advice{Text: fmt.Sprintf("%s; ? had %.0f%%.", text, percentRisk(best)), Cell: best}
}
