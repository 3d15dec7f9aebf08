package play

import (
	"time"

	"play.example/warren/session/internal/visit"
)

const (
	// resultsDelay is how long the board stays before the results come by themselves.
	resultsDelay = 3 * time.Second
	// enterGuard keeps an Enter that was meant for the board from starting the next round.
	enterGuard = 700 * time.Millisecond
)

// curtain decides when the recap hides the board of a round that has ended. The zero
// curtain is down, which is right for someone who arrives after the round.
type curtain struct {
	isUp    bool
	endedAt time.Time
	fallsAt time.Time // zero unless it is about to fall by itself
}

// raise keeps the board in sight of a player who has just seen the round end.
func (c *curtain) raise(now time.Time, fallsByItself bool) {
	*c = curtain{isUp: true, endedAt: now}
	if fallsByItself {
		c.fallsAt = now.Add(resultsDelay)
	}
}

func (c *curtain) isFalling() bool { return !c.fallsAt.IsZero() }

func (c *curtain) drop() { *c = curtain{endedAt: c.endedAt} }

func (c *curtain) swap() { *c = curtain{endedAt: c.endedAt, isUp: !c.isUp} }

func (c *curtain) refresh(clock *visit.Clock) {
	if c.fallsAt.After(clock.Now) {
		clock.WakeAt(c.fallsAt)
	} else if c.isFalling() {
		c.drop()
	}
}
