package mines

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

// bruteOdds tries every placing of the mines under the closed cells.
func bruteOdds(l level, faces []Face) []float64 {
	var closed []Cell
	for c := range l.cells() {
		if faces[c] == Closed {
			closed = append(closed, c)
		}
	}
	around := make([]uint, len(faces))
	for k, c := range closed {
		for n := range l.around(c) {
			around[n] |= 1 << k
		}
	}
	odds, total := make([]float64, len(faces)), 0.0
layouts:
	for layout := range uint(1) << len(closed) {
		if bits.OnesCount(layout) != l.mines {
			continue
		}
		for c, face := range faces {
			if face != Closed && bits.OnesCount(layout&around[c]) != int(face) {
				continue layouts
			}
		}
		total++
		for k, c := range closed {
			odds[c] += float64(layout >> k & 1)
		}
	}
	for c := range odds {
		odds[c] /= total
	}
	return odds
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	rng := games.Seed("brute force").Rand("")
	for range 3000 {
		l := level{width: 2 + rng.IntN(5), height: 2 + rng.IntN(4)}
		l.mines = 1 + rng.IntN(min(int(l.cells())-1, 9))
		order := shuffledCells(l, rng)
		mine := make([]bool, len(order))
		for _, c := range order[:l.mines] {
			mine[c] = true
		}
		f, faces := newField(l, mine), closedFaces(l)
		for _, c := range order[l.mines+rng.IntN(min(len(order), 16)-l.mines+1):] {
			faces[c] = f.number[c]
		}
		s := newSolver(l)
		if s.look(faces, everyCell); !s.solve(byCount) {
			t.Fatalf("gave up on %+v %v", l, faces)
		}
		got := s.odds()
		for c, want := range bruteOdds(l, faces) {
			i := s.spotOf(Cell(c))
			if fact := s.spots[i].fact; (fact == safe) != (want == 0) || (fact == mined) != (want == 1) || math.Abs(got[i]-want) > 1e-9 {
				t.Fatalf("%+v %v: cell %d is %d with odds %v; brute force says %v", l, faces, c, fact, got[i], want)
			}
		}
	}
}

func TestTheSolverClearsThePublishedShareOfRandomBoards(t *testing.T) {
	const boards = 4000
	for k, want := range []float64{90.5, 70.9, 15.6, 8.1} {
		l := namedLevels[k]
		g, cleared := newGenerator(l, nil), 0.0
		g.start = Cell(l.height/2*l.width + l.width/2)
		for i := range boards {
			b := board{level: l, order: shuffledCells(l, games.Seed(fmt.Sprint(i)).Rand(""))}
			for c, mine := range b.lay(g.start).mine {
				g.mine[g.spotOf(Cell(c))] = mine
			}
			if g.play(byCount) {
				if cleared++; g.hasCoinToss() {
					t.Fatal("the shortcut rejects a board that logic clears")
				}
			}
		}
		got := 100 * cleared / boards
		t.Logf("%s: %.1f%%", l.name, got)
		if math.Abs(got-want) > 2 {
			t.Errorf("%s: cleared %.1f%%; want %.1f%%", l.name, got, want)
		}
	}
}

// winByAdvice plays through the public moves, seeing only what a player sees.
func winByAdvice(t rapid.TB, b games.Board) {
	t.Helper()
	p := b.Start(games.Solo).(*Play)
	for p.Status().State == games.Playing {
		a := p.Advise()
		if !a.Safe {
			t.Fatalf("%s\n%s", a.Text, b.Print(true))
		}
		p = press(p, 0, Open(a.Cell))
	}
	if p.Status().State != games.Won {
		t.Fatalf("a cell that was called safe held a mine\n%s", b.Print(true))
	}
}

func TestGeneratedBoardsAreWonWithoutAGuess(t *testing.T) {
	for _, name := range append(levelOption.Values, "30x16/170", "9x9/35", "40x3/25") {
		for i := range 3 {
			winByAdvice(t, deal(t, name, false, games.Seed(fmt.Sprint(i))))
		}
	}
}

func TestAnyCustomBoardIsFairOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, h := rapid.IntRange(3, 12).Draw(t, "w"), rapid.IntRange(3, 12).Draw(t, "h")
		r, _ := Game{}.Rules(games.Choices{"level": fmt.Sprintf("%dx%d/%d", w, h, rapid.IntRange(1, w*h*2/5).Draw(t, "mines"))})
		if b, err := r.Deal(games.Seed(rapid.String().Draw(t, "seed"))); err == nil {
			winByAdvice(t, b)
		}
	})
}

func TestABoardTooDenseIsRefusedWithOneThatWorks(t *testing.T) {
	for _, name := range []string{"30x16/400", "4x4/15", "100x100/7000"} {
		r, _ := Game{}.Rules(games.Choices{"level": name})
		_, err := r.Deal("x")
		if err == nil {
			t.Fatalf("%s was dealt", name)
		}
		_, advice, _ := strings.Cut(err.Error(), "try ")
		deal(t, strings.TrimSuffix(advice, ", or --classic"), false, "x")
	}
}

func TestAProofNeedsEveryNumberInIt(t *testing.T) {
	p := deal(t, "intermediate", false, "proof").Start(games.Race).(*Play)
	for p.Status().State == games.Playing {
		a, s := p.Advise(), newSolver(p.board.level)
		for _, without := range append(slices.Clone(a.Proof), noCell) {
			s.look(p.faces, func(c Cell) bool { return c != without && slices.Contains(a.Proof, c) })
			_, d, _ := newSolver(s.level).safeCells(p.faces)
			s.solve(d)
			if proved := s.spots[s.spotOf(a.Cell)].fact == safe; proved != (without == noCell) {
				t.Fatalf("%+v without %d: proved is %v", a, without, proved)
			}
		}
		p = press(p, 0, Open(a.Cell))
	}
}

func BenchmarkNoGuess(b *testing.B) {
	for _, name := range append(levelOption.Values, "30x16/170", "100x100/2500") {
		b.Run(strings.ReplaceAll(name, "/", "n"), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				deal(b, name, false, games.Seed(fmt.Sprint(i)))
			}
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, name := range []string{"9x9/60", "30x16/400", "100x100/5000"} {
		r, _ := Game{}.Rules(games.Choices{"level": name})
		b.Run(strings.ReplaceAll(name, "/", "n"), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, _ = r.Deal(games.Seed(fmt.Sprint(i)))
			}
		})
	}
}
