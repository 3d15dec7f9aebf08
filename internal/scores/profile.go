package scores

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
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
func (s *Scores) Profile(who *players.Player) Profile {
	s.mu.RLock()
	defer s.mu.RUnlock()
	p := s.book.holders.of(who)
	if p == nil {
		return Profile{}
	}

	leaderboards := Leaderboards(s.Games)
	progress := s.book.progress.of(p.player)
	profile := Profile{Levels: progress.statistics(leaderboards)}
	if progress.StreakDay >= today()-1 {
		profile.Streak = progress.Streak
	}

	for _, leaderboard := range leaderboards {
		t := s.book.tables.of(leaderboard)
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
func (h *holder) averageTime(rules games.Rules) (average time.Duration, count int) {
	var total time.Duration
	for _, r := range slices.Backward(h.runs) {
		if r.Counts == MainLeaderboard && r.rules == rules && count < averagedRuns {
			total += r.time()
			count++
		}
	}
	return total / time.Duration(count), count
}

// Recent returns the player's latest runs, shared ones too, the newest first.
func (s *Scores) Recent(who *players.Player) []Recent {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return newestFirst(lists.Last(s.book.holders.runsWith(who), recentRuns))
}

// Runs is Recent for all of the player's runs that are kept.
func (s *Scores) Runs(who *players.Player) []Recent {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return newestFirst(s.book.holders.runsWith(who))
}

// OffersReplay reports whether a run has a replay that the viewer may see.
func (s *Scores) OffersReplay(id RunID, viewer *players.Player) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	r := s.book.runs[id]
	return r != nil && s.whyNoReplay(r, viewer) == nil
}

// IsRanked reports whether a player has a row on any leaderboard of times, alone or in a team.
func (s *Scores) IsRanked(who *players.Player) bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.book.isRanked(who)
}

// GuestNamed returns the guest of a name who has the latest run, or nil if none has any.
func (s *Scores) GuestNamed(name string) (newest *players.Player) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	wanted := players.Name{Text: name, Guest: true}.Folded()
	var latest uint64
	consider := func(p *players.Player, h *holder) {
		if p.Guest() && h.lastSeen() > latest && p.Name().Folded() == wanted {
			newest = p
			latest = h.lastSeen()
		}
	}

	for _, h := range s.book.holders.guests {
		consider(h.player, h)
	}
	for _, team := range s.book.holders.teams {
		for _, member := range team.members {
			consider(member, team)
		}
	}
	return newest
}

// LastLeaderboard returns the leaderboard of the player's latest run, or else the first game's usual one.
func (s *Scores) LastLeaderboard(who *players.Player) Leaderboard {
	if recent := s.Recent(who); len(recent) > 0 {
		return recent[0].Leaderboard
	}
	return Leaderboard{Rules: games.Default(s.Games[0])}
}

func newestFirst(runs []*run) []Recent {
	var recent []Recent
	for _, r := range slices.Backward(runs) {
		recent = append(recent, r.asRecent())
	}
	return recent
}

func (r *run) asRecent() Recent {
	return Recent{
		ID:          r.ID,
		Leaderboard: r.withoutHiddenSeed(r.mainLeaderboard(today())),
		State:       r.State,
		Time:        r.time(),
		Began:       r.began(),
		Speed:       r.speed(),
		Raced:       r.Mode == games.Race,
		Rank:        int(r.Rank),
		Racers:      int(r.Racers),
	}
}
