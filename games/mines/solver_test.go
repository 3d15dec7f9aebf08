package mines

import (
	"math"
	"math/bits"
	"testing"

	"pgregory.net/rapid"
)

// position is what a player sees of a small board.
type position struct {
	level level
	faces []Face
}

// maxClosedCells keeps a position small enough for brute force.
const maxClosedCells = 16

func drawPosition(t *rapid.T) position {
	var l level
	l.width = rapid.IntRange(2, 6).Draw(t, "width")
	l.height = rapid.IntRange(2, 5).Draw(t, "height")
	cells := int(l.cells())
	l.mines = rapid.IntRange(1, min(cells-1, 9)).Draw(t, "mines")
	closed := rapid.IntRange(l.mines, min(cells, maxClosedCells)).Draw(t, "closed cells")

	// The mines come first in the order, then the closed safe cells, and then the open ones.
	faces := closedFaces(l)
	order := rapid.Permutation(closedCells(faces)).Draw(t, "order")
	f := fieldWithMines(l, order[:l.mines])
	for _, c := range order[closed:] {
		faces[c] = f.number[c]
	}
	return position{level: l, faces: faces}
}

// bruteForceOdds tries every way to put the mines under the closed cells.
func bruteForceOdds(pos position) []float64 {
	// A layout has one bit for each closed cell.
	closed := closedCells(pos.faces)
	closedAround := make([]uint, len(pos.faces))
	for bit, c := range closed {
		for neighbour := range pos.level.around(c) {
			closedAround[neighbour] |= 1 << bit
		}
	}
	agreesWithNumbers := func(layout uint) bool {
		for c, face := range pos.faces {
			if face.isNumber() && bits.OnesCount(layout&closedAround[c]) != int(face) {
				return false
			}
		}
		return true
	}

	odds := make([]float64, len(pos.faces))
	layouts := 0.0
	for layout := range uint(1) << len(closed) {
		if bits.OnesCount(layout) != pos.level.mines || !agreesWithNumbers(layout) {
			continue
		}
		layouts++
		for bit, c := range closed {
			odds[c] += float64((layout >> bit) & 1)
		}
	}

	for c := range odds {
		odds[c] /= layouts
	}
	return odds
}

// checkSolvedPositions calls check on a few thousand positions, each with a solver that has solved it.
func checkSolvedPositions(t *testing.T, check func(*rapid.T, position, *solver)) {
	rapid.Check(t, func(t *rapid.T) {
		// The last two rules are seldom needed, so each of rapid's cases holds many positions.
		positions := rapid.SliceOfN(rapid.Custom(drawPosition), 30, 30).Draw(t, "positions")
		for _, pos := range positions {
			s := newSolver(pos.level)
			s.load(pos.faces, everyCell)
			if !s.solve(byCount) {
				t.Fatalf("the solver gave up on %+v", pos)
			}
			check(t, pos, s)
		}
	})
}

func TestTheSolverSettlesTheCellsThatBruteForceDoes(t *testing.T) {
	checkSolvedPositions(t, func(t *rapid.T, pos position, s *solver) {
		for c, odds := range bruteForceOdds(pos) {
			want := unknown
			switch odds {
			case 0:
				want = safe
			case 1:
				want = mined
			}

			if got := s.factAt(Cell(c)); got != want {
				t.Fatalf("%+v: cell %d has fact %d; want %d", pos, c, got, want)
			}
		}
	})
}

func TestTheSolverGivesTheOddsThatBruteForceDoes(t *testing.T) {
	checkSolvedPositions(t, func(t *rapid.T, pos position, s *solver) {
		got, ok := s.odds()
		if !ok {
			t.Fatalf("the solver has no odds for %+v", pos)
		}

		for c, want := range bruteForceOdds(pos) {
			if math.Abs(got[c]-want) > 1e-9 {
				t.Fatalf("%+v: cell %d has odds %v; want %v", pos, c, got[c], want)
			}
		}
	})
}

// layRandomBoard gives the generator a classic layout that starts at the centre.
func layRandomBoard(g *generator, number int) {
	g.start = g.level.centre()
	b := board{level: g.level, mineOrder: shuffledCells(g.level, seedNumber(number).Rand(""))}
	for c, mine := range b.classicField(g.start).mine {
		g.mine[g.grid.spotOf(Cell(c))] = mine
	}
}

const randomBoards = 4000

func TestTheSolverClearsThePublishedShareOfRandomBoards(t *testing.T) {
	for name, want := range map[string]float64{"beginner": 90.5, "intermediate": 70.9, "expert": 15.6, "evil": 8.1} {
		g := newGenerator(levelNamed(t, name), nil)
		cleared := 0
		for i := range randomBoards {
			layRandomBoard(g, i)
			if g.solveFromStart(byCount) {
				cleared++
			}
		}

		got := 100 * float64(cleared) / randomBoards
		t.Logf("%s: %.1f%%", name, got)
		if math.Abs(got-want) > 2 {
			t.Errorf("%s: it cleared %.1f%%; want %.1f%%", name, got, want)
		}
	}
}

func TestTheSolverNeverClearsABoardWithACoinToss(t *testing.T) {
	for _, l := range namedLevels {
		g := newGenerator(l, nil)
		for i := range randomBoards {
			layRandomBoard(g, i)
			if g.hasCoinToss() && g.solveFromStart(byCount) {
				t.Fatalf("%s, board %d: the quick test rejects a board that logic clears", l.name, i)
			}
		}
	}
}
