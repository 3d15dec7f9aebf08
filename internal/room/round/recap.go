package round

import (
	"sync"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
)

// Recap holds the runs of a round that has ended, and all viewers share it. A review
// is worked out once, outside the room's mutex, and charged to the first viewer who asks for it.
type Recap struct {
	Board games.Board // without its seed, if that was hidden
	Mode  games.Mode
	Runs  []RecapRun // in the order of the round's Racers
}

// RecapRun is one racer's part in a Recap.
type RecapRun struct {
	Moves   func() []games.TimedMove // All viewers share them, so none may change them.
	End     time.Duration            // on the round's clock
	Outcome Outcome

	reviewOnce sync.Once
	review     games.Review
}

// newRecap copies no moves, so it is quick. The entries must be in their final order.
func newRecap(rd *Round, entries []*entry) *Recap {
	recap := &Recap{Board: rd.board, Mode: rd.plan.Mode, Runs: make([]RecapRun, len(entries))}
	for i, e := range entries {
		run := &recap.Runs[i]
		run.Moves = unpackOnce(e.moves)
		run.Outcome = e.Outcome
		run.End = e.Status.Began + e.Time
		run.End = max(run.End, e.moves.Last()) // A bot that was played out may have stopped ahead of the clock.
	}
	return recap
}

// unpackOnce puts off unpacking a log until a viewer asks for it, which is outside the room's mutex.
func unpackOnce(log games.Log) func() []games.TimedMove { return sync.OnceValue(log.Moves) }

// Review returns the game's review of the run at an index, counting from 0.
func (r *Recap) Review(payer *limits.Account, index int) games.Review {
	run := &r.Runs[index]
	// The last moves of a run that was cut short may hold steps that were never taken.
	complete := run.Outcome == Finished || run.Outcome == Lost
	if reviewer, ok := r.Board.(games.Reviewer); ok && complete {
		run.reviewOnce.Do(func() {
			payer.Work(func() { run.review = reviewer.Review(r.Mode, run.Moves()) })
		})
	}
	return run.review
}
