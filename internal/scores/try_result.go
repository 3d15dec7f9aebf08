package scores

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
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
	result = s.book.progress.of(p.Now()).Dailies[game]
	return result, result.Day == today()
}

// withTry keeps the later day's result, or the first of two on one day.
func (p Progress) withTry(game games.Name, result TryResult) Progress {
	if own := p.Dailies[game]; own.Day > result.Day || own.Day == result.Day && own.Seq < result.Seq {
		return p
	}
	p.Dailies = lists.With(p.Dailies, game, result)
	return p
}
