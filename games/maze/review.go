package maze

import (
	"time"

	"play.example/warren/games"
)

// longestStride is the most time that a step is taken to need. The rest of a longer wait is standing still.
const longestStride = 300 * time.Millisecond

// tally counts the steps of a run.
type tally struct {
	at         Cell
	lastStepAt time.Duration
	nearest    int  // the fewest steps that have been left
	astray     bool // the last step gained no new ground

	left       carrotSet
	lastCarrot Cell // or the start
	inOwnOrder int  // the fewest steps that lead there, by the carrots in the order taken

	steps, wrongTurns           int
	onRoute, offRoute, standing time.Duration
}

// Review implements games.Reviewer. A step is on the route if it leaves fewer to take
// than any before it. A wrong turn is all the steps between two of those, the way back included.
func (m *Maze) Review(mode games.Mode, moves []games.TimedMove) games.Review {
	t := tally{nearest: m.shortest(), left: m.all()}
	play := m.Start(mode)
	for _, move := range moves {
		play = t.follow(play, move.At)
		play, _ = play.Apply(move)
		t.note(play, move.At)
	}
	const never = time.Duration(1<<63 - 1)
	if t.follow(play, never).Status().State != games.Won {
		return games.Review{} // the figures would tell of a route that the player has not found
	}

	lesson := games.Figure{Name: "wrong turns", Value: float64(t.wrongTurns)}
	astray := "in wrong turns"
	if len(m.carrots) > 0 { // A poor order is no wrong turn. This tells it from poor running.
		fewest := t.inOwnOrder + m.stepsLeft(t.lastCarrot, 0)
		lesson = games.Figure{Name: "shortest in that order", Value: float64(fewest)}
		astray = "in detours"
	}
	return games.Review{
		Figures: []games.Figure{
			{Name: "steps", Value: float64(t.steps)},
			{Name: "shortest route", Value: float64(m.shortest())},
			lesson,
		},
		Activities: []games.Activity{
			{Name: "on the route", Time: t.onRoute},
			{Name: astray, Time: t.offRoute},
			{Name: "standing still", Time: t.standing},
		},
	}
}

// follow takes the steps that are due by a time, one by one.
func (t *tally) follow(play games.Play, until time.Duration) games.Play {
	for {
		due, ok := play.Due()
		if !ok || due > until {
			return play
		}
		play = play.Advance(due)
		t.note(play, due)
	}
}

// note counts the step that led to a position, if one did.
func (t *tally) note(play games.Play, now time.Duration) {
	p := play.(*Play)
	if p.at == t.at {
		return
	}
	for k := range (t.left &^ p.left).all() {
		t.inOwnOrder += int(p.maze.carrots[k].to[t.lastCarrot])
		t.lastCarrot, t.left = p.at, p.left
	}

	waited := now - t.lastStepAt
	stride := min(waited, longestStride)
	t.standing += waited - stride
	t.steps++
	t.at = p.at
	t.lastStepAt = now

	if left := p.stepsLeft(); left < t.nearest {
		t.nearest = left
		t.onRoute += stride
		t.astray = false
		return
	}
	if !t.astray {
		t.wrongTurns++
	}
	t.offRoute += stride
	t.astray = true
}
