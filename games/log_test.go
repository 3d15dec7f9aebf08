package games

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestALogGivesBackItsMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var log Log
		var moves []TimedMove
		var at time.Duration
		for _, gap := range rapid.SliceOf(rapid.IntRange(0, 4*60*60*1000)).Draw(t, "gaps") {
			at += time.Duration(gap) * time.Millisecond
			move := TimedMove{At: at, Move: Move(rapid.Uint32().Draw(t, "move"))}
			log.Add(move)
			moves = append(moves, move)
		}

		if !slices.Equal(log.Moves(), moves) || log.Len() != len(moves) || log.Last() != at {
			t.Fatalf("it has %d moves until %v: %v", log.Len(), log.Last(), log.Moves())
		}
	})
}
