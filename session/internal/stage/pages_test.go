package stage

import (
	"testing"
	"time"
)

func TestAPageThatIsTurnedByHandGetsItsWholeTime(t *testing.T) {
	p := pager{began: time.Unix(0, 0)}
	now := p.began.Add(pageTime - time.Second)

	p.turn(-1, now) // There is no page before the first.
	p.catchUp(now)
	p.turn(1, now)
	if next := p.catchUp(now); p.turns != 1 || next.Sub(now) != pageTime {
		t.Errorf("it has turned %d times, and turns again in %v", p.turns, next.Sub(now))
	}
}
