package room

import (
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
)

// slowRules take a second to deal a board.
type slowRules struct{ games.Rules }

func (s slowRules) Deal(seed games.Seed) (games.Board, error) {
	<-time.After(time.Second)
	return s.Rules.Deal(seed)
}

func TestDealingHoldsNoLock(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(slowRules{Rules: smallMaze}, "ana", "ben")
		started := make(chan error)
		go func() { started <- seats[0].Host.Start(NewSeed) }()
		synctest.Wait()

		wantError(t, seats[1].Say("still here"), nil)
		w.must(<-started)
	})
}

func TestTheServerPicksNoBeginnerBoardWithA3BVUnderTen(t *testing.T) {
	classic := rulesOf(mines.Game{}, games.Choices{"classic": "on"})
	const cells = 9 * 9

	inWorld(t, func(t *testing.T, w world) {
		for _, rules := range []games.Rules{beginner, classic} {
			for i := range 100 {
				seat := w.solo("ana", rules)
				seat.Move(mines.Open(mines.Cell(i % cells)))
				if bbbv := w.ownPlay(seat).(*mines.Play).Stats().BBBV; bbbv < 10 {
					t.Fatalf("%s has a 3BV of %d", rules.Category(), bbbv)
				}
				seat.Leave()
			}
		}
	})
}
