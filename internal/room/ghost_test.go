package room

import (
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/maze"
	"play.example/warren/internal/scores"
)

// raceGhost seats ben against a run of ana's, and waits out the countdown.
func (w world) raceGhost(run games.Run) *Seat {
	replay := scores.Replay{Player: w.player("ana"), Run: run, State: games.Won}
	seat := w.seated(w.lobby.Ghost(w.visitor("ben"), replay))
	pass(Countdown)
	return seat
}

func TestAGhostFinishesInItsRecordedTime(t *testing.T) {
	for _, rules := range []games.Rules{smallMaze, beginner} {
		inWorld(t, func(t *testing.T, w world) {
			ana := w.solo("ana", rules)
			pass(5 * time.Second)
			w.solve(ana)
			recorded := w.ledger.recordedRuns()[0]

			ben := w.raceGhost(recorded.Run)
			ben.GiveUp()

			ghost := w.view(ben).Round.Racers[0]
			wantEqual(t, "the name", ghost.Name.Text, "ana")
			wantEqual(t, "the role", ghost.Role, GhostRacer)
			wantEqual(t, "the outcome", ghost.Outcome, Finished)
			wantEqual(t, "the time", ghost.Time, recorded.Time)
		})
	}
}

func TestAGhostSetsOffWithItsRivalsFirstOpen(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.solve(w.solo("ana", beginner))
		recorded := w.ledger.recordedRuns()[0]
		ben := w.raceGhost(recorded.Run)

		pass(time.Minute)
		ben.Move(bestMove(w.ownPlay(ben)))
		pass(recorded.Time - time.Millisecond)
		wantEqual(t, "the outcome just before its time", w.view(ben).Round.Racers[0].Outcome, OnCourse)

		pass(time.Millisecond)
		ghost := w.view(ben).Round.Racers[0]
		wantEqual(t, "the outcome", ghost.Outcome, Finished)
		wantEqual(t, "the time", ghost.Time, recorded.Time)
	})
}

func TestAGhostFinishesOnStepsThatWereWaiting(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		board, err := smallMaze.Deal("lunch")
		w.must(err)

		// The steps are typed at twice the pace, so half of them wait after the last key.
		run := games.Run{Rules: smallMaze, Seed: "lunch"}
		for i, direction := range board.(*maze.Maze).Solution() {
			typedAt := time.Duration(i) * maze.Pace / 2
			run.Moves = append(run.Moves, games.TimedMove{At: typedAt, Move: maze.Step(direction)})
		}

		ben := w.raceGhost(run)
		pass(run.Moves[len(run.Moves)-1].At)
		ben.GiveUp()

		wantEqual(t, "the ghost's outcome", w.view(ben).Round.Racers[0].Outcome, Finished)
	})
}
