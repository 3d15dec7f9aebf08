package room

import (
	"errors"
	"time"

	"play.example/warren/games"
)

// quickWait is how long a quick match gathers racers before it starts by itself.
const quickWait = 6 * time.Second

// errNotGathering sends a visitor on to a new quick match. No player sees it.
var errNotGathering = errors.New("that quick match takes no more racers")

// Quick joins the public race that is gathering, or opens one.
func (l *Lobby) Quick(v Visitor, game games.Game) (*Seat, error) {
	var refusedBy *room
	for {
		r := l.quickMatch(game, refusedBy)
		seat, err := r.enterQuickMatch(v)
		if !errors.Is(err, errNotGathering) && !errors.Is(err, errEmpty) {
			return seat, err
		}
		refusedBy = r
	}
}

// quickMatch returns the game's latest quick match. It opens a new one if there is
// none, or if the latest has just refused the visitor.
func (l *Lobby) quickMatch(game games.Game, refusedBy *room) *room {
	l.mu.Lock()
	defer l.mu.Unlock()

	name := game.Info().Name
	if latest, ok := l.latestQuick[name]; ok && latest != refusedBy {
		return latest
	}

	setup := Setup{Rules: games.Shared(game), Public: true}
	r := l.addSharedRoom(Quick, setup, l.unusedCode())
	l.latestQuick[name] = r
	return r
}

// enterQuickMatch admits the visitor if the match is still gathering. It takes the mutex itself.
func (r *room) enterQuickMatch(v Visitor) (seat *Seat, err error) {
	err = r.do(func(now time.Time) (err error) {
		if r.isNew() {
			r.startsAt = now.Add(quickWait)
		}
		isFirstRound := r.startsByItself() && r.round == nil
		if !isFirstRound || r.locked || r.full() || r.barred[ownerOf(v.Player)] {
			return errNotGathering
		}
		seat, err = r.admit(v, toRace)
		return err
	})
	return seat, err
}

// fillQuickMatch adds bots to a first round that has nobody to race against.
func (r *room) fillQuickMatch() {
	if r.kind != Quick || r.round != nil {
		return
	}
	for _, m := range r.members {
		if m != r.host() && !m.away() {
			return
		}
	}

	// Seats that are held for others may leave no room for all three.
	for _, skill := range []games.Skill{games.Easy, games.Easy, games.Steady} {
		if !r.full() {
			r.addBot(skill)
		}
	}
}
