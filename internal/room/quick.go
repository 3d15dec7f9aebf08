package room

import (
	"errors"
	"slices"
	"sync"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/roster"
)

// errNotGathering sends a visitor on to a new quick match. No player sees it.
var errNotGathering = errors.New("that quick match takes no more racers")

// quickMatches has each game's latest quick match, which may have started or closed.
type quickMatches struct {
	mu     sync.Mutex
	latest map[games.Name]*room
}

// Quick joins the public race that is gathering, or opens one.
func (l *Lobby) Quick(v Visitor, game games.Game) (*Seat, error) {
	var refusedBy *room
	for {
		r := l.quickMatch(game, refusedBy)
		seat, err := r.enter(v, toGather)
		if !errors.Is(err, errNotGathering) && !errors.Is(err, errEmpty) && !errors.Is(err, errBroken) {
			return seat, err
		}
		refusedBy = r
	}
}

// quickMatch returns the game's latest quick match. It opens a new one if there is
// none, or if the latest has just refused the visitor.
func (l *Lobby) quickMatch(game games.Game, refusedBy *room) *room {
	l.quick.mu.Lock()
	defer l.quick.mu.Unlock()

	name := game.Info().Name
	if latest, ok := l.quick.latest[name]; ok && latest != refusedBy {
		return latest
	}

	setup := Setup{Rules: games.Shared(game), Public: true}
	r := l.openUnnamed(Quick, setup)
	l.quick.latest[name] = r
	return r
}

// isGathering reports whether a quick match still takes a visitor. Its first visitor sets when it starts.
func (r *room) isGathering(v Visitor, now time.Time) bool {
	if r.roster.IsNew() {
		r.alarm.startsAt = now.Add(r.kind.gathers)
	}
	isFirstRound := !r.alarm.startsAt.IsZero() && r.programme.Round() == nil
	isShut := r.roster.Door.Locked || r.roster.IsFull(r.programme.Seats()) || r.roster.Door.Bars(v.Player)
	return isFirstRound && !isShut
}

// fillWithBots adds bots to the first round of a room that gathers, if that has nobody to race against.
func (r *room) fillWithBots() {
	isRival := func(e *roster.Entrant) bool { return e != r.hosts.Current() && e.Here() }
	if r.kind.gathers == 0 || r.programme.Round() != nil || slices.ContainsFunc(r.roster.Racers(), isRival) {
		return
	}
	for _, skill := range []games.Skill{games.Easy, games.Easy, games.Steady} {
		// Seats that are held for others may leave no room for all three.
		_ = r.roster.AddBot(skill, r.programme.Seats())
	}
}
