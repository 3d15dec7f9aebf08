package main

import (
	"slices"
	"strings"

	"play.example/warren/games/maze"
)

// noKey is a tick of a script in which the racer waits.
const noKey = '.'

var (
	keyOf      = map[maze.Dir]string{maze.Up: "w", maze.Down: "s", maze.Left: "a", maze.Right: "d"}
	oppositeOf = map[maze.Dir]maze.Dir{
		maze.Up: maze.Down, maze.Down: maze.Up,
		maze.Left: maze.Right, maze.Right: maze.Left,
	}
	directions = []maze.Dir{maze.Up, maze.Down, maze.Left, maze.Right}
)

// racer is how one player runs.
type racer struct {
	name  string
	speed int // in steps for each 100 ticks
	// After straysFrom steps, the racer takes the first wrong turn that goes on for straysFor steps.
	straysFrom int
	straysFor  int
}

// script returns a key, or noKey, for each tick until the racer is out.
func (r racer) script(m *maze.Maze) string {
	var script strings.Builder
	for i, key := range r.route(m) {
		for script.Len() < i*100/r.speed {
			script.WriteByte(noKey)
		}
		script.WriteRune(key)
	}
	return script.String()
}

func (r racer) route(m *maze.Maze) string {
	var route strings.Builder
	strayed := r.straysFor == 0
	at := maze.StartCell
	solution := m.Solution()
	for i, step := range solution {
		if !strayed && i > 0 && i >= r.straysFrom {
			there, found := detour(m, at, r.straysFor, step, oppositeOf[solution[i-1]])
			route.WriteString(there)
			strayed = found
		}
		route.WriteString(keyOf[step])
		at = m.Next(at, step)
	}
	return route.String()
}

// detour returns the keys that lead some steps from a cell and back, setting off in none of the barred directions.
func detour(m *maze.Maze, from maze.Cell, steps int, barred ...maze.Dir) (keys string, found bool) {
	if steps == 0 {
		return strings.Repeat(string(noKey), 3), true // the racer sees the mistake
	}
	for _, d := range directions {
		if !m.Open(from, d) || slices.Contains(barred, d) {
			continue
		}
		if rest, ok := detour(m, m.Next(from, d), steps-1, oppositeOf[d]); ok {
			return keyOf[d] + rest + keyOf[oppositeOf[d]], true
		}
	}
	return "", false
}
