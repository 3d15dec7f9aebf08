package scores

import (
	"slices"
	"time"
)

// Verdict tells a player what became of a Result.
type Verdict struct {
	Replay RunID
	// Leaderboard is the main one that the run counts for. It is zero if there is none.
	Leaderboard Leaderboard
	// Daily is the day of that leaderboard, if it is a daily's.
	Daily Day

	// These describe the player's row there, as it was when the run was recorded.
	Best     time.Duration
	Rank     int
	Of       int
	Improved bool // this run is the row
	First    bool // the player had no row before

	Why     Reason // why the run does not count for a main leaderboard or a daily
	Unsaved bool
}

// LeaderboardOn returns Leaderboard as it is named on a later day, when today's daily has
// become yesterday's. It reports false if there is no such leaderboard to read.
func (v Verdict) LeaderboardOn(today Day) (Leaderboard, bool) {
	l := v.Leaderboard
	if l.Kind != Daily {
		return l, l.Rules != nil
	}
	if v.Daily < today {
		l.Period = Yesterday
	}
	return l, v.Daily >= today-1
}

// verdictOn says where a run that has just been added stands.
func (ts *tables) verdictOn(r *run) Verdict {
	v := Verdict{Replay: r.ID}
	if r.Counts == Nowhere {
		return v
	}
	main := r.mainLeaderboard(today())
	v.Leaderboard = r.withoutHiddenSeed(main)
	v.Daily = r.Daily

	t := ts.of(main)
	if t == nil || t.best[r.holder] == nil {
		return v
	}
	best := t.best[r.holder]
	v.Best = best.time()
	v.Rank = t.rankOf(best)
	v.Of = len(t.best)
	v.Improved = best == r
	v.First = v.Improved && r.isPlayersOnlyRunFor(t.key)
	return v
}

func (r *run) isPlayersOnlyRunFor(key tableKey) bool {
	return !slices.ContainsFunc(r.holder.runs, func(other *run) bool {
		return other != r && other.rules == r.rules && slices.Contains(other.tableKeys(), key)
	})
}

// withoutHiddenSeed names a run's leaderboard by the run, for as long as its seed is hidden.
func (r *run) withoutHiddenSeed(l Leaderboard) Leaderboard {
	if l.Seed != "" && r.veil.Hides() {
		l.Seed = ""
		l.SeedOf = r.ID
	}
	return l
}

// mainLeaderboard is the leaderboard to show the run's player next.
func (r *run) mainLeaderboard(today Day) Leaderboard {
	switch {
	case r.Counts == DailyAttempt && r.Daily == today-1:
		return Leaderboard{Kind: Daily, Rules: r.rules, Period: Yesterday}
	case r.Daily != 0:
		return Leaderboard{Kind: Daily, Rules: r.rules}
	case r.Counts == SeedOnly || !r.rules.Category().Standard:
		l := r.leaderboard()
		l.Seed = r.seed
		return l
	default:
		return r.leaderboard()
	}
}
