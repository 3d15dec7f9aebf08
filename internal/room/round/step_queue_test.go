package round

import (
	"slices"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/roster"
)

// heldStep is a play with a step that is due at a time.
type heldStep struct {
	games.Play
	at time.Duration
}

func (h heldStep) Due() (time.Duration, bool) { return h.at, true }

func TestStepsComeDueInOrderOfTheirLatestTimes(t *testing.T) {
	var q stepQueue
	hold := func(e *entry, at time.Duration) *entry {
		e.entrant = new(roster.Entrant)
		e.play = heldStep{at: at}
		q.update(e)
		return e
	}
	ana, ben, cy := hold(new(entry), 1), hold(new(entry), 3), hold(new(entry), 2)
	hold(ana, 4)
	q.remove(cy)
	q.remove(cy)

	if !slices.Equal(q, stepQueue{ben, ana}) || q.dueBy(2) != nil || q.dueBy(3) != ben {
		t.Errorf("the queue is %v; want ben (%p) and then ana (%p)", q, ben, ana)
	}
}
