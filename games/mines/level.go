package mines

import (
	"cmp"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strconv"
)

// level is the size of a board and its number of mines.
type level struct {
	name          string
	width, height int
	mines         int
	minBBBV       int // Easier boards do not rank. It is zero for a custom level.
}

var namedLevels = []level{
	{name: "beginner", width: 9, height: 9, mines: 10, minBBBV: 2},
	{name: "intermediate", width: 16, height: 16, mines: 40, minBBBV: 30},
	{name: "expert", width: 30, height: 16, mines: 99, minBBBV: 100},
	{name: "evil", width: 30, height: 20, mines: 130, minBBBV: 100},
}

func (l level) isNamed() bool { return l.minBBBV > 0 }

// The limits on a custom level's width and height.
const (
	minSide = 2
	maxSide = 100
)

var customLevel = regexp.MustCompile(`^(\d{1,6})x(\d{1,6})/(\d{1,6})$`)

func parseLevel(name string) (level, error) {
	for _, named := range namedLevels {
		if named.name == name {
			return named, nil
		}
	}

	// A name that does not match leaves the sides at zero, which is refused below.
	var l level
	if numbers := customLevel.FindStringSubmatch(name); numbers != nil {
		l.width, _ = strconv.Atoi(numbers[1])
		l.height, _ = strconv.Atoi(numbers[2])
		l.mines, _ = strconv.Atoi(numbers[3])
	}
	if min(l.width, l.height) < minSide || max(l.width, l.height) > maxSide {
		return level{}, fmt.Errorf("no level %q: choose beginner, intermediate, expert, evil, "+
			"or WxH/M from %dx%d to %dx%d, such as 20x10/30", name, minSide, minSide, maxSide, maxSide)
	}

	mostMines := l.width*l.height - 1
	if l.mines < 1 || l.mines > mostMines {
		return level{}, fmt.Errorf("a %dx%d board cannot hold %d mines: choose 1 to %d",
			l.width, l.height, l.mines, mostMines)
	}

	l.name = fmt.Sprintf("%dx%d/%d", l.width, l.height, l.mines)
	return l, nil
}

// Cell numbers the cells row by row, from 0.
type Cell int

const noCell Cell = -1

// cells returns the number of cells. It is a Cell so that a loop can range over it.
func (l level) cells() Cell { return Cell(l.width * l.height) }

func (l level) cellAt(row, col int) Cell { return Cell(row*l.width + col) }

func (l level) rowAndCol(c Cell) (row, col int) { return int(c) / l.width, int(c) % l.width }

func (l level) centre() Cell { return l.cellAt(l.height/2, l.width/2) }

// around yields the neighbours of c, of which there are up to eight.
func (l level) around(c Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		row, col := l.rowAndCol(c)
		for y := max(row-1, 0); y <= min(row+1, l.height-1); y++ {
			for x := max(col-1, 0); x <= min(col+1, l.width-1); x++ {
				neighbour := l.cellAt(y, x)
				if neighbour == c {
					continue
				}
				if !yield(neighbour) {
					return
				}
			}
		}
	}
}

// distance counts the steps from a to b, where a step may be diagonal.
func (l level) distance(a, b Cell) int {
	rowA, colA := l.rowAndCol(a)
	rowB, colB := l.rowAndCol(b)
	return max(abs(rowA-rowB), abs(colA-colB))
}

func abs(n int) int { return max(n, -n) }

// nearest returns the first of the cells that is closest to target.
func (l level) nearest(cells []Cell, target Cell) Cell {
	return slices.MinFunc(cells, func(a, b Cell) int {
		return cmp.Compare(l.distance(a, target), l.distance(b, target))
	})
}
