package scores

import "container/list"

type board struct {
	key  boardKey
	rows ranking[*run]
	best map[*player]*run
	age  *list.Element // in Scores.seedBoards, for a seed board
}

// boardKeys lists the boards that r counts for, the one to tell its player about first.
func (r *run) boardKeys() []boardKey {
	day, base := DayOf(r.began()), Board{Rules: r.rules.Value()}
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
			if s.boards[key] = b; key.seed != "" {
				b.age = s.seedBoards.PushBack(b)
			}
		}
		old := b.best[r.player]
		if old != nil && old.place().compare(r.place()) <= 0 {
			continue
		}
		if old != nil {
			b.rows.remove(old.place())
		}
		b.rows.add(r.place(), r)
		if b.best[r.player] = r; b.age != nil {
			s.seedBoards.MoveToBack(b.age)
			if r.seedRow = true; old == nil {
				s.seedRows++
			} else {
				old.seedRow = false
			}
		}
	}
}

// withdraw takes r off every board.
func (s *Scores) withdraw(r *run) {
	for _, b := range s.boardsShowing(r) {
		b.rows.remove(r.place())
		if delete(b.best, r.player); b.age == nil {
			continue
		}
		if s.seedRows--; len(b.best) == 0 {
			s.seedBoards.Remove(b.age)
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
