package mines

import (
	"crypto/sha256"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

// A failure here means that released seeds would show other boards.
func TestASeedKeepsItsBoard(t *testing.T) {
	for _, c := range []struct {
		level   string
		classic bool
		digest  string
	}{
		{level: "beginner", digest: "64f597257346"},
		{level: "intermediate", digest: "ceb865be33e4"},
		{level: "expert", digest: "2d456a950ded"},
		{level: "evil", digest: "229352d11290"},
		{level: "20x10/30", digest: "d3c39b781d82"},
		{level: "30x16/170", digest: "b179d5719f61"},
		{level: "expert", classic: true, digest: "99f35a149910"},
	} {
		b := deal(t, rules{level: levelNamed(t, c.level), classic: c.classic}, "lunch")
		p := b.Start(games.Race).(*Play)

		sum := sha256.Sum256(fmt.Append(nil, p.field.mine, p.last))
		if got := fmt.Sprintf("%x", sum[:6]); got != c.digest {
			t.Errorf("%s: the digest is %s; want %s", c.level, got, c.digest)
		}
	}
}

func TestRankedNoGuessBoardsMeetTheMinimum3BV(t *testing.T) {
	for _, l := range namedLevels {
		for i := range 300 {
			if got := dealNoGuess(t, l.name, seedNumber(i)).field.bbbv; got < l.minBBBV {
				t.Fatalf("%s, seed %d: the 3BV is %d; want at least %d", l.name, i, got, l.minBBBV)
			}
		}
	}
}

func TestExpertBoardsAreAFairSample(t *testing.T) {
	const boards = 300
	total := 0
	for i := range boards {
		total += dealNoGuess(t, "expert", seedNumber(i)).field.bbbv
	}

	if mean := float64(total) / boards; math.Abs(mean-171) > 3 {
		t.Errorf("their mean 3BV is %.1f; a fair sample has 171", mean)
	}
}

// winByAdvice plays through the public moves, seeing only what a player sees.
func winByAdvice(t rapid.TB, b games.Board) {
	t.Helper()
	p := b.Start(games.Solo).(*Play)
	for p.Status().State == games.Playing {
		advice := p.Advise()
		if !advice.Safe {
			t.Fatalf("%s\n%s", advice.Text, b.Print(true))
		}
		p = press(p, 0, Open(advice.Cell))
	}

	if p.Status().State != games.Won {
		t.Fatalf("a cell that was called safe held a mine\n%s", b.Print(true))
	}
}

func TestGeneratedBoardsAreWonWithoutAGuess(t *testing.T) {
	for _, name := range append(levelOption.Values, "30x16/170", "9x9/35", "40x3/25") {
		for i := range 3 {
			winByAdvice(t, dealNoGuess(t, name, seedNumber(i)))
		}
	}
}

func TestAnyCustomBoardIsFairOrRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width := rapid.IntRange(3, 12).Draw(t, "width")
		height := rapid.IntRange(3, 12).Draw(t, "height")
		mines := rapid.IntRange(1, width*height*2/5).Draw(t, "mines")
		r := rules{level: levelNamed(t, fmt.Sprintf("%dx%d/%d", width, height, mines))}

		if b, err := r.Deal(drawSeed(t)); err == nil {
			winByAdvice(t, b)
		}
	})
}

func TestABoardTooDenseIsRefusedWithOneThatWorks(t *testing.T) {
	for _, name := range []string{"30x16/400", "4x4/15", "100x100/7000"} {
		_, err := rules{level: levelNamed(t, name)}.Deal("x")
		if err == nil {
			t.Fatalf("%s was dealt", name)
		}

		_, suggestion, _ := strings.Cut(err.Error(), "try ")
		suggestion = strings.TrimSuffix(suggestion, ", or --classic")
		dealNoGuess(t, suggestion, "x")
	}
}

// benchmarkName avoids the slash, which would part a benchmark's name.
func benchmarkName(levelName string) string { return strings.ReplaceAll(levelName, "/", "n") }

func BenchmarkNoGuess(b *testing.B) {
	for _, name := range append(levelOption.Values, "30x16/170", "100x100/2500") {
		b.Run(benchmarkName(name), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				dealNoGuess(b, name, seedNumber(i))
			}
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, name := range []string{"9x9/60", "30x16/400", "100x100/5000"} {
		r := rules{level: levelNamed(b, name)}
		b.Run(benchmarkName(name), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, _ = r.Deal(seedNumber(i))
			}
		})
	}
}
