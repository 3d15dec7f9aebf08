package room

import (
	"testing"
	"time"

	"play.example/warren/internal/rivalry"
)

func (w world) wantTally(name, other string, want rivalry.Tally) {
	w.ledger.recordedRuns()
	wantEqual(w.t, "the tally", w.kept.Rivals.Between(w.player(name), w.player(other)), want)
}

func TestLeavingAGhostIsALossOnlyAfterAMove(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		ana := w.solo("ana", smallMaze)
		w.solve(ana)
		w.ledger.recordedRuns()
		replay, err := w.kept.Scores.Replay(w.kept.Scores.Recent(w.player("ana"))[0].ID, nil)
		w.must(err)

		for moves := range 2 {
			ben := w.seated(w.lobby.Ghost(w.visitor("ben"), replay))
			pass(Countdown + time.Second)
			for range moves {
				w.step(ben)
			}
			ben.Leave()
			w.wantTally("ben", "ana", rivalry.Tally{Lost: moves})
		}
	})
}

func TestARaceOnASeenBoardCountsBetweenRivals(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.race(smallMaze, "ana", "ben")
		w.solve(seats[0])
		w.solve(seats[1])
		w.must(seats[0].Host.Start(SameSeed))
		pass(Countdown)
		w.solve(seats[1])
		w.solve(seats[0])
		w.wantTally("ana", "ben", rivalry.Tally{Won: 1, Lost: 1})
	})
}
