package scores

import (
	"errors"
	"fmt"
	"math"
	"time"

	"play.example/warren/games"
	"play.example/warren/keys"
)

// Row is one player's line on a board.
type Row struct {
	Rank  int
	Name  string
	Guest bool
	Own   bool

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
func (s *Scores) Read(b Board, viewer keys.Player, skip, limit int) Page {
	s.mu.RLock()
	defer s.mu.RUnlock()
	today, me, game := DayOf(time.Now()), s.players[viewer.ID], b.Rules.Game().Info().Name
	if b.Kind == Races {
		row := func(p *player, rank int) Row {
			f := p.Races[game]
			return Row{Rank: rank, Name: p.Name, Own: p == me, Played: f.Played, Won: f.Won, Rating: int(math.Round(f.Rating))}
		}
		page := readPage(s.races[game], skip, limit, row)
		if me != nil && me.Races[game].Played > 0 {
			page.Own = row(me, s.races[game].rank(me.Races[game].place()))
		}
		return page
	}
	row := func(r *run, rank int) Row {
		row := Row{Rank: rank, Name: r.player.Name, Guest: r.player.Key == "", Own: r.player == me, Time: r.time(), Began: r.began()}
		if row.NoReplay = s.closed(r, viewer, today); row.NoReplay == nil {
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
	if b.Period == Yesterday {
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
	Name  string
	Run   games.Run
	State games.State
	Time  time.Duration
	// Daily is the day of a daily, whose seed must not be shown until it is over.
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
	if err := s.closed(r, viewer, DayOf(time.Now())); err != nil {
		return Replay{}, err
	}
	moves, err := unpackMoves(r.moves)
	run := games.Run{Rules: r.rules.Value(), Seed: r.seed, Mode: r.mode, Moves: moves}
	return Replay{r.player.Name, run, r.state, r.time(), r.daily}, err
}

var (
	errNoMoves     = errors.New("the moves of that run are no longer kept")
	errStillRacing = errors.New("that replay opens when its round is over for everyone")
	errDailyClosed = errors.New("today's replays open once you have played the daily, with a key")
)

func (s *Scores) closed(r *run, viewer keys.Player, today Day) error {
	switch {
	case r.moves == nil:
		return errNoMoves
	case s.live[r.seed]:
		return errStillRacing
	case r.daily == today:
		// An attempt that is still running does not count: it could have a second terminal.
		if a := (attempt{viewer.Key, r.rules.Value().Game().Info().Name, today}); !s.spent(a) || s.attempting[a] {
			return errDailyClosed
		}
	}
	return nil
}
