package mines

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"play.example/warren/games"
)

func TestALossIsExplained(t *testing.T) {
	for _, c := range []struct {
		lost *Play
		want string
	}{
		{
			lost: playSolo(twoMineBoard(), Open(0), Open(3)),
			want: "S was safe: the 3 marked numbers prove it.",
		},
		{
			lost: playSolo(twoMineBoard(), Open(0), Flag(7), Open(2)),
			want: "You chorded on a wrong flag. S was safe",
		},
		{
			lost: playSolo(boardFromRows("...*", "...."), Open(0), Open(3)),
			want: "A true guess: that cell had a 50% risk, and none was safer.",
		},
	} {
		if got := c.lost.Advise().Text; !strings.HasPrefix(got, c.want) {
			t.Errorf("got %q; want %q", got, c.want)
		}
	}
}

// advisedGame follows the advice through a game, and yields each position with its advice.
func advisedGame(t *testing.T) iter.Seq2[*Play, Advice] {
	return func(yield func(*Play, Advice) bool) {
		p := dealNoGuess(t, "intermediate", "proof").Start(games.Race).(*Play)
		for p.Status().State == games.Playing {
			advice := p.Advise()
			if !yield(p, advice) {
				return
			}
			p = press(p, 0, Open(advice.Cell))
		}
	}
}

// provesSafe reports whether the numbers are enough for the simplest reasoning that works on the position.
func provesSafe(p *Play, numbers []Cell, target Cell) bool {
	s := newSolver(p.board.level)
	needed := s.findSafeCells(p.faces).depth

	s.load(p.faces, func(c Cell) bool { return slices.Contains(numbers, c) })
	s.solve(needed)
	return s.factAt(target) == safe
}

func TestAProofIsEnough(t *testing.T) {
	for p, advice := range advisedGame(t) {
		if !provesSafe(p, advice.Proof, advice.Cell) {
			t.Fatalf("the proof of %+v does not hold", advice)
		}
	}
}

func TestAProofNeedsEveryNumberInIt(t *testing.T) {
	for p, advice := range advisedGame(t) {
		for i, number := range advice.Proof {
			others := slices.Delete(slices.Clone(advice.Proof), i, i+1)
			if provesSafe(p, others, advice.Cell) {
				t.Fatalf("the proof of %+v holds without cell %d", advice, number)
			}
		}
	}
}

// With numbers on every other row and column of a dense board, the frontier is as wide as it is long.
func TestAdviceAdmitsWhenAPositionIsTooTangled(t *testing.T) {
	b := dealClassic(t, "60x60/1800", "x")
	p := playSolo(b, Open(0))
	for c := range b.level.cells() {
		row, col := b.level.rowAndCol(c)
		if row%2 == 0 && col%2 == 0 && !p.Mined(c) {
			p = press(p, 0, Open(c))
		}
	}

	advice := p.Advise()
	for advice.Safe {
		p = press(p, 0, Open(advice.Cell))
		advice = p.Advise()
	}
	if !strings.Contains(advice.Text, "too tangled") {
		t.Errorf("the advice is %q", advice.Text)
	}
}
