//go:build unix

package main

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
)

// browserSeed lets a test deal its own copy of a race's board, from which it knows what to play.
const browserSeed = "lunch"

func startCopy(t *testing.T, game games.Game, choices games.Choices) games.Play {
	t.Helper()
	rules, err := game.Rules(choices)
	must(t, err)
	board, err := rules.Deal(browserSeed)
	must(t, err)
	return board.Start(games.Race)
}

// screen is the page's rows of text, and the box that they fill, in CSS pixels.
type screen struct {
	Rows []string
	Box  proto.DOMRect
}

func (tb *tab) screen() (s screen) {
	tb.t.Helper()
	measured := tb.page.MustEval(`async () => {
		await new Promise(requestAnimationFrame); // Rows are empty from a new screen's arrival until this frame.
		const rows = document.getElementById("rows");
		return { rows: [...rows.children].map((row) => row.textContent), box: rows.getBoundingClientRect().toJSON() };
	}`)
	must(tb.t, measured.Unmarshal(&s))
	return s
}

func (s screen) cellWidth() float64 { return s.Box.Width / float64(frame.Width(s.Rows[0])) }

// pointAt returns the point of the window at a column and row, which may have fractions.
func (s screen) pointAt(column, row float64) proto.Point {
	return proto.Point{
		X: s.Box.X + column*s.cellWidth(),
		Y: s.Box.Y + row*s.Box.Height/float64(len(s.Rows)),
	}
}

// shownBoard is a maze or a field in a tab. It takes the board to be whole, so
// that its cells share its bounds evenly: on one that is not, the cells are missed.
type shownBoard struct {
	tab           *tab
	width, height int // in the game's cells
	isTurned      bool
}

// middleOf returns the point of the window at which to click or tap a cell.
func (b shownBoard) middleOf(cell int) proto.Point {
	if b.tab.device.touch {
		return b.tab.plane().middleOf(b.tileOf(cell))
	}
	bounds := b.tab.boardBounds()
	across := (float64(cell%b.width) + 0.5) / float64(b.width)
	down := (float64(cell/b.width) + 0.5) / float64(b.height)

	column := float64(bounds.Min.X) + across*float64(bounds.Dx())
	row := float64(bounds.Min.Y) + down*float64(bounds.Dy())
	return b.tab.screen().pointAt(column, row)
}

// find returns the cell that shows a sign.
func (b shownBoard) find(sign string) (cell int, found bool) {
	if b.tab.device.touch {
		return b.findTile(sign)
	}
	bounds := b.tab.boardBounds()
	for row, text := range b.tab.screen().Rows {
		before, _, hasSign := strings.Cut(text, sign)
		at := image.Pt(frame.Width(before), row)
		if hasSign && at.In(bounds) {
			at = at.Sub(bounds.Min)
			x := (2*at.X + 1) * b.width / (2 * bounds.Dx())
			y := (2*at.Y + 1) * b.height / (2 * bounds.Dy())
			return y*b.width + x, true
		}
	}
	return 0, false
}

func (b shownBoard) waitFor(sign string, cell int) {
	b.tab.t.Helper()
	b.tab.until(fmt.Sprintf("%s in cell %d", sign, cell), func() bool {
		at, found := b.find(sign)
		return found && at == cell
	})
}

// wantInView checks that the board's corners are in the window, and that nothing covers them.
func (b shownBoard) wantInView() {
	b.tab.t.Helper()
	const isOnScreen = `({x, y}) => Boolean(document.elementFromPoint(x, y)?.closest("#rows, #plane"))`
	cells := b.width * b.height
	for _, corner := range []int{0, b.width - 1, cells - b.width, cells - 1} {
		if !b.tab.page.MustEval(isOnScreen, b.middleOf(corner)).Bool() {
			b.tab.t.Errorf("cell %d is out of view on:\n%s", corner, b.tab.text())
		}
	}
}

// shownMaze is a race's maze in a tab, and the copy that follows its moves.
type shownMaze struct {
	shownBoard
	play  *maze.Play
	clock time.Duration
	ways  map[maze.Cell]maze.Dir // towards the exit, from each cell of the solution
}

// awaitMaze waits until a race has begun, with the racer and the exit in opposite corners.
func (tb *tab) awaitMaze(choices games.Choices) *shownMaze {
	tb.t.Helper()
	play := startCopy(tb.t, maze.Game{}, choices).(*maze.Play)
	width, height := play.Maze().Size()
	isUpright := tb.device.touch && tb.device.height > tb.device.width
	m := &shownMaze{
		shownBoard: shownBoard{tab: tb, width: width, height: height, isTurned: isUpright},
		play:       play,
		ways:       map[maze.Cell]maze.Dir{},
	}

	at := play.At()
	for _, way := range play.Maze().Solution() {
		m.ways[at] = way
		at = play.Maze().Next(at, way)
	}

	m.awaitRacer()
	tb.settle()
	exit := "[]"
	if tb.device.touch {
		exit = "⚑"
	}
	m.waitFor(exit, int(play.Maze().Exit()))
	return m
}

// awaitRacer waits until the page has the racer where the copy has.
func (m *shownMaze) awaitRacer() {
	m.tab.t.Helper()
	racer := "@"
	if m.tab.device.touch {
		racer = "★"
	}
	m.waitFor(racer, int(m.play.At()))
}

func (m *shownMaze) isSolved() bool { return m.play.At() == m.play.Maze().Exit() }

// runOnce goes to the next junction on the way out.
func (m *shownMaze) runOnce() {
	m.tab.t.Helper()
	way := m.ways[m.play.At()]
	m.tab.runTowards(m.onScreen(way))

	running, _ := m.play.Apply(games.TimedMove{Move: maze.Run(way), At: m.clock})
	m.clock += time.Minute // which is longer than any run takes
	m.play = running.Advance(m.clock).(*maze.Play)
	if !m.isSolved() {
		m.awaitRacer()
	}
}

func (m *shownMaze) solve() {
	m.tab.t.Helper()
	for !m.isSolved() {
		m.runOnce()
	}
}

// shownField is a race's minefield in a tab, and the copy that follows its moves.
type shownField struct {
	shownBoard
	play *mines.Play
}

// awaitField waits until a race has begun.
func (tb *tab) awaitField(choices games.Choices) *shownField {
	tb.t.Helper()
	play := startCopy(tb.t, mines.Game{}, choices).(*mines.Play)
	width, height := play.Size()

	tb.waitFor(minesLeft(play.MinesLeft()))
	tb.until("a field", func() bool { return !tb.boardBounds().Empty() })
	tb.settle()
	return &shownField{shownBoard: shownBoard{tab: tb, width: width, height: height}, play: play}
}

func minesLeft(count int) string { return fmt.Sprint(count, " mines left") }

func (f *shownField) flagFirstMine() {
	f.tab.t.Helper()
	mine := 0
	for !f.play.Mined(mines.Cell(mine)) {
		mine++
	}
	f.tab.rightClickOrHold(f.middleOf(mine), minesLeft(f.play.MinesLeft()-1))
}

func (f *shownField) openSafeCells() {
	f.tab.t.Helper()
	for cell := range mines.Cell(f.width * f.height) {
		if f.play.Face(cell) != mines.Closed || f.play.Mined(cell) {
			continue
		}
		f.tab.clickOrTap(f.middleOf(int(cell)))
		opened, _ := f.play.Apply(games.TimedMove{Move: mines.Open(cell)})
		f.play = opened.(*mines.Play)
	}
}
