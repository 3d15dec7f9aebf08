package mines

import (
	"strconv"
	"strings"
	"time"

	"pgregory.net/rapid"

	"play.example/warren/games"
)

// This file makes the boards and plays that the other tests use.

func seedNumber(n int) games.Seed { return games.Seed(strconv.Itoa(n)) }

func drawSeed(t *rapid.T) games.Seed { return games.Seed(rapid.String().Draw(t, "seed")) }

func levelNamed(t rapid.TB, name string) level {
	t.Helper()
	l, err := parseLevel(name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func deal(t rapid.TB, r rules, seed games.Seed) *board {
	t.Helper()
	b, err := r.Deal(seed)
	if err != nil {
		t.Fatal(err)
	}
	return b.(*board)
}

func dealNoGuess(t rapid.TB, levelName string, seed games.Seed) *board {
	t.Helper()
	return deal(t, rules{level: levelNamed(t, levelName)}, seed)
}

func dealClassic(t rapid.TB, levelName string, seed games.Seed) *board {
	t.Helper()
	return deal(t, rules{level: levelNamed(t, levelName), classic: true}, seed)
}

func fieldWithMines(l level, cells []Cell) *field {
	mine := make([]bool, l.cells())
	for _, c := range cells {
		mine[c] = true
	}
	return newField(l, mine)
}

// boardFromRows makes a board from rows in which '*' is a mine.
func boardFromRows(rows ...string) *board {
	var mines []Cell
	for c, letter := range strings.Join(rows, "") {
		if letter == '*' {
			mines = append(mines, Cell(c))
		}
	}

	l := level{width: len(rows[0]), height: len(rows), mines: len(mines)}
	return &board{level: l, field: fieldWithMines(l, mines), start: noCell}
}

// twoMineBoard has mines at cells 3 and 11. Opening cell 0 leaves only cell 7 to open.
func twoMineBoard() *board {
	return boardFromRows(
		"...*",
		"....",
		"...*",
	)
}

// press makes all the moves at one time.
func press(p games.Play, at time.Duration, moves ...games.Move) *Play {
	for _, move := range moves {
		p, _ = p.Apply(games.TimedMove{At: at, Move: move})
	}
	return p.(*Play)
}

func playSolo(b *board, moves ...games.Move) *Play { return press(b.Start(games.Solo), 0, moves...) }
