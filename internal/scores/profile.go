package scores

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// Best is a player's standing on one main leaderboard.
type Best struct {
	Leaderboard Leaderboard
	Time        time.Duration
	Rank        int
	Of          int
	Average     time.Duration // of the last Averaged finishes, five at most
	Averaged    int
}

// Recent is one of a player's runs.
type Recent struct {
	ID          RunID
	Leaderboard Leaderboard // where to look for it
	State       games.State
	Time        time.Duration
	Speed       float64 // in the leaderboard's SpeedUnit, or 0
	Began       time.Time
	Raced       bool // against others, so that games.Won means only that it was finished
	// Rank is where it came among the Racers. Both are 0 if that is not known.
	Rank, Racers int
}

// Profile is a player's own record.
type Profile struct {
	Bests  []Best
	Levels []Statistics
	Streak int // days in a row, up to today or yesterday, with a finished daily attempt
}

// Profile returns the player's record.
func (s *Scores) Profile(who keys.Player) Profile {
	s.mu.RLock()
	defer s.mu.RUnlock()
	p := s.byID[who.ID]
	if p == nil {
		return Profile{}
	}

	profile := Profile{Levels: s.statisticsOf(p)}
	today := DayOf(time.Now())
	if p.StreakDay >= today-1 {
		profile.Streak = p.Streak
	}

	for _, leaderboard := range Leaderboards(s.Games) {
		t := s.tables[leaderboard.key(today)]
		if leaderboard.Kind != Times || t == nil || t.best[p] == nil {
			continue
		}
		row := t.best[p]
		best := Best{Leaderboard: leaderboard, Time: row.time(), Rank: t.rankOf(row), Of: len(t.best)}
		best.Average, best.Averaged = p.averageTime(leaderboard.Rules)
		profile.Bests = append(profile.Bests, best)
	}
	return profile
}

// averageTime returns the mean of the player's latest times for a main leaderboard, and how many
// went into it. The player must have at least one under these rules.
func (p *player) averageTime(rules games.Rules) (average time.Duration, count int) {
	var total time.Duration
	for _, r := range slices.Backward(p.runs) {
		if r.counts == MainLeaderboard && r.rules == rules && count < averagedRuns {
			total += r.time()
			count++
		}
	}
	return total / time.Duration(count), count
}

// Recent returns the player's latest runs, shared ones too, the newest first.
func (s *Scores) Recent(who keys.Player) []Recent {
	s.mu.RLock()
	defer s.mu.RUnlock()
	var own []*run
	if p := s.byID[who.ID]; p != nil {
		own = p.runs[max(0, len(p.runs)-recentRuns):]
	}

	runs := inOrder(own, s.teams.runsWith(who.ID))
	first := max(0, len(runs)-recentRuns)
	recent := newestFirst(runs[first:], DayOf(time.Now()))
	for i, r := range recent {
		recent[i].Leaderboard = s.withoutHiddenSeed(r.Leaderboard, r.ID)
	}
	return recent
}

// LastLeaderboard returns the leaderboard of the player's latest run, or else the first game's usual one.
func (s *Scores) LastLeaderboard(who keys.Player) Leaderboard {
	if recent := s.Recent(who); len(recent) > 0 {
		return recent[0].Leaderboard
	}
	return Leaderboard{Rules: games.Default(s.Games[0])}
}

func newestFirst(runs []*run, today Day) []Recent {
	var recent []Recent
	for _, r := range slices.Backward(runs) {
		recent = append(recent, Recent{
			ID:          r.id,
			Leaderboard: r.mainLeaderboard(today),
			State:       r.state,
			Time:        r.time(),
			Began:       r.began(),
			Speed:       r.speed(),
			Raced:       r.mode == games.Race,
			Rank:        int(r.rank),
			Racers:      int(r.racers),
		})
	}
	return recent
}
