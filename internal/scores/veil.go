package scores

import (
	"sync/atomic"
	"time"

	"play.example/warren/games"
)

// Veil hides the seed and the replays of some runs for as long as they could help someone who is still racing.
// It covers runs and not a seed, since other people may be playing the same seed in the open.
type Veil struct {
	lifted atomic.Bool
}

// Lift shows the runs for good.
func (v *Veil) Lift() { v.lifted.Store(true) }

// Hides reports whether the runs are still hidden. A nil Veil hides nothing.
func (v *Veil) Hides() bool { return v != nil && !v.lifted.Load() }

// Cover puts runs under veils again after a restart, since those are not stored.
// For a run that may be seen, veilFor returns nil.
func (s *Scores) Cover(veilFor func(seed games.Seed, began time.Time) *Veil) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.book.runs {
		r.veil = veilFor(r.seed, time.UnixMilli(r.BeganMS))
	}
}
