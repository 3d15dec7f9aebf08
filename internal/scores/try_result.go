package scores

import (
	"maps"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

// TryResult is how a ranked try at a daily ended. It is kept apart from its run, which practice can push out.
type TryResult struct {
	Day     Day    `json:"day"`
	Seq     uint64 `json:"seq"` // of its run
	Won     bool   `json:"won,omitempty"`
	MS      int64  `json:"ms"`
	Percent int    `json:"percent"`
}

// Time returns how long the try took.
func (r TryResult) Time() time.Duration { return time.Duration(r.MS) * time.Millisecond }

// TodaysTry returns how the player's try at today's daily ended, if it has.
func (s *Scores) TodaysTry(p *players.Player, game games.Name) (result TryResult, ok bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if h := s.book.holderOf(p); h != nil {
		result = h.progress.Dailies[game]
	}
	return result, result.Day == today()
}

// withTry keeps the later day's result, or the first of two on one day.
func (p Progress) withTry(game games.Name, result TryResult) Progress {
	if own := p.Dailies[game]; own.Day > result.Day || own.Day == result.Day && own.Seq < result.Seq {
		return p
	}
	dailies := map[games.Name]TryResult{}
	maps.Copy(dailies, p.Dailies)
	dailies[game] = result
	p.Dailies = dailies
	return p
}

// excuse carries the streaks of a key's players over a day whose try the server took from them. They grow no longer.
func (s *Scores) excuse(tx *store.Tx, key keys.Fingerprint, day Day) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.book.directory.WithKey(key) {
		if h := s.book.holderOf(p); h != nil && h.progress.StreakDay == day-1 {
			progress := h.progress
			progress.StreakDay = day
			s.book.setProgress(tx, h, progress)
		}
	}
}
