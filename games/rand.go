package games

import (
	"crypto/sha256"
	"math/bits"
	"math/rand/v2"
	"time"
)

// Rand is a stream of random numbers that a seed fixes for ever. It is ChaCha8,
// whose output is specified, so the part of a board that a player has seen says
// nothing about the rest.
type Rand struct{ source *rand.ChaCha8 }

// Rand returns the seed's stream for one purpose. Purposes are independent.
func (s Seed) Rand(purpose string) *Rand {
	key := sha256.Sum256([]byte(purpose + "\x00" + string(s)))
	return &Rand{source: rand.NewChaCha8(key)}
}

// IntN returns a number in [0, n). It is written out here so that no Go release
// can change a board; its bias is under n/2^64.
func (r *Rand) IntN(n int) int {
	// The upper half of the product is n times a random fraction, rounded down.
	upper, _ := bits.Mul64(r.source.Uint64(), uint64(n))
	return int(upper)
}

// Roughly returns a time that is up to a quarter shorter or longer. It is for bots.
func (r *Rand) Roughly(millis int) time.Duration {
	return time.Duration(millis*3/4+r.IntN(millis/2)) * time.Millisecond
}
