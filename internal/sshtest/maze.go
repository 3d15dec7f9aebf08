package sshtest

import (
	"image"
	"strings"

	"github.com/charmbracelet/x/vt"
)

// These are how a maze looks on the screen.
const (
	playerSign = "@"
	exitSign   = "[]"
	keysHint   = "arrows" // it is below the maze, so it arrives last
)

// stepOffsets gives how far each key moves the player on the screen.
var stepOffsets = map[rune]image.Point{'w': {Y: -2}, 's': {Y: 2}, 'a': {X: -3}, 'd': {X: 3}}

// maxKeysAtOnce is less than the number of steps that may wait their turn in a maze.
const maxKeysAtOnce = 25

// Find returns where an ASCII text begins on the screen.
func Find(e *vt.Emulator, text string) (image.Point, bool) {
	for y := range e.Height() {
		for x := range e.Width() - len(text) + 1 {
			if at := image.Pt(x, y); showsAt(e, at, text) {
				return at, true
			}
		}
	}
	return image.Point{}, false
}

func showsAt(e *vt.Emulator, at image.Point, text string) bool {
	for i := range len(text) {
		if e.CellAt(at.X+i, at.Y).Content != text[i:i+1] {
			return false
		}
	}
	return true
}

// Route waits for a whole maze, and returns the keys that lead from the player
// to the exit. It reads nothing but the screen.
func (term *Terminal) Route() (keys string) {
	term.t.Helper()
	term.Until("a maze with a way out", func(e *vt.Emulator) bool {
		keys = findRoute(e)
		return keys != ""
	})
	return keys
}

// findRoute searches the maze breadth first. It returns "" if no whole maze is shown.
func findRoute(e *vt.Emulator) string {
	player, playerShown := Find(e, playerSign)
	exit, exitShown := Find(e, exitSign)
	if !playerShown || !exitShown || !strings.Contains(e.String(), keysHint) {
		return ""
	}
	// The exit is in the last column, so the cell on its right shows what a wall looks like.
	wall := e.CellAt(exit.X+len(exitSign), exit.Y)

	routes := map[image.Point]string{player: ""}
	queue := []image.Point{player}
	for len(queue) > 0 {
		from := queue[0]
		queue = queue[1:]
		for key, offset := range stepOffsets {
			to := from.Add(offset)
			if _, reached := routes[to]; reached {
				continue
			}
			between := e.CellAt((from.X+to.X+1)/2, (from.Y+to.Y)/2)
			if between == nil || between.Equal(wall) {
				continue
			}
			routes[to] = routes[from] + string(key)
			queue = append(queue, to)
		}
	}
	return routes[exit]
}

// Walk presses keys a few at a time, and waits each time until the player has moved that far.
func (term *Terminal) Walk(keys string) {
	term.t.Helper()
	var at image.Point
	term.Until("the player", func(e *vt.Emulator) (found bool) {
		at, found = Find(e, playerSign)
		return found
	})

	for keys != "" {
		batch := keys[:min(len(keys), maxKeysAtOnce)]
		keys = keys[len(batch):]
		for _, key := range batch {
			at = at.Add(stepOffsets[key])
		}
		term.Press(batch)
		term.Until("the player move", func(e *vt.Emulator) bool { return showsAt(e, at, playerSign) })
	}
}

// Solve walks out of the maze.
func (term *Terminal) Solve() {
	term.t.Helper()
	term.Walk(term.Route())
}
