package round

import (
	"crypto/rand"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// Source is where a round's seed came from.
type Source uint8

// The sources.
const (
	FromServer Source = iota // picked at random
	FromHost
	FromLastRound
	FromDaily
	FromGhost
)

// Seed is a round's seed, and the facts that decide who may know it.
type Seed struct {
	Value  games.Seed
	Source Source
	// Daily is set for the seed of a daily that is not over. It stays hidden until
	// that day and its last try have ended.
	Daily scores.Day
	// ForOthers is set if the host chose it in a room that others can enter.
	ForOthers bool
}

// Hidden reports whether the racers do not know the seed when the round starts.
func (s Seed) Hidden() bool {
	return s.Source == FromServer || s.ForOthers || s.Daily != 0
}

// IfKnown returns the seed, or nothing if it is Hidden.
func (s Seed) IfKnown() games.Seed {
	if s.Hidden() {
		return ""
	}
	return s.Value
}

// PickSeed returns a seed that nobody can guess.
func PickSeed() games.Seed {
	var random [32]byte
	_, _ = rand.Read(random[:]) // It cannot fail.
	return games.NewSeed(random)
}
