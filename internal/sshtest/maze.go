package sshtest

import (
	"image"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

// These are how a maze looks on the screen.
const (
	playerSign = "@"
	exitSign   = "[]"
	keysHint   = "arrows" // it is below the maze, so it arrives last
)

// maxKeysAtOnce is less than the number of steps that may wait their turn in a maze.
const maxKeysAtOnce = 25

// Find returns where a text of one-column characters begins on the screen.
func Find(e *vt.Emulator, text string) (image.Point, bool) {
	first := string([]rune(text)[0])
	width := e.Width()
	for y := range e.Height() {
		for x := range width {
			if e.CellAt(x, y).Content == first && showsAt(e, image.Pt(x, y), text) {
				return image.Pt(x, y), true
			}
		}
	}
	return image.Point{}, false
}

func showsAt(e *vt.Emulator, at image.Point, text string) bool {
	for _, character := range text {
		if cell := e.CellAt(at.X, at.Y); cell == nil || cell.Content != string(character) {
			return false
		}
		at.X++
	}
	return true
}

// Route waits for a whole maze, and returns the keys that lead from the player
// to the exit. It reads nothing but the screen, and needs a scale that has walls.
func (term *Terminal) Route() (keys string) {
	term.t.Helper()
	term.Until("a maze with a way out", func(e *vt.Emulator) bool {
		keys = term.findRoute(e)
		return keys != ""
	})
	return keys
}

// step is where a key takes the player's sign, and where a wall would stop it.
type step struct{ to, wall image.Point }

// layout is how a maze with walls is drawn at one scale.
type layout struct {
	exit  image.Point
	wall  *uv.Cell // on the right of the exit
	steps map[rune]step
}

// findLayout measures the exit, which fills the floor of the last cell, and the wall on its right.
func (term *Terminal) findLayout(e *vt.Emulator) (l layout, found bool) {
	exit, exitShown := Find(e, exitSign)
	if !exitShown {
		return layout{}, false
	}
	if _, hintShown := Find(e, keysHint); !hintShown {
		return layout{}, false
	}

	// reach returns how far it is from a cell to the first on another background.
	reach := func(from, direction image.Point) image.Point {
		first := e.CellAt(from.X, from.Y)
		for at := from; ; at = at.Add(direction) {
			if cell := e.CellAt(at.X, at.Y); cell == nil || !sameBackground(cell, first) {
				return at.Sub(from)
			}
		}
	}
	up := reach(exit, image.Pt(0, -1))
	down := reach(exit, image.Pt(0, 1))
	left := reach(exit, image.Pt(-1, 0))
	right := reach(exit, image.Pt(1, 0))

	wallAt := exit.Add(right)
	wall := e.CellAt(wallAt.X, wallAt.Y)
	if wall == nil {
		return layout{}, false
	}

	// The first frame is in ASCII. The corner is the last of the maze to be drawn again in Unicode.
	corner := e.CellAt(wallAt.X, exit.Y+down.Y)
	expectsUnicode := term.offeredUnicode && !term.behaviour.Silent && !term.keptToASCII
	if expectsUnicode && (corner == nil || corner.Content != "┛") {
		return layout{}, false
	}

	wallWidth := 1
	if looksLike(e.CellAt(wallAt.X+1, wallAt.Y), wall) {
		wallWidth = 2
	}
	across := right.X - left.X - 1 + wallWidth
	along := down.Y - up.Y

	steps := map[rune]step{
		'w': {to: image.Pt(0, -along), wall: up},
		's': {to: image.Pt(0, along), wall: down},
		'a': {to: image.Pt(-across, 0), wall: left},
		'd': {to: image.Pt(across, 0), wall: right},
	}
	return layout{exit: exit, wall: wall, steps: steps}, true
}

func (l layout) blocks(cell *uv.Cell) bool {
	return cell == nil || looksLike(cell, l.wall) || cell.Content == "━"
}

// looksLike ignores the foreground, in which spaces may differ.
func looksLike(cell, other *uv.Cell) bool {
	return cell != nil && cell.Content == other.Content && sameBackground(cell, other)
}

func sameBackground(a, b *uv.Cell) bool {
	return a.Style.Bg == b.Style.Bg && a.Style.Attrs&uv.AttrReverse == b.Style.Attrs&uv.AttrReverse
}

// findRoute searches the maze breadth first. It returns "" if no whole maze is shown.
func (term *Terminal) findRoute(e *vt.Emulator) string {
	player, playerShown := Find(e, playerSign)
	maze, mazeShown := term.findLayout(e)
	if !playerShown || !mazeShown {
		return ""
	}

	routes := map[image.Point]string{player: ""}
	queue := []image.Point{player}
	for len(queue) > 0 {
		from := queue[0]
		queue = queue[1:]
		for key, step := range maze.steps {
			to := from.Add(step.to)
			if _, reached := routes[to]; reached {
				continue
			}
			between := from.Add(step.wall)
			if maze.blocks(e.CellAt(between.X, between.Y)) {
				continue
			}
			routes[to] = routes[from] + string(key)
			queue = append(queue, to)
		}
	}
	return routes[maze.exit]
}

// Walk presses keys a few at a time, and waits each time until the player has moved that far.
func (term *Terminal) Walk(keys string) {
	term.t.Helper()
	var at image.Point
	var maze layout
	term.Until("the player in a maze", func(e *vt.Emulator) bool {
		var playerShown, mazeShown bool
		at, playerShown = Find(e, playerSign)
		maze, mazeShown = term.findLayout(e)
		return playerShown && mazeShown
	})

	for keys != "" {
		batch := keys[:min(len(keys), maxKeysAtOnce)]
		keys = keys[len(batch):]
		for _, key := range batch {
			at = at.Add(maze.steps[key].to)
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
