package room

import (
	"errors"
	"fmt"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/scores"
)

// Solo starts a game for one. An empty seed lets the server pick.
func (l *Lobby) Solo(v Visitor, rules games.Rules, seed games.Seed) (*Seat, error) {
	return l.playAlone(v, Solo, Setup{Rules: rules, Seed: seed, Chooser: v.Player}, nil)
}

// Daily starts today's board, which spends the player's attempt.
func (l *Lobby) Daily(v Visitor, game games.Game) (*Seat, error) {
	return l.playAlone(v, Daily, Setup{Rules: games.Shared(game)}, nil)
}

// Ghost starts a race against a recorded run, on its board.
func (l *Lobby) Ghost(v Visitor, of scores.Replay) (*Seat, error) {
	if of.Run.Mode == games.Together {
		return nil, errTeamGhost
	}
	if of.State != games.Won {
		return nil, errNoGhost
	}
	return l.playAlone(v, Ghost, Setup{Rules: of.Run.Rules}, &of)
}

// playAlone opens a room that nobody else can enter, and starts its first round. The ghost may be nil.
func (l *Lobby) playAlone(v Visitor, kind *Kind, setup Setup, ghost *scores.Replay) (*Seat, error) {
	r := newRoom(l, kind, "", setup, 0)
	r.planner.Ghost = ghost
	l.index.add(r)

	seat, err := r.enter(v, toRace)
	if err != nil {
		return nil, err
	}
	if ghost != nil {
		r.doIfOpen(func(time.Time) { l.Finder.set(r, r.roster.AddGhost(ghost.Player)) })
	}

	if err := seat.Host.Start(NewSeed); err != nil {
		seat.Leave()
		return nil, err
	}
	return seat, nil
}

// Open makes a private room, with the given name or else a code. If a room has
// that name already, it joins that one. A kept room opens with its own options.
func (l *Lobby) Open(v Visitor, setup Setup, name Code) (*Seat, error) {
	if name != "" && !l.guesses.allows(v.Origin) {
		return nil, ErrGuessing
	}
	if err := setup.Check(); err != nil {
		return nil, err
	}
	setup.Chooser = v.Player

	// A room that is found can close before it is entered. Its name is then free.
	for {
		r := l.findOrOpen(v.Origin, name, setup)
		seat, err := r.enter(v, toRace)
		if !errors.Is(err, errEmpty) {
			return seat, err
		}
	}
}

// OpenNew is Open for a name that no room has yet, open or kept.
func (l *Lobby) OpenNew(v Visitor, setup Setup, name Code) (*Seat, error) {
	if !l.guesses.allows(v.Origin) {
		return nil, ErrGuessing
	}
	if _, isKept := l.archive.Leases.Find(string(name)); isKept || l.index.find(name) != nil {
		return nil, fmt.Errorf("there is a room %s already: choose another name", name)
	}
	return l.Open(v, setup, name)
}

func (l *Lobby) findOrOpen(from limits.Origin, name Code, setup Setup) *room {
	if name == "" {
		return l.openUnnamed(Friends, setup)
	}
	if r := l.findOrOpenKept(name); r != nil {
		return r
	}

	// Getting a new room shows that none had the name, so it counts as a guess.
	l.guesses.countMiss(from, name)
	return l.index.findOrAdd(name, func() *room { return l.newSharedRoom(Friends, name, setup) })
}

// findOrOpenKept returns the room with a code if it is open or kept, or else nil.
func (l *Lobby) findOrOpenKept(code Code) *room {
	if r := l.index.find(code); r != nil {
		return r
	}
	l.index.awaitResults(code) // A room that has just closed may have changed the options.
	held, isKept := l.archive.Leases.Find(string(code))
	if !isKept {
		return nil
	}

	setup, err := programme.SetupOf(held.Options, l.archive.Scores.Games)
	if err != nil { // This server lacks its game, or its kind of round.
		setup = Setup{Rules: games.Default(l.archive.Scores.Games[0])}
	}
	return l.index.findOrAdd(code, func() *room { return l.newSharedRoom(Friends, Code(held.Room), setup) })
}

// Join takes a seat in a room. During a round, the seat is for the next one.
func (l *Lobby) Join(v Visitor, code Code) (*Seat, error) {
	return l.enterByCode(v, code, toRace)
}

// Watch enters a room without racing.
func (l *Lobby) Watch(v Visitor, code Code) (*Seat, error) {
	return l.enterByCode(v, code, toWatch)
}

// SeatProgram gives a program a seat in a room that allows them, or its old one back.
// During a round, a new seat is for the next one.
func (l *Lobby) SeatProgram(v Visitor, code Code) (*Seat, error) {
	return l.enterByCode(v, code, toRaceAsProgram)
}

func (l *Lobby) enterByCode(v Visitor, code Code, why purpose) (*Seat, error) {
	// Past the limit a right code is refused too, since a different answer would show that it is right.
	if r := l.index.find(code); (r == nil || !r.kind.Rolls && !l.Public.has(r.code)) && !l.guesses.allows(v.Origin) {
		return nil, ErrGuessing
	}

	// A room that is found can close before it is entered.
	for {
		r := l.findOrOpenKept(code)
		if r == nil {
			l.guesses.countMiss(v.Origin, code)
			return nil, &MissingError{Code: code}
		}
		if seat, err := r.enter(v, why); !errors.Is(err, errEmpty) {
			return seat, err
		}
	}
}
