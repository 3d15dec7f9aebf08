package mines

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func Test3BVMatchesRecordedGames(t *testing.T) {
	files, _ := filepath.Glob("../../../shared/boards/*.txt")
	if len(files) == 0 {
		t.Skip("the recorded boards are not part of this repository")
	}

	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		header, rows, _ := strings.Cut(string(data), "\n")
		want := strings.Fields(header)[3]

		got := boardFromRows(strings.Fields(rows)...).field.bbbv
		if strconv.Itoa(got) != want {
			t.Errorf("%s: the 3BV is %d; want %s", filepath.Base(file), got, want)
		}
	}
	t.Logf("%d boards", len(files))
}

func TestMean3BVOfUniformBoardsMatchesThePublishedOne(t *testing.T) {
	const boards = 2000
	rng := games.Seed("3bv").Rand("")

	for _, published := range []struct {
		level           string
		mean, deviation float64
	}{
		{level: "beginner", mean: 15.59, deviation: 5.12},
		{level: "intermediate", mean: 64.93, deviation: 11.71},
		{level: "expert", mean: 173.58, deviation: 19.45},
		{level: "evil", mean: 229.46, deviation: 22.38},
	} {
		l := levelNamed(t, published.level)
		total := 0
		for range boards {
			total += fieldWithMines(l, shuffledCells(l, rng)[:l.mines]).bbbv
		}

		mean := float64(total) / boards
		t.Logf("%s: %.2f", l.name, mean)
		standardError := published.deviation / math.Sqrt(boards)
		if math.Abs(mean-published.mean) > 3*standardError {
			t.Errorf("%s: the mean 3BV is %.2f; want %.2f", l.name, mean, published.mean)
		}
	}
}

// drawClassicFirstOpen returns a classic game with 30 mines, after one open.
func drawClassicFirstOpen(t *rapid.T) *Play {
	b := dealClassic(t, "9x9/30", drawSeed(t))
	first := Cell(rapid.IntRange(0, b.Cells()-1).Draw(t, "first open"))
	return playSolo(b, Open(first))
}

func TestAClassicFirstOpenShowsAZero(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawClassicFirstOpen(t)
		if face := p.Face(p.Last()); face != 0 {
			t.Fatalf("it shows %c", face.letter())
		}
	})
}

func TestAClassicFirstOpenLaysEveryMine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawClassicFirstOpen(t)
		mines := 0
		for c := range p.board.level.cells() {
			if p.Mined(c) {
				mines++
			}
		}
		if mines != 30 {
			t.Fatalf("there are %d mines; want 30", mines)
		}
	})
}

func TestAClassicFirstOpenMovesOnlyTheMinesBesideIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawClassicFirstOpen(t)
		for _, c := range p.board.mineOrder[:30] {
			if p.board.level.distance(c, p.Last()) > 1 && !p.Mined(c) {
				t.Fatalf("the mine at %d moved", c)
			}
		}
	})
}
