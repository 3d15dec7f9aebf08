package room

import (
	"time"

	"play.example/warren/internal/limits"
)

// missMemory is how long the same wrong code does not count as a new guess.
const missMemory = 10 * time.Minute

// guessLimit limits how fast an address can learn which private rooms exist.
type guessLimit struct {
	byAddress *limits.Quota
	// byCode has one token for each pair of an address and a code, which the first miss takes.
	byCode *limits.Quota
}

func newGuessLimit() guessLimit {
	return guessLimit{
		byAddress: limits.NewQuota(limits.Guesses),
		byCode:    limits.NewQuota(limits.Rate{Burst: 1, PerSecond: 1 / missMemory.Seconds()}),
	}
}

func (g guessLimit) allows(from limits.Origin) bool {
	return g.byAddress.Has(from)
}

// countMiss notes that an address has learnt that no room has the code.
func (g guessLimit) countMiss(from limits.Origin, code Code) {
	pair := from + " " + limits.Origin(code.Folded())
	isNew := g.byCode.Take(pair)
	if isNew {
		g.byAddress.Take(from)
	}
}
