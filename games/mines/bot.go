package mines

import (
	"slices"
	"time"

	"play.example/warren/games"
)

// habits make a bot's strength. Times are in milliseconds.
type habits struct {
	open, travel int // for each open, and each cell that the cursor travels
	think        int // for each depth of reasoning, when it must look afresh
	blunders     int // in a thousand opens
}

var skills = [...]habits{
	games.Easy:   {open: 1100, travel: 110, think: 2200, blunders: 16},
	games.Steady: {open: 500, travel: 60, think: 1000, blunders: 7},
	games.Sharp:  {open: 230, travel: 30, think: 400, blunders: 2},
}

type bot struct {
	habits
	rng    *games.Rand
	solver *solver
	known  []Cell // proved safe, and not yet opened
}

// Bot makes a racer that reasons from what it sees, and now and then misreads.
func (b *board) Bot(skill games.Skill, rng *games.Rand) games.Bot {
	return &bot{habits: skills[skill], rng: rng, solver: newSolver(b.level)}
}

func (b *bot) Next(play games.Play, now time.Duration) (games.TimedMove, bool) {
	p, ok := play.(*Play)
	if !ok || p.status.State != games.Playing {
		return games.TimedMove{}, false
	}
	ms := b.open
	if b.known = slices.DeleteFunc(b.known, func(c Cell) bool { return p.faces[c] != Closed }); len(b.known) == 0 {
		var d depth
		b.known, d, _ = b.solver.safeCells(p.faces)
		ms += b.think * (int(d) + 1)
	}
	choices := b.known
	if len(choices) == 0 || b.rng.IntN(1000) < b.blunders {
		choices = nil
		for c, face := range p.faces {
			if face == Closed {
				choices = append(choices, Cell(c))
			}
		}
	}
	c := b.solver.nearest(choices, p.last)
	ms += b.travel * b.solver.distance(c, p.last)
	think := time.Duration(ms*3/4+b.rng.IntN(ms/2)) * time.Millisecond
	return games.TimedMove{At: max(now, p.thaw) + think, Move: Open(c)}, true
}
