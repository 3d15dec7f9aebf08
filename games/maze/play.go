package maze

import (
	"time"

	"play.example/warren/games"
)

// Play is one racer's position in a Maze. Every move copies it, so its fields are small.
type Play struct {
	maze *Maze
	at   Cell
	// known has the cells that have been visited. In fog, those that have been seen follow them: see seenBit.
	known  cellSet
	thread Thread

	waiting    string        // a byte for each move that came faster than the pace, oldest first
	nextStepAt time.Duration // the earliest time for the next step
	running    bool          // A run is under way, and its next step goes in direction heading.
	heading    Dir

	left     carrotSet
	farthest int32 // the most stepsIgnoringWalls of any cell visited while the exit was open
}

// Start puts a racer at the top left. The modes do not differ.
func (m *Maze) Start(games.Mode) games.Play {
	bits := m.Cells()
	if m.fog {
		bits *= 2
	}
	p := &Play{maze: m, known: newCellSet(bits), left: m.all()}
	p.arrive(StartCell)
	return p
}

// Maze returns the maze that is played.
func (p *Play) Maze() *Maze { return p.maze }

// At returns where the racer stands.
func (p *Play) At() Cell { return p.at }

// Visited reports whether c is on the racer's trail.
func (p *Play) Visited(c Cell) bool { return p.known.has(c) }

// Sees reports whether c is clear of fog.
func (p *Play) Sees(c Cell) bool { return !p.maze.fog || p.known.has(p.seenBit(c)) }

// seenBit returns what stands in known for having seen a cell.
func (p *Play) seenBit(c Cell) Cell { return c + Cell(p.maze.Cells()) }

// Differences reports the cells that only one of two plays of a maze has visited, and those that only one has seen.
func (p *Play) Differences(other *Play, visited, seen func(Cell)) {
	p.known.differences(other.known, func(bit Cell) {
		if firstSeen := p.seenBit(0); bit >= firstSeen {
			seen(bit - firstSeen)
		} else {
			visited(bit)
		}
	})
}

// Foggy reports whether the maze is played in fog.
func (p *Play) Foggy() bool { return p.maze.fog }

// Thread returns the way from the start to the racer, which Back follows.
func (p *Play) Thread() Thread { return p.thread }

// IsExitOpen reports whether no carrot is left.
func (p *Play) IsExitOpen() bool { return p.left == 0 }

// IsOut reports whether the racer has won.
func (p *Play) IsOut() bool { return p.at == p.maze.Exit() && p.IsExitOpen() }

func (p *Play) stepsLeft() int { return p.maze.stepsLeft(p.at, p.left) }

// Status measures progress by carrots, and then by the steps that are left.
func (p *Play) Status() games.Status {
	// A wrong turn can lead farther from the end than the start is.
	total, left := p.maze.shortest(), p.stepsLeft()
	status := games.Status{Started: true, Progress: p.percent(max(0, total-left), total)}
	if all := len(p.maze.carrots); all > 0 {
		status.Haul = games.Haul{Has: uint8(all - p.left.count()), Of: uint8(all)}
		status.ToGo = left
	}
	if p.IsOut() {
		status.State = games.Won
		status.Ended = p.nextStepAt - Pace
	}
	return status
}

// percent gives each carrot and the exit an equal share, and counts a part of the next share.
func (p *Play) percent(part, whole int) int {
	gathered := len(p.maze.carrots) - p.left.count()
	shares := len(p.maze.carrots) + 1
	return 100 * (gathered*whole + part) / (shares * whole)
}

// Estimate implements games.Estimated. After the carrots, it is the nearest that the racer has been to the exit,
// were there no walls. It never falls, or racers on one winding route would swap places at every bend.
func (p *Play) Estimate() (percent int) {
	return p.percent(int(p.farthest), p.maze.stepsIgnoringWalls(p.maze.Exit()))
}

// stepsIgnoringWalls returns how far a cell would be from the start in an empty field.
func (m *Maze) stepsIgnoringWalls(c Cell) int {
	row, col := m.rowAndCol(c)
	return row + col
}
