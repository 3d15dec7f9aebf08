package mines

import (
	"time"

	"play.example/warren/games"
)

// minNontrivialBBBV is the least 3BV of a board that is not Trivial. Below it, a few blind opens win too often.
const minNontrivialBBBV = 10

// leastOpenTime is the shortest believable time for each open that a board needs.
// It allows 25 a second, which is far beyond the best players.
const leastOpenTime = 40 * time.Millisecond

// Trivial implements games.Graded. A classic board depends on its first open, so
// it is trivial if any first open would make it so.
func (b *board) Trivial() bool {
	// The larger levels demand a higher 3BV themselves, and custom ones do not rank.
	if !b.level.isNamed() || b.level.minBBBV >= minNontrivialBBBV {
		return false
	}

	if b.field != nil {
		return b.field.bbbv < minNontrivialBBBV
	}
	for first := range b.level.cells() {
		if b.classicField(first).bbbv < minNontrivialBBBV {
			return true
		}
	}
	return false
}

// LeastTime implements games.Paced. The first open starts the clock, so it takes no time.
func (p *Play) LeastTime() time.Duration {
	if p.field == nil {
		return 0
	}
	return time.Duration(p.field.bbbv-1) * leastOpenTime
}

var (
	_ games.Graded = (*board)(nil)
	_ games.Paced  = (*Play)(nil)
)
