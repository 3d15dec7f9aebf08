package scores

import (
	"maps"
	"slices"

	"play.example/warren/games"
)

const (
	recentRuns   = 10  // This many of each player's latest runs are kept, ranked or not.
	averagedRuns = 5   // This many of their latest times are kept for each main leaderboard.
	topReplays   = 100 // This many rows at the top of each leaderboard keep their moves.
)

// pruneRuns forgets the player's runs that no leaderboard and no profile shows.
func (s *Scores) pruneRuns(p *player) {
	if len(p.runs) <= recentRuns {
		return
	}

	mainTimes := map[games.Rules]int{}
	for i, r := range slices.Backward(p.runs) {
		if r.counts == MainLeaderboard {
			mainTimes[r.rules]++
			if mainTimes[r.rules] <= averagedRuns {
				continue
			}
		}
		recent := i >= len(p.runs)-recentRuns
		if recent || r.isSeedRow || len(s.tablesShowing(r)) > 0 {
			continue
		}
		s.forgetRun(r)
		p.runs[i] = nil
	}
	p.runs = slices.DeleteFunc(p.runs, func(r *run) bool { return r == nil })
}

// forgetRun drops a run that has no row. The store follows at its next write. If that
// never comes, the next start drops the run again.
func (s *Scores) forgetRun(r *run) {
	s.dropMoves(r)
	delete(s.runs, r.id)
	s.deleteStoredRun(r)
}

func (s *Scores) dropMoves(r *run) {
	if r.inReplays == nil {
		return
	}
	s.snapshot.preserveRun(r)
	s.replays.Remove(r.inReplays)
	s.replayBytes -= len(r.moves)
	r.moves = nil
	r.inReplays = nil
	s.deleteStoredMoves(r)
}

// evict brings memory back within Bounds.
func (s *Scores) evict(today Day) {
	if s.lastSweep != today {
		s.sweep(today)
	}

	for len(s.guests) > s.Bounds.Guests {
		s.forgetPlayer(s.guests[0])
		s.guests[0] = nil
		s.guests = s.guests[1:]
	}
	s.evictTeams()
	for s.seedTables.count > s.Bounds.SeedLeaderboards || s.seedTables.rows > s.Bounds.SeedRows {
		s.evictSeedTable(s.seedTables.next())
	}
	s.evictMoves()
}

// sweep runs once a day. It drops expired tables, and the empty accounts that held an attempt
// which is now over. An attempt from yesterday stays open, since it may still be running.
func (s *Scores) sweep(today Day) {
	s.lastSweep = today
	maps.DeleteFunc(s.tables, func(key tableKey, _ *table) bool { return key.expired(today) })
	maps.DeleteFunc(s.openAttempts, func(a attempt, _ bool) bool { return a.day < today-1 })

	for _, p := range s.byID {
		onlyAnAttempt := len(p.Attempts) > 0 && len(p.runs) == 0 && !p.account.HoldsName && p.account.Settings.IsZero()
		if onlyAnAttempt && s.canGiveWay(p, today) {
			s.unranked.remove(p)
			s.forgetPlayer(p)
		}
	}
}

// evictMoves drops the oldest moves until they fit Bounds.ReplayBytes, but passes over runs near the
// top of a table. Most runs are at the top of their own seed's table. So when it has passed over
// many in a row, it evicts a seed's table, whose runs then lose that protection.
func (s *Scores) evictMoves() {
	passedOver := 0
	for s.replayBytes > s.Bounds.ReplayBytes {
		oldest := s.replays.Front().Value.(*run)
		if !s.isInTop(oldest) {
			s.dropMoves(oldest)
			continue
		}
		s.replays.MoveToBack(oldest.inReplays)
		passedOver++
		if passedOver <= min(s.replays.Len(), 2*topReplays) {
			continue
		}

		if s.seedTables.count <= 1 {
			return
		}
		// The table's runs are looked at next, or more tables would go before they were reached.
		t := s.seedTables.next()
		for r := range t.rows.from(0) {
			if r.inReplays != nil {
				s.replays.MoveToFront(r.inReplays)
			}
		}
		s.evictSeedTable(t)
		passedOver = 0
	}
}

func (s *Scores) isInTop(r *run) bool {
	return slices.ContainsFunc(s.tablesShowing(r), func(t *table) bool { return t.rankOf(r) <= topReplays })
}

func (s *Scores) evictSeedTable(t *table) {
	s.seedTables.remove(t)
	delete(s.tables, t.key)

	for p := range t.best {
		for _, r := range p.runs {
			if r.countsOnSeed && r.seed == t.key.seed && r.rules == t.key.rules {
				s.snapshot.preserveRun(r)
				r.countsOnSeed = false
				r.isSeedRow = false
				s.queueRun(r, p.account.ID) // Otherwise a restart would bring part of the table back.
			}
		}
		s.pruneRuns(p)
		s.updateUnranked(p)
	}
}
