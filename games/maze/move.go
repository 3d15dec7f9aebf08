package maze

import (
	"time"

	"play.example/warren/games"
)

// Pace is the least time between two steps, and the speed of a run.
const Pace = 50 * time.Millisecond

// maxWaiting is how many moves may wait for their turn.
const maxWaiting = 32

// The moves are numbered as they are stored: four steps, four runs, and Back.
const (
	firstRun games.Move = 4
	// Back is the move that runs one junction back along the racer's thread.
	Back games.Move = 8
)

// Step is the move of one cell.
func Step(d Dir) games.Move { return games.Move(d) }

// Run is the move along a corridor, round bends, to the next junction.
func Run(d Dir) games.Move { return firstRun + games.Move(d) }

// Apply makes the move at once if the pace allows, and otherwise lets it wait.
func (p *Play) Apply(m games.TimedMove) (games.Play, bool) {
	p = p.advance(m.At)
	if !p.accepts(m.Move) {
		return p, false
	}

	next := *p
	next.waiting = p.waiting + string([]byte{byte(m.Move)})
	next.nextStepAt = max(p.nextStepAt, m.At)
	next.takeDueSteps(m.At)
	return &next, true
}

func (p *Play) accepts(move games.Move) bool {
	if p.IsOut() || move > Back || len(p.waiting) == maxWaiting {
		return false
	}
	// A move that has to wait will be made from another cell, so the walls here do not matter.
	if p.hasStepsToTake() {
		return true
	}

	_, isOpen := p.firstStep(move)
	return isOpen
}

// firstStep returns the direction in which a move leaves the present cell, and whether it can.
func (p *Play) firstStep(move games.Move) (d Dir, isOpen bool) {
	d = Dir(move % dirCount)
	if move == Back {
		if p.thread.Len() == 0 {
			return d, false
		}
		d = p.thread.At(p.thread.Len() - 1).opposite()
	}
	return d, p.maze.Open(p.at, d)
}

// Due returns the time of the next step of a run or of a waiting move.
func (p *Play) Due() (time.Duration, bool) { return p.nextStepAt, p.hasStepsToTake() }

func (p *Play) hasStepsToTake() bool {
	return !p.IsOut() && (p.running || len(p.waiting) > 0)
}

func (p *Play) hasStepDue(now time.Duration) bool { return p.hasStepsToTake() && p.nextStepAt <= now }

// Advance takes the steps that are due by now.
func (p *Play) Advance(now time.Duration) games.Play { return p.advance(now) }

func (p *Play) advance(now time.Duration) *Play {
	if !p.hasStepDue(now) {
		return p
	}

	next := *p
	next.takeDueSteps(now)
	return &next
}

// The methods below change their Play, so they are only for one that is not yet shared.

func (p *Play) takeDueSteps(now time.Duration) {
	for p.hasStepDue(now) {
		if p.running {
			p.runStep(p.heading)
		} else {
			p.beginWaitingMove()
		}
	}
}

func (p *Play) beginWaitingMove() {
	move := games.Move(p.waiting[0])
	p.waiting = p.waiting[1:]

	d, isOpen := p.firstStep(move)
	if !isOpen {
		return
	}
	if move < firstRun {
		p.step(d)
	} else {
		p.runStep(d)
	}
}

func (p *Play) step(d Dir) {
	p.thread = p.threadAfter(d)
	p.arrive(p.maze.Next(p.at, d))
	p.nextStepAt += Pace
}

// threadAfter cuts the thread short if a step comes back to it, by turning round or by a loop.
func (p *Play) threadAfter(d Dir) Thread {
	if next := p.maze.Next(p.at, d); p.Visited(next) {
		c := p.at
		for i := p.thread.Len() - 1; i >= 0; i-- {
			c = p.maze.Previous(c, p.thread.At(i))
			if c == next {
				return p.thread.first(i)
			}
		}
	}
	return p.thread.with(d)
}

// runStep takes one step of a run. The run ends at a junction, a dead end, a carrot or the start.
func (p *Play) runStep(d Dir) {
	left := p.left
	p.step(d)

	waysOn := p.maze.passages[p.at].without(d.opposite())
	p.running = waysOn.count() == 1 && p.left == left && p.at != StartCell
	p.heading = waysOn.first()
}

// arrive gathers a carrot, marks the trail and, in fog, looks down every straight corridor.
func (p *Play) arrive(c Cell) {
	p.at = c
	p.left = p.maze.leftAfter(c, p.left)
	if p.IsExitOpen() {
		p.farthest = max(p.farthest, int32(p.maze.stepsIgnoringWalls(c)))
	}
	p.known = p.known.with(c)
	if !p.maze.fog {
		return
	}

	p.known = p.known.with(p.seenBit(c))
	for d := range Dir(dirCount) {
		for inSight := c; p.maze.Open(inSight, d); {
			inSight = p.maze.Next(inSight, d)
			p.known = p.known.with(p.seenBit(inSight))
		}
	}
}
