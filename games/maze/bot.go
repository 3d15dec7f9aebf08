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
}

var habitsBySkill = [...]habits{
	games.Easy:   {stepMillis: 210, bendMillis: 130, decideMillis: 600, wrongTurnPercent: 30, maxWrongSteps: 10},
	games.Steady: {stepMillis: 130, bendMillis: 80, decideMillis: 320, wrongTurnPercent: 18, maxWrongSteps: 7},
	games.Sharp:  {stepMillis: 75, bendMillis: 45, decideMillis: 150, wrongTurnPercent: 8, maxWrongSteps: 4},
}

// bot knows the way out, and makes mistakes on purpose.
type bot struct {
	habits         habits
	rng            *games.Rand
	heading        Dir
	wrongStepsLeft int
}

// Bot makes a racer that hesitates at junctions and sometimes takes a wrong one.
// In fog it errs twice as often, and for longer.
func (m *Maze) Bot(skill games.Skill, rng *games.Rand) games.Bot {
	b := &bot{habits: habitsBySkill[skill], rng: rng}
	if m.fog {
		b.habits.wrongTurnPercent *= 2
		b.habits.maxWrongSteps *= 2
	}
	return b
}

func (b *bot) Next(play games.Play, now time.Duration) (games.TimedMove, bool) {
	p, ok := play.(*Play)
	if !ok || p.isAtExit() {
		return games.TimedMove{}, false
	}

	d, hesitated := b.chooseWay(p)
	millis := b.habits.stepMillis
	if hesitated {
		millis += b.habits.decideMillis
	}
	if d == b.heading.opposite() {
		millis += b.habits.decideMillis
	} else if d != b.heading {
		millis += b.habits.bendMillis
	}
	b.heading = d

	return games.TimedMove{At: max(now+b.roughly(millis), p.nextStepAt), Move: Step(d)}, true
}

// chooseWay returns the bot's next step, and whether it had to decide at a junction.
func (b *bot) chooseWay(p *Play) (d Dir, hesitated bool) {
	rightWay := p.maze.towardsExit[p.at]
	wrongWays := untriedWrongWays(p)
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

// untriedWrongWays returns the steps that lead away from the exit, to a cell that has not been visited.
func untriedWrongWays(p *Play) dirSet {
	m := p.maze
	awayFromExit := m.passages[p.at].without(m.towardsExit[p.at])

	var untried dirSet
	for d := range awayFromExit.all() {
		if !p.Visited(m.Next(p.at, d)) {
			untried = untried.with(d)
		}
	}
	return untried
}

// roughly returns a time that is up to a quarter shorter or longer.
func (b *bot) roughly(millis int) time.Duration {
	return time.Duration(millis*3/4+b.rng.IntN(millis/2)) * time.Millisecond
}
