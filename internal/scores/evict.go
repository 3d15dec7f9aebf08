package scores

import (
	"maps"
	"slices"
	"unique"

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
	sights := map[unique.Handle[games.Rules]]int{}
	for i, r := range slices.Backward(p.runs) {
		if r.counts == FirstSight {
			if sights[r.rules]++; sights[r.rules] <= averageOf {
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
	if r.age != nil {
		s.replays.Remove(r.age)
		s.replayBytes -= len(r.moves)
		r.moves, r.age = nil, nil
		s.store.deleteMoves(r)
	}
}

// evict brings memory back within Bounds.
func (s *Scores) evict(today Day) {
	if s.swept != today {
		s.swept = today
		maps.DeleteFunc(s.boards, func(k boardKey, _ *board) bool { return k.over(today) })
		s.sweepAttempts(today)
	}
	for ; len(s.guests) > s.Bounds.Guests; s.guests = s.guests[1:] {
		guest := s.guests[0]
		for _, r := range guest.runs {
			s.withdraw(r)
			s.forget(r)
		}
		s.guests[0] = nil
		delete(s.players, guest.ID)
		s.store.deleteCard(guest.ID)
	}
	for s.seedBoards.Len() > s.Bounds.SeedBoards || s.seedRows > s.Bounds.SeedRows {
		s.evictSeedBoard()
	}
	// Most runs lead the board of their own seed, so when the oldest moves are all
	// protected, an old seed board has to go before any of them can.
	for protected := 0; s.replayBytes > s.Bounds.ReplayBytes; {
		oldest := s.replays.Front()
		if r := oldest.Value.(*run); !s.inTop(r) {
			s.dropMoves(r)
			continue
		}
		s.replays.MoveToBack(oldest)
		if protected++; protected > min(s.replays.Len(), 2*topReplays) {
			if protected = 0; s.seedBoards.Len() <= 1 {
				return
			}
			s.evictSeedBoard()
		}
	}
}

func (s *Scores) inTop(r *run) bool {
	return slices.ContainsFunc(s.boardsShowing(r), func(b *board) bool { return b.rows.rank(r.place()) <= topReplays })
}

func (s *Scores) evictSeedBoard() {
	b := s.seedBoards.Remove(s.seedBoards.Front()).(*board)
	delete(s.boards, b.key)
	s.seedRows -= len(b.best)
	for p := range b.best {
		for _, r := range p.runs {
			if r.onSeedBoard && r.seed == b.key.seed && r.rules == b.key.rules {
				r.onSeedBoard, r.seedRow = false, false
				s.store.putRun(r, p.ID) // or a restart would bring part of the board back
			}
		}
		s.prune(p)
	}
}
