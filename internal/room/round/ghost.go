package round

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
)

// GhostRun is what a racer may know of the run that a ghost repeats.
type GhostRun struct {
	ID     scores.RunID
	Player *players.Player
	Time   time.Duration
}

// ghost is a games.Bot that makes the moves of a recorded run again. It skips the
// time that passed before the run's own timer started.
type ghost struct {
	moves []games.TimedMove // that are still to be made
	began time.Duration     // when the recorded run's timer started

	setsOffAt time.Duration // on this round's clock
}

func newGhost(run games.Run, opening games.Play) *ghost {
	play := opening
	for _, move := range run.Moves {
		if play.Status().Started {
			break
		}
		play, _ = play.Apply(move)
	}
	return &ghost{moves: run.Moves, began: play.Status().Began}
}

func (g *ghost) Next(games.Play, time.Duration) (games.TimedMove, bool) {
	if len(g.moves) == 0 {
		return games.TimedMove{}, false
	}
	move := g.moves[0]
	g.moves = g.moves[1:]

	move.At = g.setsOffAt + max(0, move.At-g.began)
	return move, true
}

// startGhost plans the ghost's first move, unless the game's timer waits for the player's.
// Then the ghost waits too, so that the two run side by side.
func (b *bot) startGhost(opening games.Play) {
	source := newGhost(*b.ghost, opening)
	b.source = source
	b.movesLeft = maxMoves
	if opening.Status().Started {
		b.planMove(opening, 0)
	} else {
		b.waiting = source
	}
}
