package maze

import (
	"time"

	"play.example/warren/games"
)

// habits make a bot's strength. Times are in milliseconds.
type habits struct {
	step, bend, junction int // time for a step, and more at a bend or a junction
	wrongTurns           int // percent of junctions
	persistence          int // the most steps before it sees that a turn was wrong
}

var skills = [...]habits{
	games.Easy:   {step: 210, bend: 130, junction: 600, wrongTurns: 30, persistence: 10},
	games.Steady: {step: 130, bend: 80, junction: 320, wrongTurns: 18, persistence: 7},
	games.Sharp:  {step: 75, bend: 45, junction: 150, wrongTurns: 8, persistence: 4},
}

type bot struct {
	habits
	rng     *games.Rand
	heading Dir
	astray  int // steps left on a wrong turn
}

// Bot makes a racer that hesitates at junctions and sometimes takes a wrong one.
// In fog it errs twice as often, and for longer.
func (m *Maze) Bot(skill games.Skill, rng *games.Rand) games.Bot {
	b := &bot{habits: skills[skill], rng: rng}
	if m.fog {
		b.wrongTurns, b.persistence = 2*b.wrongTurns, 2*b.persistence
	}
	return b
}

func (b *bot) Next(play games.Play, now time.Duration) (games.TimedMove, bool) {
	p, ok := play.(*Play)
	if !ok || p.out() {
		return games.TimedMove{}, false
	}
	m, d := p.maze, p.maze.onward[p.at]
	var wrong dirs // untried ways that lead away from the exit
	for ways := m.passages[p.at].without(d); ways != 0; ways &= ways - 1 {
		if !p.Visited(m.Next(p.at, ways.first())) {
			wrong |= 1 << ways.first()
		}
	}
	ms := b.step
	switch {
	case wrong == 0:
		b.astray = 0
	case b.astray > 0:
		d = wrong.pick(b.rng)
		b.astray--
	case !p.Visited(m.Next(p.at, d)):
		ms += b.junction
		if b.rng.IntN(100) < b.wrongTurns {
			d, b.astray = wrong.pick(b.rng), b.rng.IntN(b.persistence)
		}
	}
	switch d {
	case b.heading:
	case b.heading.opposite():
		ms += b.junction
	default:
		ms += b.bend
	}
	b.heading = d
	think := time.Duration(ms*3/4+b.rng.IntN(ms/2)) * time.Millisecond
	return games.TimedMove{At: max(now+think, p.ready), Move: Step(d)}, true
}
