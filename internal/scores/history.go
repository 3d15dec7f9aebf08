package scores

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// RecentTimes returns the times of the player's latest finishes on a leaderboard, the oldest first.
// It leaves out older runs that are kept only as records, since the runs between them are gone.
func (s *Scores) RecentTimes(who *players.Player, l Leaderboard) []time.Duration {
	s.mu.RLock()
	defer s.mu.RUnlock()
	p := s.book.holders.of(who)
	if p == nil || l.Together {
		return nil
	}
	if r := s.book.runs[l.SeedOf]; r != nil {
		l.Seed = r.seed
	}

	var times []time.Duration
	for i, r := range slices.Backward(p.runs) {
		recent := i >= len(p.runs)-recentRuns
		averaged := r.Counts == MainLeaderboard && len(times) < averagedRuns
		if (recent || averaged) && r.isFinishOn(l) {
			times = append(times, r.time())
		}
	}
	slices.Reverse(times)
	return times
}

func (r *run) isFinishOn(l Leaderboard) bool {
	switch {
	case r.State != games.Won || r.rules.Category() != l.Rules.Category():
		return false
	case l.Kind == Daily:
		return r.Counts == DailyAttempt
	case l.OnSeed():
		return r.seed == l.Seed
	default:
		return r.Counts == MainLeaderboard
	}
}
