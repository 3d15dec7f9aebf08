package scores

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Row is one player's or team's line on a leaderboard.
type Row struct {
	Rank int
	Name players.Name
	Own  bool
	// Team takes the place of Name and Player on a leaderboard of teams. Own is set for each member.
	Team Team
	// Player leads to the profile. It must never be shown: it holds a fingerprint, or a guest's ticket.
	Player keys.PlayerID `json:"-"`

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
func (s *Scores) Read(l Leaderboard, viewer keys.Player, skip, limit int) Page {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if l.Kind == Races {
		return s.readRaces(l.Rules.Game().Info().Name, viewer, skip, limit)
	}

	if l.SeedOf == 0 {
		return s.readTimes(l, viewer, skip, limit)
	}

	r := s.runs[l.SeedOf]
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

func (s *Scores) readRaces(game games.Name, viewer keys.Player, skip, limit int) Page {
	own := s.byID[viewer.ID]
	rowOf := func(p *player, rank int) Row {
		races := p.Races[game]
		return Row{
			Rank:       rank,
			Name:       p.account.ShownName(),
			Own:        p == own,
			Player:     p.account.ID,
			Played:     races.Played,
			Won:        races.Won,
			Rating:     races.shownRating(),
			RivalsToGo: races.rivalsToGo(),
		}
	}

	rows := s.ratings[game]
	page := readPage(rows, skip, limit, rowOf)
	if own != nil && own.Races[game].Played > 0 {
		page.Own = rowOf(own, rows.rank(own.Races[game].place()))
	}
	return page
}

func (s *Scores) readTimes(l Leaderboard, viewer keys.Player, skip, limit int) Page {
	today := DayOf(time.Now())
	game := l.Rules.Game().Info().Name
	firstOpen := today
	if l.Period == Yesterday || l.OnSeed() { // No other leaderboard has the runs of a past daily.
		firstOpen = s.firstOpenDay(game, today)
	}

	rowOf := func(r *run, rank int) Row {
		row := Row{
			Rank:     rank,
			Name:     r.player.account.ShownName(),
			Own:      r.isBy(viewer.ID),
			Team:     s.namesOn(r),
			Player:   r.player.account.ID,
			Time:     r.time(),
			Began:    r.began(),
			Speed:    r.speed(),
			NoReplay: s.whyNoReplay(r, viewer, firstOpen),
		}
		if row.NoReplay == nil {
			row.Replay = r.id
		}
		return row
	}

	var page Page
	if t := s.tables[l.key(today)]; t != nil {
		page = readPage(&t.rows, skip, limit, rowOf)
		if best := s.bestRowWith(viewer.ID, t); best != nil {
			page.Own = rowOf(best, t.rankOf(best))
		}
	}

	if l.Period == Yesterday && firstOpen == today {
		page.Seed = s.DailySeed(game, today-1)
	} else {
		page.Seed = l.Seed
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
