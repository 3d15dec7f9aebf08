package room

import (
	"errors"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// Solo starts a game for one. An empty seed lets the server pick.
func (l *Lobby) Solo(v Visitor, rules games.Rules, seed games.Seed) (*Seat, error) {
	return l.alone(v, Solo, Setup{Rules: rules, Seed: seed}, nil)
}

// Daily starts today's board, which spends the player's attempt.
func (l *Lobby) Daily(v Visitor, game games.Game) (*Seat, error) {
	return l.alone(v, Daily, Setup{Rules: games.Shared(game)}, nil)
}

// Ghost starts a race against a recorded run, on its board.
func (l *Lobby) Ghost(v Visitor, of scores.Replay) (*Seat, error) {
	if of.State != games.Won {
		return nil, errNoGhost
	}
	return l.alone(v, Ghost, Setup{Rules: of.Run.Rules}, &of)
}

func (l *Lobby) alone(v Visitor, kind Kind, setup Setup, ghost *scores.Replay) (*Seat, error) {
	l.mu.Lock()
	r := l.add(kind, "", setup)
	l.mu.Unlock()
	var seat *Seat
	err := r.do(func(time.Time) (err error) {
		if seat, err = r.admit(v, false); err == nil && ghost != nil {
			r.lastID++
			r.ghost = ghost
			r.seatMember(&member{Member: Member{ID: r.lastID, Name: ghost.Name, Role: GhostRacer}, room: r})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := seat.Start(NewSeed); err != nil {
		seat.Leave()
		return nil, err
	}
	return seat, nil
}

// Open makes a private room, with the given name or else a code. If a room has
// that name already, it joins that one.
func (l *Lobby) Open(v Visitor, rules games.Rules, seed games.Seed, name Code) (*Seat, error) {
	if name != "" && !l.guesses.allow(v.Origin) {
		return nil, errGuessing
	}
	for {
		l.mu.Lock()
		r := l.byCode[name.Folded()]
		if r == nil {
			r = l.add(Friends, name, Setup{Rules: rules, Seed: seed})
			if name != "" {
				l.guesses.miss(v.Origin, name) // it has shown that no such room existed
			}
		}
		l.mu.Unlock()
		if seat, err := r.enter(v, false); !errors.Is(err, errEmpty) {
			return seat, err
		}
	}
}

// Join takes a seat in a room. During a round, the seat is for the next one.
func (l *Lobby) Join(v Visitor, code Code) (*Seat, error) { return l.visit(v, code, false) }

// Watch enters a room without racing.
func (l *Lobby) Watch(v Visitor, code Code) (*Seat, error) { return l.visit(v, code, true) }

func (l *Lobby) visit(v Visitor, code Code, watch bool) (*Seat, error) {
	l.mu.Lock()
	r := l.byCode[code.Folded()]
	public := r != nil && l.listings[r.code] != Listing{}
	l.mu.Unlock()
	// A right guess is refused like a wrong one, or the limit would hide nothing.
	if !public && !l.guesses.allow(v.Origin) {
		return nil, errGuessing
	}
	if r == nil {
		l.guesses.miss(v.Origin, code)
		return nil, errNoRoom(code)
	}
	return r.enter(v, watch)
}

var errGathered = errors.New("that quick match has started")

// Quick joins the public race that is gathering, or opens one.
func (l *Lobby) Quick(v Visitor, game games.Game) (seat *Seat, err error) {
	name := game.Info().Name
	var tried *room
	for {
		l.mu.Lock()
		r := l.quick[name]
		if r == nil || r == tried {
			r = l.add(Quick, "", Setup{Rules: games.Shared(game), Public: true})
			l.quick[name] = r
		}
		l.mu.Unlock()
		err = r.do(func(now time.Time) (err error) {
			if r.lastID == 0 {
				r.startsAt = now.Add(quickWait)
			}
			if r.startsAt.IsZero() || len(r.members) >= MaxRacers || r.barred[owner(v.Player)] {
				return errGathered
			}
			seat, err = r.admit(v, false)
			return err
		})
		if tried = r; !errors.Is(err, errGathered) && !errors.Is(err, errEmpty) {
			return seat, err
		}
	}
}

// Held is a seat that a returning player already has.
type Held struct {
	// Away is false if the seat's old connection still looks alive.
	Away     bool
	Code     Code
	Category games.Category

	member *member
}

// Held finds the seat that a player who has just connected may want back: any
// of theirs if they gave no command, and otherwise the one that came by the same
// command or is in the room that the command names.
func (l *Lobby) Held(v Visitor, named Code) (held Held, found bool) {
	l.mu.Lock()
	members := slices.Clone(l.members[owner(v.Player)])
	l.mu.Unlock()
	for _, m := range slices.Backward(members) {
		r := m.room
		_ = r.do(func(time.Time) error { // a room that has closed holds nothing
			there := named != "" && named.Folded() == r.code.Folded()
			switch {
			case v.Player.Guest() || m.visitor.Player.ID != v.Player.ID || !slices.Contains(r.members, m):
			case v.Via != "" && v.Via != m.visitor.Via && !there:
			case r.code == "" && !r.running():
			case there && r.phase == Waiting && !m.away(): // that is how a second seat is taken
			case !found || m.away() && !held.Away:
				held, found = Held{m.away(), r.code, r.setup.Rules.Category(), m}, true
			}
			return nil
		})
	}
	return held, found
}

// Resume puts the visitor in a held seat, and the old connection out of it.
func (l *Lobby) Resume(v Visitor, held Held) (seat *Seat, err error) {
	m, r := held.member, held.member.room
	err = r.do(func(time.Time) error {
		if !slices.Contains(r.members, m) {
			return errSeatGone
		}
		m.evict(errTakenOver)
		seat = &Seat{member: m, box: v.Box}
		m.seat = seat
		m.heldUntil = time.Time{}
		// The new connection pays from here on.
		m.visitor.Origin = v.Origin
		m.visitor.Budget = v.Budget
		r.changed()
		return nil
	})
	return seat, err
}
