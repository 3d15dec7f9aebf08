package scores

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
)

// Row is one player's or team's line on a leaderboard.
type Row struct {
	Rank int
	Name players.Name
	Own  bool
	// Team takes the place of Name and Player on a leaderboard of teams. Own is set for each member.
	Team   Team
	Player *players.Player

	Time     time.Duration
	Speed    float64 // in the leaderboard's SpeedUnit, or 0
	Began    time.Time
	Replay   RunID // 0 if the viewer has none to see
	NoReplay error // why Replay is 0

	// These are for a leaderboard of Races.
	Played int
	Won    int
	Rating int
	// RivalsToGo is how many more rivals the player must meet for the rating to be established.
	RivalsToGo int
}

// Provisional reports whether the row's rating rests on too few rivals to rank among the established ones.
func (r Row) Provisional() bool { return r.RivalsToGo > 0 }

// Page is a stretch of a leaderboard.
type Page struct {
	Rows  []Row
	Total int
	Own   Row        // the viewer's row, wherever it is; its Rank is 0 if there is none
	Seed  games.Seed // of a seed's leaderboard or a past daily, unless it is still hidden
}

// Read skips the given number of a leaderboard's rows, and returns up to limit of the rest.
// The viewer may be nil.
func (s *Scores) Read(l Leaderboard, viewer *players.Player, skip, limit int) Page {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if l.Kind == Races {
		return s.ratings.read(l.Rules.Game().Info().Name, viewer, skip, limit)
	}

	if l.SeedOf == 0 {
		return s.readTimes(l, viewer, skip, limit)
	}

	r := s.book.runs[l.SeedOf]
	if r == nil {
		return Page{}
	}
	l.Seed = r.seed
	page := s.readTimes(l, viewer, skip, limit)
	if r.veil.Hides() {
		page.conceal()
	}
	return page
}

// conceal takes away the seed and every replay, since an older run on that seed would show it too.
func (p *Page) conceal() {
	p.Seed = ""
	p.Own.Replay = 0
	p.Own.NoReplay = errStillRacing
	for i := range p.Rows {
		p.Rows[i].Replay = 0
		p.Rows[i].NoReplay = errStillRacing
	}
}

func (s *Scores) readTimes(l Leaderboard, viewer *players.Player, skip, limit int) Page {
	rowOf := func(r *run, rank int) Row {
		row := Row{
			Rank:     rank,
			Own:      r.isBy(viewer),
			Team:     r.team,
			Player:   r.holder.player,
			Time:     r.time(),
			Began:    r.began(),
			Speed:    r.speed(),
			NoReplay: s.whyNoReplay(r, viewer),
		}
		if row.Player != nil {
			row.Name = row.Player.Name()
		}
		if row.NoReplay == nil {
			row.Replay = r.ID
		}
		return row
	}

	var page Page
	if t := s.book.tables.of(l); t != nil {
		page = readPage(&t.rows, skip, limit, rowOf)
		if best := s.book.holders.bestRowWith(viewer, t); best != nil {
			page.Own = rowOf(best, t.rankOf(best))
		}
	}

	page.Seed = l.Seed
	game := l.Rules.Game().Info().Name
	if yesterday := today() - 1; l.Period == Yesterday && s.Dailies.Over(game, yesterday) {
		page.Seed = s.Dailies.Seed(game, yesterday)
	}
	return page
}

func readPage[T any](rows *ranking[T], skip, limit int, rowOf func(T, int) Row) Page {
	page := Page{Total: rows.len()}
	page.Rows = make([]Row, 0, min(limit, page.Total))
	for value := range rows.from(skip) {
		if len(page.Rows) == limit {
			break
		}
		page.Rows = append(page.Rows, rowOf(value, skip+len(page.Rows)+1))
	}
	return page
}
