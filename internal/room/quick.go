package room

import (
	"errors"
	"slices"
	"sync"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// quickMatches has each game's quick matches, the oldest first. It is safe for concurrent use.
type quickMatches struct {
	mu     sync.Mutex
	byGame lists.Index[games.Game, *room]
}

// Quick takes a seat in the game's quick match. Another is opened only if that is full.
func (l *Lobby) Quick(v Visitor, game games.Game) (*Seat, error) {
	if l.Control.draining.Load() {
		return nil, errShutdown
	}

	var tried []*room
	for {
		r := l.quickMatch(game, tried)
		seat, err := r.enter(v, toRace)
		_, isFull := errors.AsType[*NoSeatError](err)
		if !isFull && !errors.Is(err, errEmpty) && !errors.Is(err, errBroken) {
			return seat, err
		}
		tried = append(tried, r)
	}
}

// quickMatch returns one of the game's quick matches that has not been tried, or else opens one.
// One that people are playing in comes before one whose people are all idle or away.
func (l *Lobby) quickMatch(game games.Game, tried []*room) *room {
	company := l.Companies.List()
	l.quick.mu.Lock()
	defer l.quick.mu.Unlock()

	untried := lists.Where(l.quick.byGame[game], func(r *room) bool { return !slices.Contains(tried, r) })
	for _, r := range untried {
		if slices.ContainsFunc(company, func(c Company) bool { return c.code == r.code }) {
			return r
		}
	}
	if len(untried) > 0 {
		return untried[0]
	}

	r := l.openUnnamed(Quick, Setup{Rules: games.Shared(game), Public: true})
	l.quick.byGame.Add(game, r)
	return r
}

// remove does nothing for a room that is no quick match.
func (q *quickMatches) remove(r *room, game games.Game) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.byGame.Delete(game, r)
}
