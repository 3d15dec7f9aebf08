package maze

import (
	"time"

	"play.example/warren/games"
)

// habits make a bot's strength.
type habits struct {
	stepMillis       int
	bendMillis       int // the extra time for a change of direction
	decideMillis     int // the extra time at a junction, or for turning round
	wrongTurnPercent int // how often it goes wrong at a junction
	maxWrongSteps    int // how far it may go before it sees that a turn was wrong
	planMillis       int // the time that it looks for each carrot's place in the order, before it sets off
	planPercent      int // how often it picks the best carrot, and not the nearest
}

var habitsBySkill = [...]habits{
	games.Easy: {stepMillis: 210, bendMillis: 130, decideMillis: 600, wrongTurnPercent: 30, maxWrongSteps: 10},
	games.Steady: {
		stepMillis: 130, bendMillis: 80, decideMillis: 320, wrongTurnPercent: 18, maxWrongSteps: 7,
		planMillis: 300, planPercent: 60,
	},
	games.Sharp: {
		stepMillis: 75, bendMillis: 45, decideMillis: 150, wrongTurnPercent: 8, maxWrongSteps: 4,
		planMillis: 450, planPercent: 90,
	},
}

// bot knows the way out, and makes mistakes on purpose.
type bot struct {
	habits         habits
	rng            *games.Rand
	heading        Dir
	wrongStepsLeft int

	target     distances // to the next carrot or the exit; nil before the first move
	plannedFor carrotSet // the carrots that were left when it chose the target
}

// Bot makes a racer that hesitates at junctions and sometimes takes a wrong one.
// In fog it errs twice as often, and for longer, and cannot see which order is best.
func (m *Maze) Bot(skill games.Skill, rng *games.Rand) games.Bot {
	b := &bot{habits: habitsBySkill[skill], rng: rng}
	if m.fog {
		b.habits.wrongTurnPercent *= 2
		b.habits.maxWrongSteps *= 2
		b.habits.planMillis, b.habits.planPercent = 0, 0
	}
	return b
}

func (b *bot) Next(play games.Play, now time.Duration) (games.TimedMove, bool) {
	p, ok := play.(*Play)
	if !ok || p.IsOut() {
		return games.TimedMove{}, false
	}

	millis := b.habits.stepMillis
	if b.target == nil {
		millis += b.habits.planMillis * p.left.count()
	}
	if b.target == nil || b.plannedFor != p.left {
		b.chooseTarget(p)
	}

	d, hesitated := b.chooseWay(p)
	if hesitated {
		millis += b.habits.decideMillis
	}
	if d == b.heading.opposite() {
		millis += b.habits.decideMillis
	} else if d != b.heading {
		millis += b.habits.bendMillis
	}
	b.heading = d

	return games.TimedMove{At: max(now+b.rng.Roughly(millis), p.nextStepAt), Move: Step(d)}, true
}

func (b *bot) chooseTarget(p *Play) {
	b.plannedFor = p.left
	if p.IsExitOpen() || b.rng.IntN(100) < b.habits.planPercent {
		b.target, _ = p.maze.bestNext(p.at, p.left)
	} else {
		b.target = p.maze.nearest(p.at, p.left)
	}
}

// chooseWay returns the bot's next step, and whether it had to decide at a junction.
func (b *bot) chooseWay(p *Play) (d Dir, hesitated bool) {
	rightWay := p.maze.towards(b.target, p.at)
	wrongWays := untriedWays(p).without(rightWay)
	if wrongWays == 0 {
		b.wrongStepsLeft = 0
		return rightWay, false
	}

	if b.wrongStepsLeft > 0 {
		b.wrongStepsLeft--
		return wrongWays.pick(b.rng), false
	}

	// On its way back from a wrong turn, it takes no other.
	if p.Visited(p.maze.Next(p.at, rightWay)) {
		return rightWay, false
	}

	if b.rng.IntN(100) >= b.habits.wrongTurnPercent {
		return rightWay, true
	}
	d = wrongWays.pick(b.rng)
	b.wrongStepsLeft = b.rng.IntN(b.habits.maxWrongSteps)
	return d, true
}

// untriedWays returns the steps that lead to a cell that has not been visited.
func untriedWays(p *Play) dirSet {
	var untried dirSet
	for d := range p.maze.passages[p.at].all() {
		if !p.Visited(p.maze.Next(p.at, d)) {
			untried = untried.with(d)
		}
	}
	return untried
}
