package server_test

import (
	"encoding/json"
	"fmt"
	"image"
	"regexp"
	"testing"

	"github.com/charmbracelet/x/vt"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/sshtest"
)

// A printed field marks its cells with these.
const (
	safeCell = '.'
	mineCell = '*'
)

// A terminal numbers the mouse's buttons like this.
const (
	leftButton  = 0
	rightButton = 2
)

// A cell of a beginner's field takes this much of an 80x24 screen.
const tileWidth, tileHeight = 4, 2

// shownMine matches a mine between the edges of its cell, or the halves of the cursor.
var shownMine = regexp.MustCompile(`[|><] \* [|><]`)

// field is a printed minesweeper board.
type field struct {
	Rows  []string
	Start struct{ Row, Col int }

	corner image.Point // where it lies on a screen
}

func printField(t *testing.T, srv *testServer, seed string) field {
	var f field
	printed := srv.Dial("~x").Run("mines print --json --seed " + seed).Stdout
	must(t, json.Unmarshal([]byte(printed), &f))
	return f
}

// findField waits for a seed's field to appear on a screen, and places it by the cursor.
func findField(t *testing.T, srv *testServer, seed string, terminal *servertest.Terminal) field {
	f := printField(t, srv, seed)
	terminal.WaitFor("mines left")

	var cursor image.Point
	terminal.Until("the cursor", func(screen *vt.Emulator) (found bool) {
		cursor, found = sshtest.Find(screen, ">")
		return found
	})
	f.corner = cursor.Sub(image.Pt(tileWidth*f.Start.Col, tileHeight*f.Start.Row))
	f.corner.X += tileWidth / 2 // from the edge that the cursor is on to the middle of the cell
	return f
}

func (f field) cells(kind rune) []image.Point {
	var cells []image.Point
	for y, row := range f.Rows {
		for x, cell := range row {
			if cell == kind {
				cells = append(cells, image.Pt(x, y))
			}
		}
	}
	return cells
}

// clicks returns the mouse reports that click each cell of one kind.
func (f field) clicks(kind rune, button int) []string {
	var clicks []string
	for _, cell := range f.cells(kind) {
		at := f.corner.Add(image.Pt(tileWidth*cell.X, tileHeight*cell.Y))
		report := fmt.Sprintf("\x1b[<%d;%d;%d", button, at.X+1, at.Y+1)
		clicks = append(clicks, report+"M"+report+"m") // a press, and its release
	}
	return clicks
}

func TestTwoPlayersRaceAtMinesweeper(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Terminals.Wide = true // so that the field is drawn in ASCII
		ana, ben := startRace(t, srv, "~ben", "mines --seed lunch")
		field := findField(t, srv, "lunch", ana)
		findField(t, srv, "lunch", ben)
		watcher := srv.Connect("cy", "watch friday")

		ben.Press(field.clicks(mineCell, leftButton)[0])
		ben.WaitFor("You are frozen")
		ana.WaitFor("0:01") // A field that is cleared in no time has no speed.
		ana.Press(field.clicks(safeCell, leftButton)...)
		ana.WaitFor("You finished #1", "3BV/s")
		watcher.WaitFor("Boards stay hidden")
		if screens := ana.Screen() + ben.Screen() + watcher.Screen(); shownMine.MatchString(screens) {
			t.Errorf("a mine was shown before the round was over:\n%s", screens)
		}

		ben.WaitGone("frozen")
		ben.Press(field.clicks(safeCell, leftButton)...)
		ben.WaitFor("ana wins", "| * |")
	})
}

func TestALossIsExplainedAndTheBoardCanBeRetried(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Terminals.Wide = true // so that the field is drawn in ASCII
		ana := srv.Connect("ana", "mines --seed lunch")
		field := findField(t, srv, "lunch", ana)

		ana.Press("space", field.clicks(mineCell, rightButton)[1])
		ana.WaitFor("9 mines left")
		ana.Press(field.clicks(mineCell, leftButton)[0])
		ana.WaitFor("Boom!", "S was safe", "efficiency")

		ana.Press("r", "space", "i")
		ana.WaitFor("S is safe")
		ana.Press(field.clicks(safeCell, leftButton)...)
		ana.WaitFor("Solved in", "not ranked, because you took a hint")
	})
}
