//go:build unix

package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"play.example/warren/games"
	"play.example/warren/games/mines"
)

var wholeExpert = flag.Bool("whole-expert", false, "clear all of Expert by touch, and not only its first cells")

var tallPhone = device{name: "tall", width: 390, height: 844, density: 1, touch: true}

// raceOnField returns ben's field once a race on it has begun.
func raceOnField(s *site, level string) *shownField {
	ana, ben := s.meet("race mines --level " + level)
	ana.Press("enter")
	return ben.awaitField(games.Choices{"level": level})
}

// follow makes a move in the copy, and waits until the page has every cell as the copy has it.
func (f *shownField) follow(move games.Move) {
	f.tab.t.Helper()
	next, _ := f.play.Apply(games.TimedMove{Move: move})
	f.play = next.(*mines.Play)
	if f.play.Status().State == games.Playing {
		f.tab.until(fmt.Sprint("the field after move ", move), f.matchesCopy)
	}
}

func (f *shownField) matchesCopy() bool {
	for cell, tile := range f.tab.sentLayer().tiles {
		var want string
		switch face := f.play.Face(mines.Cell(cell)); {
		case face == 0:
			want = " "
		case face < mines.Closed:
			want = strconv.Itoa(int(face))
		case face == mines.Flagged:
			want = "⚑"
		}
		if tile.Face.T != want && tile.Face.T != "S" {
			return false
		}
	}
	return true
}

// reach drags the field until a cell is in view, and returns its middle.
func (f *shownField) reach(cell mines.Cell) proto.Point {
	f.tab.t.Helper()
	tile := f.tileOf(int(cell))
	var p plane
	f.tab.until(fmt.Sprint("cell ", cell, " in view"), func() bool {
		p = f.tab.plane()
		if p.shows(tile) {
			return true
		}
		way := p.centre().Minus(p.middleOf(tile))
		f.tab.drag(p.centre(), way.Scale(min(1, 150/math.Hypot(way.X, way.Y))))
		return false
	})
	return p.middleOf(tile)
}

// firstClosed returns the leftmost cell that is closed, and has a mine or has none.
func (f *shownField) firstClosed(mined bool) mines.Cell {
	for i := range f.width * f.height {
		cell := mines.Cell(i%f.height*f.width + i/f.height)
		if f.play.Face(cell) == mines.Closed && f.play.Mined(cell) == mined {
			return cell
		}
	}
	f.tab.t.Fatal("no such cell is closed")
	return 0
}

// The thumb's error is normal, with a standard deviation of 5 px on each axis, and at most three times that.
func clumsyThumbHitsItsCells(s *site) {
	field := raceOnField(s, "expert")
	ben := field.tab
	if size := ben.plane().tileSize(); size.X < 32 || math.Abs(size.X-size.Y) > 0.01 {
		s.t.Fatalf("a cell is %v", size)
	}

	random := rand.New(rand.NewPCG(1, 2))
	scatter := func() float64 { return 5 * min(3, max(-3, random.NormFloat64())) }
	for taps := 0; field.play.Status().State == games.Playing; taps++ {
		if taps == 12 && !*wholeExpert {
			return
		}
		cell := field.firstClosed(false)
		ben.clickOrTap(field.reach(cell).Add(proto.Point{X: scatter(), Y: scatter()}))
		field.follow(mines.Open(cell))
	}
	ben.waitFor("#1 in ")
}

func dragsAndPinchesOpenNothing(s *site) {
	field := raceOnField(s, "expert")
	ben := field.tab
	opening := ben.plane()

	ben.drag(field.reach(field.firstClosed(false)), proto.Point{X: -20})
	before := ben.plane()
	ben.drag(before.centre(), proto.Point{X: -60})
	if moved := ben.plane().Board.X - before.Board.X; math.Abs(moved+60) > 1 {
		s.t.Errorf("a drag of -60 px moved the field by %v", moved)
	}
	ben.pinch(opening.centre(), 40, 60)
	if growth := ben.plane().tileSize().X / opening.tileSize().X; math.Abs(growth-1.5) > 0.02 {
		s.t.Errorf("a pinch to 1.5 times made cells %v times as large", growth)
	}

	field.wantNothingOpened()
}

// wantNothingOpened opens one cell, and waits until the page matches the copy. The server
// takes input in order, so by then anything that an earlier gesture opened would show.
func (f *shownField) wantNothingOpened() {
	f.tab.t.Helper()
	cell := f.firstClosed(false)
	f.tab.clickOrTap(f.reach(cell))
	f.follow(mines.Open(cell))
}

func pressShowsAndSwitchSwaps(s *site) {
	field := raceOnField(s, "beginner")
	field.wantPressShownWithoutServer()

	ben := field.tab
	ben.tapButton("^flag$")

	mine := field.firstClosed(true)
	ben.clickOrTap(field.reach(mine))
	field.follow(mines.Flag(mine))

	safe := field.firstClosed(false)
	ben.hold(field.reach(safe), func() { field.follow(mines.Open(safe)) })
}

func (f *shownField) wantPressShownWithoutServer() {
	cell := f.firstClosed(false)
	at := f.reach(cell)
	// This notes what is pressed as the finger lands, before anything can have been sent.
	f.tab.page.MustEval(`() => document.getElementById("board").addEventListener("pointerdown", () => {
		window.pressed = document.querySelector(".pressed")?.getBoundingClientRect().toJSON();
	})`)

	f.tab.clickOrTap(at)
	f.follow(mines.Open(cell))

	var box proto.DOMRect
	must(f.tab.t, f.tab.page.MustEval(`() => window.pressed`).Unmarshal(&box))
	if math.Hypot(box.X+box.Width/2-at.X, box.Y+box.Height/2-at.Y) > 1 {
		f.tab.t.Errorf("a press at %v showed at %+v", at, box)
	}
}

func largeMazeFollowsRacer(s *site) {
	ana, ben := s.meet("race maze --size 70x8")
	ana.Press("enter")
	maze := ben.awaitMaze(games.Choices{"size": "70x8"})
	start := ben.plane().Board.X

	for ben.plane().Board.X > start-50 {
		maze.runOnce()
		if !ben.plane().shows(maze.tileOf(int(maze.play.At()))) {
			s.t.Fatalf("the racer is out of view in cell %d", maze.play.At())
		}
	}
}

func altClickFlags(s *site) {
	field := raceOnField(s, "beginner")
	ben := field.tab

	must(s.t, ben.page.Keyboard.Press(input.AltLeft))
	ben.clickOrTap(field.middleOf(int(field.firstClosed(false))))

	ben.waitFor(minesLeft(field.play.MinesLeft() - 1))
}
