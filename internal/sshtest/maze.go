package sshtest

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/vt"
)

// Find returns where a text begins on the screen.
func Find(e *vt.Emulator, text string) (image.Point, bool) {
	for y := range e.Height() {
		for x := range e.Width() - len(text) + 1 {
			i := 0
			for i < len(text) && e.CellAt(x+i, y).Content == text[i:i+1] {
				i++
			}
			if i == len(text) {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

var steps = map[byte]image.Point{'w': {Y: -2}, 's': {Y: 2}, 'a': {X: -3}, 'd': {X: 3}}

// Route waits for a whole maze, and returns the keys that lead from the player
// to the exit. It reads nothing but the screen.
func (term *Terminal) Route() (keys string) {
	term.t.Helper()
	term.Until("a maze with a way out", func(e *vt.Emulator) bool {
		from, here := Find(e, "@")
		exit, there := Find(e, "[]")
		if !here || !there || !strings.Contains(e.String(), "arrows") {
			return false
		}
		wall := *e.CellAt(exit.X+2, exit.Y)
		routes := map[image.Point]string{from: ""}
		for todo := []image.Point{from}; len(todo) > 0; todo = todo[1:] {
			for key, step := range steps {
				to := todo[0].Add(step)
				between := e.CellAt((todo[0].X+to.X+1)/2, (todo[0].Y+to.Y)/2)
				if _, seen := routes[to]; !seen && between != nil && (!between.Equal(&wall)) {
					routes[to] = routes[todo[0]] + string(key)
					todo = append(todo, to)
				}
			}
		}
		keys = routes[exit]
		return keys != ""
	})
	return keys
}

// Walk presses keys, never more at once than may wait, and follows the '@'.
func (term *Terminal) Walk(keys string) {
	term.t.Helper()
	var at image.Point
	term.Until("the player", func(e *vt.Emulator) (found bool) {
		at, found = Find(e, "@")
		return found
	})
	for keys != "" {
		bunch := keys[:min(len(keys), 25)]
		keys = keys[len(bunch):]
		for i := range len(bunch) {
			at = at.Add(steps[bunch[i]])
		}
		term.Press(bunch)
		term.Until("the player move", func(e *vt.Emulator) bool { return e.CellAt(at.X, at.Y).Content == "@" })
	}
}

// Solve walks out of the maze.
func (term *Terminal) Solve() {
	term.t.Helper()
	term.Walk(term.Route())
}
