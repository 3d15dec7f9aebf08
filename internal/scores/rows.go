package scores

type board struct {
	key     boardKey
	rows    ranking[*run]
	best    map[*player]*run
	changed uint64 // the seq of the latest run to take a row
}

// boardKeys lists the boards that r counts for, the one to tell its player about first.
func (r *run) boardKeys() []boardKey {
	day, base := DayOf(r.began()), Leaderboard{Rules: r.rules}
	keys := make([]boardKey, 0, 4)
	switch r.counts {
	case FirstSight:
		for _, base.Period = range base.Periods() {
			keys = append(keys, base.key(day))
		}
	case DailyAttempt:
		base.Kind = Daily
		keys = append(keys, base.key(day))
	case Nowhere, SeedOnly:
	}
	if r.onSeedBoard {
		keys = append(keys, boardKey{rules: r.rules, seed: r.seed})
	}
	return keys
}

// enter puts r on each of its boards where it is its player's best.
func (s *Scores) enter(r *run, today Day) {
	for _, key := range r.boardKeys() {
		if key.over(today) {
			continue
		}
		b := s.boards[key]
		if b == nil {
			b = &board{key: key, best: map[*player]*run{}}
			s.boards[key] = b
		}
		if old := b.best[r.player]; old == nil || r.place().compare(old.place()) < 0 {
			s.setRow(b, r)
		}
	}
}

// setRow makes r its player's row on b.
func (s *Scores) setRow(b *board, r *run) {
	s.seedBoards.remove(b)
	old := b.best[r.player]
	if old != nil {
		b.rows.remove(old.place())
	}
	b.rows.add(r.place(), r)
	b.best[r.player] = r
	b.changed = max(b.changed, r.seq)
	s.seedBoards.add(b)

	if b.key.seed != "" {
		r.seedRow = true
		if old != nil {
			old.seedRow = false
		}
	}
}

// withdraw takes r off every board.
func (s *Scores) withdraw(r *run) {
	for _, b := range s.boardsShowing(r) {
		s.seedBoards.remove(b)
		b.rows.remove(r.place())
		delete(b.best, r.player)
		s.seedBoards.add(b)

		if b.key.seed != "" && len(b.best) == 0 {
			delete(s.boards, b.key)
		}
	}
}

func (s *Scores) boardsShowing(r *run) []*board {
	var boards []*board
	for _, key := range r.boardKeys() {
		if b := s.boards[key]; b != nil && b.best[r.player] == r {
			boards = append(boards, b)
		}
	}
	return boards
}
