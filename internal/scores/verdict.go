package scores

import "time"

// Verdict tells a player what became of a Result.
type Verdict struct {
	Replay   RunID
	Board    Board         // the main board that the run counts for; zero if there is none
	Best     time.Duration // in the player's row there
	Improved bool          // this run is that row
	Why      string        // the run is no first sight or daily attempt
	Unsaved  bool
}

func (s *Scores) judge(r *run, today Day, v *Verdict) {
	if r.counts == Nowhere {
		return
	}
	v.Board = r.mainBoard(today)
	if b := s.boards[v.Board.key(today)]; b != nil && b.best[r.player] != nil {
		best := b.best[r.player]
		v.Best, v.Improved = best.time(), best == r
	}
}

// mainBoard is the board to show the run's player next.
func (r *run) mainBoard(today Day) Board {
	b := Board{Rules: r.rules.Value()}
	switch {
	case r.counts == DailyAttempt && r.daily == today-1:
		b.Kind, b.Period = Daily, Yesterday
	case r.daily != 0:
		b.Kind = Daily
	case r.counts == SeedOnly, !b.Rules.Category().Standard:
		b.Seed = r.seed
	}
	return b
}
