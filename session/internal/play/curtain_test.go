package play

import (
	"testing"
	"time"

	"play.example/warren/session/internal/visit"
)

func TestACurtainFallsByItselfUnlessTheViewerHasChosen(t *testing.T) {
	end := time.Unix(1, 0)
	later := &visit.Clock{Now: end.Add(resultsDelay)}

	var c curtain
	c.raise(end, true)
	if c.refresh(later); c.isUp {
		t.Error("it is still up after the delay")
	}

	c.raise(end, true)
	c.swap()
	c.swap()
	if c.refresh(later); !c.isUp {
		t.Error("it fell on someone who had gone back to the board")
	}
}
