package maze

import (
	"time"

	"play.example/warren/games"
)

// Play is one racer's position in a Maze.
type Play struct {
	maze    *Maze
	at      Cell
	visited cellSet
	seen    cellSet // It is kept only in fog.

	farthest int // the most stepsIgnoringWalls of any cell visited

	nextStepAt time.Duration // the earliest time for the next step
	running    bool          // A run is under way, and its next step goes in direction heading.
	heading    Dir
	waiting    []games.Move // the moves that came faster than the pace, oldest first
}

// Start puts a racer at the top left. The modes do not differ.
func (m *Maze) Start(games.Mode) games.Play {
	empty := newCellSet(m.Cells())
	p := &Play{maze: m, visited: empty, seen: empty}
	p.arrive(StartCell)
	return p
}

// Maze returns the maze that is played.
func (p *Play) Maze() *Maze { return p.maze }

// At returns where the racer stands.
func (p *Play) At() Cell { return p.at }

// Visited reports whether c is on the racer's trail.
func (p *Play) Visited(c Cell) bool { return p.visited.has(c) }

// Sees reports whether c is clear of fog.
func (p *Play) Sees(c Cell) bool { return !p.maze.fog || p.seen.has(c) }

// Foggy reports whether the maze is played in fog.
func (p *Play) Foggy() bool { return p.maze.fog }

func (p *Play) isAtExit() bool { return p.at == p.maze.Exit() }

// Status measures progress along the route.
func (p *Play) Status() games.Status {
	status := games.Status{Started: true, Progress: p.progressAlongRoute()}
	if p.isAtExit() {
		status.State = games.Won
		status.Ended = p.nextStepAt - Pace
	}
	return status
}

func (p *Play) progressAlongRoute() (percent int) {
	total := int(p.maze.stepsToExit[StartCell])
	left := int(p.maze.stepsToExit[p.at])

	// A wrong turn can lead farther from the exit than the start is.
	done := max(0, total-left)
	return 100 * done / total
}

// Estimate implements games.Estimated. It is the nearest that the racer has been to the exit, were there
// no walls. It never falls, or racers on one winding route would swap places at every bend.
func (p *Play) Estimate() (percent int) {
	return 100 * p.farthest / p.maze.stepsIgnoringWalls(p.maze.Exit())
}

// stepsIgnoringWalls returns how far a cell would be from the start in an empty field.
func (m *Maze) stepsIgnoringWalls(c Cell) int {
	row, col := m.rowAndCol(c)
	return row + col
}
