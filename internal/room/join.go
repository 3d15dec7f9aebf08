package room

import (
	"errors"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/scores"
)

// Solo starts a game for one. An empty seed lets the server pick.
func (l *Lobby) Solo(v Visitor, rules games.Rules, seed games.Seed) (*Seat, error) {
	r := l.openAlone(Solo, Setup{Rules: rules, Seed: seed})
	return r.enterAndStart(v)
}

// Daily starts today's board, which spends the player's attempt.
func (l *Lobby) Daily(v Visitor, game games.Game) (*Seat, error) {
	r := l.openAlone(Daily, Setup{Rules: games.Shared(game)})
	return r.enterAndStart(v)
}

// Ghost starts a race against a recorded run, on its board.
func (l *Lobby) Ghost(v Visitor, of scores.Replay) (*Seat, error) {
	if of.Run.Mode == games.Together {
		return nil, errTeamGhost
	}
	if of.State != games.Won {
		return nil, errNoGhost
	}

	r := l.openAlone(Ghost, Setup{Rules: of.Run.Rules})
	r.ghost = &of
	seat, err := r.enter(v, toRace)
	if err != nil {
		return nil, err
	}
	r.doIfOpen(func(time.Time) { l.places.set(r, r.roster.AddGhost(of.Player)) })
	return startOrLeave(seat)
}

func (l *Lobby) openAlone(kind *Kind, setup Setup) *room {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.addRoom(kind, setup)
}

// enterAndStart seats the visitor and starts a round. It takes the mutex itself.
func (r *room) enterAndStart(v Visitor) (*Seat, error) {
	seat, err := r.enter(v, toRace)
	if err != nil {
		return nil, err
	}
	return startOrLeave(seat)
}

func startOrLeave(seat *Seat) (*Seat, error) {
	if err := seat.Start(NewSeed); err != nil {
		seat.Leave()
		return nil, err
	}
	return seat, nil
}

// Open makes a private room, with the given name or else a code. If a room has
// that name already, it joins that one.
func (l *Lobby) Open(v Visitor, setup Setup, name Code) (*Seat, error) {
	if name != "" && !l.guesses.allows(v.Origin) {
		return nil, errGuessing
	}
	if !setup.Way.Traits().Suits(setup.Rules) {
		return nil, errNotShareable
	}

	// A room that is found can close before it is entered. Its name is then free.
	for {
		r := l.findOrOpen(v.Origin, name, setup)
		seat, err := r.enter(v, toRace)
		if !errors.Is(err, errEmpty) {
			return seat, err
		}
	}
}

func (l *Lobby) findOrOpen(from quota.Origin, name Code, setup Setup) *room {
	l.mu.Lock()
	defer l.mu.Unlock()

	if name == "" {
		return l.addSharedRoom(Friends, setup, l.unusedCode())
	}
	if r, ok := l.byCode[name.Folded()]; ok {
		return r
	}

	// Getting a new room shows that none had the name, so it counts as a guess.
	l.guesses.countMiss(from, name)
	return l.addSharedRoom(Friends, setup, name)
}

// Join takes a seat in a room. During a round, the seat is for the next one.
func (l *Lobby) Join(v Visitor, code Code) (*Seat, error) {
	return l.enterByCode(v, code, toRace)
}

// Watch enters a room without racing.
func (l *Lobby) Watch(v Visitor, code Code) (*Seat, error) {
	return l.enterByCode(v, code, toWatch)
}

func (l *Lobby) enterByCode(v Visitor, code Code, why purpose) (*Seat, error) {
	r := l.findRoom(code)
	isPublic := r != nil && l.public.has(r.code)

	// Past the limit a right code is refused too, since a different answer would show that it is right.
	if !isPublic && !l.guesses.allows(v.Origin) {
		return nil, errGuessing
	}
	if r == nil {
		l.guesses.countMiss(v.Origin, code)
		return nil, errNoRoom(code)
	}
	return r.enter(v, why)
}
