package scores

import (
	"errors"
	"fmt"
	"math"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Row is one player's line on a board.
type Row struct {
	Rank int
	Name players.Name
	Own  bool

	Time     time.Duration
	Began    time.Time
	Replay   RunID // 0 if the viewer has none to see
	NoReplay error // and then why

	Played, Won, Rating int // on a Races board
}

// Page is a stretch of a board.
type Page struct {
	Rows  []Row
	Total int
	Own   Row        // the viewer's row, wherever it is; its Rank is 0 if there is none
	Seed  games.Seed // of a seed board or a past daily, unless it is still hidden
}

// Read returns up to limit rows of a board, without the first skip.
func (s *Scores) Read(b Leaderboard, viewer keys.Player, skip, limit int) Page {
	s.mu.RLock()
	defer s.mu.RUnlock()
	today, me, game := DayOf(time.Now()), s.players[viewer.ID], b.Rules.Game().Info().Name
	if b.Kind == Races {
		row := func(p *player, rank int) Row {
			f := p.Races[game]
			return Row{Rank: rank, Name: p.shownName(), Own: p == me, Played: f.Played, Won: f.Won, Rating: int(math.Round(f.Rating))}
		}
		page := readPage(s.races[game], skip, limit, row)
		if me != nil && me.Races[game].Played > 0 {
			page.Own = row(me, s.races[game].rank(me.Races[game].place()))
		}
		return page
	}

	if b.SeedOf != 0 {
		r := s.runs[b.SeedOf]
		if r == nil {
			return Page{}
		}
		b.Seed = r.seed
	}
	firstOpen := today
	if b.Period == Yesterday || b.OnSeed() { // no other board has a past daily's runs
		firstOpen = s.firstOpenDay(game, today)
	}
	row := func(r *run, rank int) Row {
		row := Row{Rank: rank, Name: r.player.shownName(), Own: r.player == me, Time: r.time(), Began: r.began()}
		row.NoReplay = s.closed(r, viewer, firstOpen)
		if row.NoReplay == nil {
			row.Replay = r.id
		}
		return row
	}
	var page Page
	if found := s.boards[b.key(today)]; found != nil {
		page = readPage(&found.rows, skip, limit, row)
		if own := found.best[me]; own != nil {
			page.Own = row(own, found.rows.rank(own.place()))
		}
	}
	if b.Period == Yesterday && firstOpen == today {
		page.Seed = s.DailySeed(game, today-1)
	} else if !s.live[b.Seed] {
		page.Seed = b.Seed
	}
	return page
}

func readPage[T any](rows *ranking[T], skip, limit int, row func(T, int) Row) Page {
	page := Page{Total: rows.len()}
	page.Rows = make([]Row, 0, min(limit, page.Total))
	for value := range rows.from(skip) {
		if len(page.Rows) == limit {
			break
		}
		page.Rows = append(page.Rows, row(value, skip+len(page.Rows)+1))
	}
	return page
}

// Replay is a recorded run.
type Replay struct {
	Name  players.Name
	Run   games.Run
	State games.State
	Time  time.Duration
	// Daily is the day of a daily, whose seed must not be shown until DailyOver.
	Daily Day
}

// Replay returns a run with its moves, or why the viewer cannot have it.
func (s *Scores) Replay(id RunID, viewer keys.Player) (Replay, error) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	r := s.runs[id]
	if r == nil {
		return Replay{}, fmt.Errorf("no replay %q: it may have been beaten or grown old. Find one with: leaderboard", id)
	}
	firstOpen := s.firstOpenDay(r.rules.Game().Info().Name, DayOf(time.Now()))
	if err := s.closed(r, viewer, firstOpen); err != nil {
		return Replay{}, err
	}
	moves, err := unpackMoves(r.moves)
	run := games.Run{Rules: r.played, Seed: r.seed, Mode: r.mode, Moves: moves}
	return Replay{r.player.shownName(), run, r.state, r.time(), r.daily}, err
}

var (
	errNoMoves     = errors.New("the moves of that run are no longer kept")
	errStillRacing = errors.New("that replay opens when its round is over for everyone")
	errDailyClosed = errors.New("today's replays open once you have played the daily, with a key")
	errDailyLate   = errors.New("yesterday's replays open when its last try has ended")
)

// closed says why the viewer cannot have r's replay. Dailies from firstOpen on are not over.
func (s *Scores) closed(r *run, viewer keys.Player, firstOpen Day) error {
	switch {
	case r.moves == nil:
		return errNoMoves
	case s.live[r.seed]:
		return errStillRacing
	case r.daily < firstOpen:
		return nil
	case s.played(attempt{key: viewer.Key, game: r.rules.Game().Info().Name, day: r.daily}):
		return nil
	case r.daily < DayOf(time.Now()):
		return errDailyLate
	}
	return errDailyClosed
}
