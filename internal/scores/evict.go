package scores

import (
	"maps"
	"slices"

	"play.example/warren/games"
)

const (
	recentRuns = 10  // of each player are kept, ranked or not
	averageOf  = 5   // first sights are kept for each player and board
	topReplays = 100 // rows of each board always keep their moves
)

// prune forgets the player's runs that no board and no profile shows.
func (s *Scores) prune(p *player) {
	if len(p.runs) <= recentRuns {
		return
	}
	sights := map[games.Rules]int{}
	for i, r := range slices.Backward(p.runs) {
		if r.counts == FirstSight {
			sights[r.rules]++
			if sights[r.rules] <= averageOf {
				continue
			}
		}
		if i < len(p.runs)-recentRuns && !r.seedRow && len(s.boardsShowing(r)) == 0 {
			s.forget(r)
			p.runs[i] = nil
		}
	}
	p.runs = slices.DeleteFunc(p.runs, func(r *run) bool { return r == nil })
}

// forget drops a run that is on no board. The store follows at its next write;
// if that never comes, loading drops the run again.
func (s *Scores) forget(r *run) {
	s.dropMoves(r)
	delete(s.runs, r.id)
	s.store.deleteRun(r)
}

func (s *Scores) dropMoves(r *run) {
	if r.age == nil {
		return
	}
	s.snapshot.saveRun(r)
	s.replays.Remove(r.age)
	s.replayBytes -= len(r.moves)
	r.moves = nil
	r.age = nil
	s.store.deleteMoves(r)
}

// evict brings memory back within Bounds.
func (s *Scores) evict(today Day) {
	if s.swept != today {
		s.swept = today
		maps.DeleteFunc(s.boards, func(k boardKey, _ *board) bool { return k.over(today) })
		s.sweepAttempts(today)
	}
	for len(s.guests) > s.Bounds.Guests {
		s.forgetPlayer(s.guests[0])
		s.guests[0] = nil
		s.guests = s.guests[1:]
	}
	for s.seedBoards.count > s.Bounds.SeedBoards || s.seedBoards.rows > s.Bounds.SeedRows {
		s.evictSeedBoard(s.seedBoards.next())
	}
	s.evictMoves()
}

// evictMoves keeps to Bounds.ReplayBytes. Most runs lead the board of their own
// seed, so when the oldest moves are all protected, a seed board has to go first.
func (s *Scores) evictMoves() {
	protected := 0
	for s.replayBytes > s.Bounds.ReplayBytes {
		oldest := s.replays.Front()
		if r := oldest.Value.(*run); !s.inTop(r) {
			s.dropMoves(r)
			continue
		}
		s.replays.MoveToBack(oldest)
		protected++
		if protected <= min(s.replays.Len(), 2*topReplays) {
			continue
		}

		if s.seedBoards.count <= 1 {
			return
		}
		// Its runs are looked at next, or more boards would go before they were reached.
		b := s.seedBoards.next()
		for r := range b.rows.from(0) {
			if r.age != nil {
				s.replays.MoveToFront(r.age)
			}
		}
		s.evictSeedBoard(b)
		protected = 0
	}
}

func (s *Scores) inTop(r *run) bool {
	return slices.ContainsFunc(s.boardsShowing(r), func(b *board) bool { return b.rows.rank(r.place()) <= topReplays })
}

func (s *Scores) evictSeedBoard(b *board) {
	s.seedBoards.remove(b)
	delete(s.boards, b.key)
	for p := range b.best {
		for _, r := range p.runs {
			if r.onSeedBoard && r.seed == b.key.seed && r.rules == b.key.rules {
				s.snapshot.saveRun(r)
				r.onSeedBoard = false
				r.seedRow = false
				s.store.putRun(r, p.ID) // or a restart would bring part of the board back
			}
		}
		s.prune(p)
		s.reconsider(p)
	}
}
