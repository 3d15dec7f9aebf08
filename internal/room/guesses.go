package room

import (
	"time"

	"play.example/warren/internal/quota"
)

const (
	// An address may miss this many different codes at once, and then one every
	// 3 s. That is three for each of a class of 128, and a few to spare.
	guessBurst       = 400
	guessesPerSecond = 1.0 / 3
	// missMemory is how long the same wrong code is not a new guess.
	missMemory = 10 * time.Minute
)

// guesses limits how fast an address can learn which private rooms exist.
type guesses struct {
	left  *quota.Quota
	fresh *quota.Quota // one token for each address and code
}

func newGuesses() guesses {
	return guesses{left: quota.New(guessesPerSecond, guessBurst), fresh: quota.New(1/missMemory.Seconds(), 1)}
}

func (g guesses) allow(from quota.Origin) bool { return g.left.Has(from) }

// miss notes that an address has learnt that no room has the code.
func (g guesses) miss(from quota.Origin, code Code) {
	if g.fresh.Take(from + " " + quota.Origin(code.Folded())) {
		g.left.Take(from)
	}
}
