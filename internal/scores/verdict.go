package scores

import (
	"slices"
	"time"
)

// Verdict tells a player what became of a Result.
type Verdict struct {
	Replay      RunID
	Leaderboard Leaderboard   // the main board that the run counts for; zero if there is none
	Daily       Day           // of that board, if it is a daily's
	Best        time.Duration // in the player's row there
	Rank, Of    int           // of that row, when the run was recorded
	Improved    bool          // this run is that row
	First       bool          // and the player had none before
	Why         Reason        // the run is no first sight or daily attempt
	Unsaved     bool
}

// LeaderboardOn returns Leaderboard as it is named on a later day, when today's daily has
// become yesterday's. It reports false if there is no such board to read.
func (v Verdict) LeaderboardOn(today Day) (Leaderboard, bool) {
	b := v.Leaderboard
	if b.Kind != Daily {
		return b, b.Rules != nil
	}
	if v.Daily < today {
		b.Period = Yesterday
	}
	return b, v.Daily >= today-1
}

func (s *Scores) judge(r *run, today Day, v *Verdict) {
	if r.counts == Nowhere {
		return
	}
	main := r.mainBoard(today)
	v.Leaderboard = s.conceal(main, r.id)
	v.Daily = r.daily

	key := main.key(today)
	b := s.boards[key]
	if b == nil || b.best[r.player] == nil {
		return
	}
	best := b.best[r.player]
	v.Best = best.time()
	v.Rank = b.rows.rank(best.place())
	v.Of = len(b.best)
	v.Improved = best == r
	v.First = v.Improved && !slices.ContainsFunc(r.player.runs, func(earlier *run) bool {
		return earlier != r && earlier.rules == r.rules && slices.Contains(earlier.boardKeys(), key)
	})
}

// conceal names a run's board without its seed, while that is hidden.
func (s *Scores) conceal(b Leaderboard, id RunID) Leaderboard {
	if s.live[b.Seed] {
		b.Seed = ""
		b.SeedOf = id
	}
	return b
}

// mainBoard is the board to show the run's player next.
func (r *run) mainBoard(today Day) Leaderboard {
	b := Leaderboard{Rules: r.rules}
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
