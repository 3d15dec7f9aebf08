package mines

import (
	"crypto/sha256"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

func deal(t rapid.TB, name string, classic bool, seed games.Seed) *board {
	t.Helper()
	l, err := parseLevel(name)
	if err != nil {
		t.Fatal(err)
	}
	b, err := rules{l, classic}.Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	return b.(*board)
}

// drawn makes a board from rows in which '*' is a mine.
func drawn(rows ...string) *board {
	cells := strings.Join(rows, "")
	l := level{width: len(rows[0]), height: len(rows), mines: strings.Count(cells, "*")}
	mine := make([]bool, len(cells))
	for c := range cells {
		mine[c] = cells[c] == '*'
	}
	return &board{level: l, field: newField(l, mine), start: noCell}
}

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
		if got := fmt.Sprint(drawn(strings.Fields(rows)...).field.bbbv); got != strings.Fields(header)[3] {
			t.Errorf("%s: 3BV is %s", filepath.Base(file), got)
		}
	}
	t.Logf("%d boards", len(files))
}

func TestMean3BVOfUniformBoardsMatchesThePublishedOne(t *testing.T) {
	const boards = 2000
	rng := games.Seed("3bv").Rand("")
	for k, want := range [][2]float64{{15.59, 5.12}, {64.93, 11.71}, {173.58, 19.45}, {229.46, 22.38}} {
		l, sum := namedLevels[k], 0.0
		for range boards {
			mine := make([]bool, l.cells())
			for _, c := range shuffledCells(l, rng)[:l.mines] {
				mine[c] = true
			}
			sum += float64(newField(l, mine).bbbv)
		}
		t.Logf("%s: %.2f", l.name, sum/boards)
		if math.Abs(sum/boards-want[0]) > 3*want[1]/math.Sqrt(boards) {
			t.Errorf("%s: mean 3BV %.2f; want %.2f", l.name, sum/boards, want[0])
		}
	}
}

func TestRankedNoGuessBoardsMeetTheMinimum3BV(t *testing.T) {
	for _, l := range namedLevels {
		sum := 0
		for i := range 300 {
			f := deal(t, l.name, false, games.Seed(fmt.Sprint(i))).field
			if sum += f.bbbv; f.bbbv < l.minBBBV {
				t.Fatalf("%s seed %d has 3BV %d", l.name, i, f.bbbv)
			}
		}
		if l.name == "expert" && math.Abs(float64(sum)/300-171) > 3 {
			t.Errorf("expert boards have a mean 3BV of %d; a fair sample has 171", sum/300)
		}
	}
}

func TestAClassicFirstOpenIsSafeAndMovesOnlyTheMinesBesideIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := deal(t, "9x9/30", true, games.Seed(rapid.String().Draw(t, "seed")))
		first := Cell(rapid.IntRange(0, 80).Draw(t, "first"))
		p := press(b.Start(games.Solo), 0, Open(first))
		if p.Face(first) != 0 || strings.Count(fmt.Sprint(p.field.mine), "true") != 30 {
			t.Fatalf("opened %v among %v", p.Face(first), p.field.mine)
		}
		for _, c := range b.order[:30] {
			if b.level.distance(c, first) > 1 && !p.Mined(c) {
				t.Fatalf("the mine at %d moved", c)
			}
		}
	})
}

// A failure here means that released seeds would show other boards.
func TestASeedKeepsItsBoard(t *testing.T) {
	for _, c := range []struct {
		level   string
		classic bool
		want    string
	}{
		{"beginner", false, "64f597257346"}, {"intermediate", false, "ceb865be33e4"}, {"expert", false, "2d456a950ded"},
		{"evil", false, "229352d11290"}, {"20x10/30", false, "d3c39b781d82"}, {"30x16/170", false, "b179d5719f61"},
		{"expert", true, "99f35a149910"},
	} {
		p := deal(t, c.level, c.classic, "lunch").Start(games.Race).(*Play)
		sum := sha256.Sum256(fmt.Append(nil, p.field.mine, p.last))
		if got := fmt.Sprintf("%x", sum[:6]); got != c.want {
			t.Errorf("%s is now %s", c.level, got)
		}
	}
}

func TestBadLevelsSayWhatWouldWork(t *testing.T) {
	for name, want := range map[string]string{
		"hard": "choose beginner", "101x5/3": "100x100", "5x5": "WxH/M", "5x5/25": "1 to 24", "5x5/0": "1 to 24",
	} {
		if _, err := parseLevel(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}
