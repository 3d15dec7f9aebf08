package scores

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// Best is a player's standing on one first-sight board.
type Best struct {
	Leaderboard Leaderboard
	Time        time.Duration
	Rank, Of    int
	Average     time.Duration // of the last Averaged finishes, five at most
	Averaged    int
}

// Recent is one of a player's runs.
type Recent struct {
	ID          RunID
	Leaderboard Leaderboard // where to look for it
	State       games.State
	Time        time.Duration
	Began       time.Time
}

// Profile is a player's own record.
type Profile struct {
	Bests  []Best
	Streak int // days in a row, up to today or yesterday, with a finished daily attempt
}

// Profile returns the player's record.
func (s *Scores) Profile(who keys.Player) Profile {
	s.mu.RLock()
	defer s.mu.RUnlock()
	p, today := s.players[who.ID], DayOf(time.Now())
	if p == nil {
		return Profile{}
	}
	var profile Profile
	if p.StreakDay >= today-1 {
		profile.Streak = p.Streak
	}
	for _, name := range Leaderboards(s.Games) {
		b := s.boards[name.key(today)]
		if name.Kind != Times || b == nil || b.best[p] == nil {
			continue
		}
		best := Best{Leaderboard: name, Time: b.best[p].time(), Rank: b.rows.rank(b.best[p].place()), Of: len(b.best)}
		for _, r := range slices.Backward(p.runs) {
			if r.counts == FirstSight && r.rules == b.key.rules && best.Averaged < averageOf {
				best.Average += r.time()
				best.Averaged++
			}
		}
		best.Average /= time.Duration(best.Averaged)
		profile.Bests = append(profile.Bests, best)
	}
	return profile
}

// Recent returns the player's latest runs, the newest first.
func (s *Scores) Recent(who keys.Player) []Recent {
	s.mu.RLock()
	defer s.mu.RUnlock()
	p := s.players[who.ID]
	if p == nil {
		return nil
	}

	recent := describe(p.runs[max(0, len(p.runs)-recentRuns):], DayOf(time.Now()))
	for i, r := range recent {
		recent[i].Leaderboard = s.conceal(r.Leaderboard, r.ID)
	}
	return recent
}

// LastLeaderboard returns the board that the player last played, or else the first game's usual one.
func (s *Scores) LastLeaderboard(who keys.Player) Leaderboard {
	if recent := s.Recent(who); len(recent) > 0 {
		return recent[0].Leaderboard
	}
	return Leaderboard{Rules: games.Default(s.Games[0])}
}

func describe(runs []*run, today Day) []Recent {
	var recent []Recent
	for _, r := range slices.Backward(runs) {
		recent = append(recent, Recent{r.id, r.mainBoard(today), r.state, r.time(), r.began()})
	}
	return recent
}
