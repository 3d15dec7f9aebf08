package mines

import (
	"slices"
	"time"

	"play.example/warren/games"
)

// habits are how long a bot of one skill takes over things, and how often it errs.
type habits struct {
	openMillis          int // for each open
	travelMillis        int // for each cell that the cursor travels
	thinkMillis         int // for each rule that it needs, when it knows no more safe cells
	blundersPerThousand int
}

var habitsBySkill = [...]habits{
	games.Easy:   {openMillis: 1100, travelMillis: 110, thinkMillis: 2200, blundersPerThousand: 16},
	games.Steady: {openMillis: 500, travelMillis: 60, thinkMillis: 1000, blundersPerThousand: 7},
	games.Sharp:  {openMillis: 230, travelMillis: 30, thinkMillis: 400, blundersPerThousand: 2},
}

type bot struct {
	habits    habits
	rng       *games.Rand
	solver    *solver
	safeCells []Cell // proved safe, and not yet opened
}

// Bot makes a racer that reasons from what it sees, and now and then misreads.
func (b *board) Bot(skill games.Skill, rng *games.Rand) games.Bot {
	return &bot{habits: habitsBySkill[skill], rng: rng, solver: newSolver(b.level)}
}

func (b *bot) Next(play games.Play, now time.Duration) (games.TimedMove, bool) {
	p, ok := play.(*Play)
	if !ok || p.status.State != games.Playing {
		return games.TimedMove{}, false
	}
	millis := b.habits.openMillis

	b.safeCells = slices.DeleteFunc(b.safeCells, func(c Cell) bool { return p.faces[c] != Closed })
	if len(b.safeCells) == 0 {
		found := b.solver.findSafeCells(p.faces)
		b.safeCells = found.safeCells
		rulesUsed := int(found.depth) + 1
		millis += b.habits.thinkMillis * rulesUsed
	}

	candidates := b.safeCells
	if len(candidates) == 0 || b.blunders() {
		candidates = closedCells(p.faces)
	}
	target := p.board.level.nearest(candidates, p.last)
	millis += b.habits.travelMillis * p.board.level.distance(target, p.last)

	return games.TimedMove{At: max(now, p.thawsAt) + b.rng.Roughly(millis), Move: Open(target)}, true
}

func (b *bot) blunders() bool { return b.rng.IntN(1000) < b.habits.blundersPerThousand }

func closedCells(faces []Face) []Cell {
	var closed []Cell
	for c, face := range faces {
		if face == Closed {
			closed = append(closed, Cell(c))
		}
	}
	return closed
}
