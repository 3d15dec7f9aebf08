package simulation

import (
	"image"
	"maps"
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

// mazeOn returns the rows of the maze on a screen.
func mazeOn(screen string) (rows []string, player image.Point) {
	for line := range strings.Lines(screen) {
		if !strings.HasPrefix(line, "#") {
			continue
		}
		if x := strings.IndexByte(line, '@'); x >= 0 {
			player = image.Pt(x, len(rows))
		}
		rows = append(rows, line)
	}
	return rows, player
}

// routeOn returns the keys that lead from the player to the nearest carrot
// or the open exit, or nil if the screen shows no such way.
func routeOn(screen string) []string {
	rows, player := mazeOn(screen)
	if player == (image.Point{}) || len(rows)%2 == 0 { // A long notice covers the bottom wall.
		return nil
	}

	routes := map[image.Point][]string{player: nil}
	for queue := []image.Point{player}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if sign := rows[at.Y][at.X:][:cellColumns]; sign == `\/` || sign == "[]" {
			return routes[at]
		}
		for _, key := range slices.Sorted(maps.Keys(directions)) {
			wall, next := at.Add(directions[key].wall), at.Add(directions[key].next)
			if _, isKnown := routes[next]; !isKnown && rows[wall.Y][wall.X] != '#' {
				routes[next] = append(slices.Clip(routes[at]), key)
				queue = append(queue, next)
			}
		}
	}
	return nil
}
