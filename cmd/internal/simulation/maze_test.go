package simulation

import (
	"image"
	"slices"
	"strings"
)

// A medium maze fills a window of 80x24. Each of its cells is two columns and one row, inside its walls.
const cellColumns = 2

// directions gives, for each key, where the wall and the next cell are from a cell's first column.
var directions = map[string]struct{ wall, next image.Point }{
	"up":    {wall: image.Pt(0, -1), next: image.Pt(0, -2)},
	"down":  {wall: image.Pt(0, 1), next: image.Pt(0, 2)},
	"left":  {wall: image.Pt(-1, 0), next: image.Pt(-cellColumns-1, 0)},
	"right": {wall: image.Pt(cellColumns, 0), next: image.Pt(cellColumns+1, 0)},
}

// mazeOn returns the rows of the maze on a screen, with only its walls.
func mazeOn(screen string) (walls []string, player image.Point) {
	for line := range strings.Lines(screen) {
		if !strings.HasPrefix(line, "#") {
			continue
		}
		if x := strings.IndexByte(line, '@'); x >= 0 {
			player = image.Pt(x, len(walls))
		}
		walls = append(walls, strings.Map(wallOrSpace, line))
	}
	return walls, player
}

func wallOrSpace(r rune) rune {
	if r == '#' {
		return r
	}
	return ' '
}

// routeOn returns the keys that lead from the player to the exit, or nil if the screen shows no such way.
func routeOn(screen string) []string {
	walls, player := mazeOn(screen)
	if player == (image.Point{}) || len(walls)%2 == 0 { // A long notice covers the bottom wall.
		return nil
	}
	exit := image.Pt(strings.LastIndexByte(walls[0], '#')-cellColumns, len(walls)-2)

	var walk func(at, from image.Point) (keys []string, found bool)
	walk = func(at, from image.Point) ([]string, bool) {
		if at == exit {
			return nil, true
		}
		for key, way := range directions {
			next := at.Add(way.next)
			wall := at.Add(way.wall)
			if next == from || walls[wall.Y][wall.X] == '#' {
				continue
			}
			if keys, found := walk(next, at); found {
				return append(keys, key), true
			}
		}
		return nil, false
	}
	keys, _ := walk(player, player)
	slices.Reverse(keys)
	return keys
}
