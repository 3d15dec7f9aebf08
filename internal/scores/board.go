package scores

import (
	"container/list"
	"time"
	"unique"

	"play.example/warren/games"
)

// Day counts UTC days from 1970.
type Day int32

// DayOf returns the UTC day of t.
func DayOf(t time.Time) Day { return Day(t.Unix() / (24 * 60 * 60)) }

// Start returns the day's first moment.
func (d Day) Start() time.Time { return time.Unix(int64(d)*24*60*60, 0).UTC() }

func (d Day) String() string { return d.Start().Format(time.DateOnly) }

func (d Day) monday() Day { return d - (d+3)%7 } // day 0 was a Thursday

// Kind says what a board counts.
type Kind uint8

// The kinds of board.
const (
	Times Kind = iota // first sights or, with a seed, every finish on that seed
	Daily
	Races
)

// Period is the stretch of time that a board covers.
type Period string

// The periods. First-sight boards have the first three, and dailies Today and Yesterday.
const (
	AllTime   Period = "all"
	Week      Period = "week"
	Today     Period = "today"
	Yesterday Period = "yesterday"
)

// Board names a leaderboard.
type Board struct {
	Kind   Kind
	Rules  games.Rules // for Daily and Races, any rules of the game
	Seed   games.Seed
	Period Period // empty for the first of Periods
}

// Name returns the board's name as the leaderboard command takes it.
func (b Board) Name() string {
	switch b.Kind {
	case Daily:
		return "daily/" + string(b.Rules.Game().Info().Name)
	case Races:
		return "races/" + string(b.Rules.Game().Info().Name)
	default:
		return b.Rules.Category().Name
	}
}

// Periods returns the periods that the board has.
func (b Board) Periods() []Period {
	switch {
	case b.Kind == Daily:
		return []Period{Today, Yesterday}
	case b.Kind == Times && b.Seed == "":
		return []Period{AllTime, Today, Week}
	}
	return []Period{AllTime}
}

// Boards lists every board that needs no seed.
func Boards(catalog games.Catalog) []Board {
	var boards []Board
	for _, g := range catalog {
		for _, choices := range g.Info().Ranked {
			if rules, err := g.Rules(choices); err == nil {
				boards = append(boards, Board{Rules: rules})
			}
		}
	}
	for _, kind := range []Kind{Daily, Races} {
		for _, g := range catalog {
			boards = append(boards, Board{Kind: kind, Rules: games.Shared(g)})
		}
	}
	return boards
}

// boardKey is a Board with its period fixed to a date, so a new day or week
// simply looks up a board that does not exist yet.
type boardKey struct {
	rules unique.Handle[games.Rules]
	seed  games.Seed
	daily bool
	first Day // of the period
	days  Day // 0 for all time
}

func (b Board) key(today Day) boardKey {
	k := boardKey{rules: unique.Make(b.Rules), seed: b.Seed, daily: b.Kind == Daily}
	switch {
	case b.Period == Yesterday:
		k.first, k.days = today-1, 1
	case b.Period == Today, k.daily:
		k.first, k.days = today, 1
	case b.Period == Week:
		k.first, k.days = today.monday(), 7
	}
	return k
}

// over reports whether nobody can ask for the board any more.
func (k boardKey) over(today Day) bool {
	if k.daily {
		today--
	}
	return k.days > 0 && k.first+k.days <= today
}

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
