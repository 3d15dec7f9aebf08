// Package room holds the lobby, the rooms and the race clock. It knows nothing of
// terminals or SSH, and sees games only through the interfaces in package games.
//
// Invariants:
//   - A solo game is a room of one, so timing, results and reconnecting have one
//     code path.
//   - A room is a mutex and a timer. Under the mutex nothing waits: not for a
//     client, the disk or a board to be dealt. Rooms lock before the lobby.
//   - Whoever starts a round pays for its board and its bots. Bots take the mutex
//     for a slice of moves at a time, and rest while that address is in debt.
//   - Every round ends, and each person's run in it is recorded at most once:
//     always, if they finished.
//   - A snapshot never changes, and holds nothing that its viewer may not see yet.
//   - A panic closes one room, and a bot's ends only that bot's run.
package room

import (
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/scores"
)

// The limits of a room.
const (
	MaxRacers   = 16
	maxWatchers = 100
	// Countdown is how long the board stays hidden after a race is started.
	Countdown = 3 * time.Second

	holdSeat  = 60 * time.Second
	quickWait = 6 * time.Second
)

// Kind is what a room was opened for.
type Kind uint8

// The kinds of room. Only Friends and Quick rooms have a code.
const (
	Friends Kind = iota
	Quick
	Solo
	Daily
	Ghost
)

// Shared reports whether others can enter a room of this kind, by its code.
func (k Kind) Shared() bool { return k == Friends || k == Quick }

// Phase is where a room is in its cycle.
type Phase uint8

// The phases, in order. A room of one starts at Racing.
const (
	Waiting Phase = iota
	Counting
	Racing
	Results
)

// Setup is what the host chooses.
type Setup struct {
	Rules   games.Rules
	Seed    games.Seed // empty for the server to pick
	FirstTo int        // wins that take the series; 0 for no series
	Public  bool
	// OpenBoards lets watchers see boards that are Secret. Such rounds do not rank.
	OpenBoards bool
}

type room struct {
	lobby *Lobby
	code  Code
	kind  Kind
	ghost *scores.Replay

	mu        sync.Mutex
	setup     Setup
	phase     Phase
	members   []*member // those with a seat, in order of arrival
	watchers  []*member
	lastID    MemberID
	barred    map[string]bool
	chat      []Line
	chatting  *quota.Quota
	announced Phase
	wasPublic bool
	round     *round
	champion  *Member // of the series, who may have left since
	dealing   bool
	startsAt  time.Time // of a quick match that is gathering
	closed    error

	timer      *time.Timer
	alarm      time.Time
	snapshot   *Snapshot // nil when out of date
	shownRound Round
	listing    Listing
	outbox     []func() // calls to the leaderboard, in order
	recording  bool
}

// do runs f under the room's lock, on a room that has caught up with the clock.
func (r *room) do(f func(now time.Time) error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			r.lobby.logPanic("room", cause)
			r.close(errBroken)
			err = errBroken
		}
	}()
	if r.closed != nil {
		return r.closed
	}
	now := time.Now()
	if r.catchUp(now); r.closed != nil {
		return r.closed
	}
	err = f(now)
	r.settle(now)
	return err
}

func (l *Lobby) logPanic(where string, cause any) {
	l.log.Error("panic", "in", where, "cause", fmt.Sprint(cause), "stack", string(debug.Stack()))
}

func (r *room) tick() {
	var gathered bool
	_ = r.do(func(now time.Time) error {
		r.alarm = time.Time{}
		if gathered = !r.startsAt.IsZero() && !now.Before(r.startsAt); gathered {
			r.startsAt = time.Time{}
		}
		return nil
	})
	if gathered {
		_ = r.start(nil, NewSeed) // if it cannot, the host still can
	}
}

func (r *room) catchUp(now time.Time) {
	if r.phase == Counting && !now.Before(r.round.start) {
		r.phase = Racing
		r.changed()
	}
	if r.phase == Racing {
		r.advance(now)
	}
	expired := func(m *member) bool { return m.away() && !now.Before(m.heldUntil) }
	for i := slices.IndexFunc(r.members, expired); i >= 0; i = slices.IndexFunc(r.members, expired) {
		r.remove(r.members[i], errLeft, now)
	}
	r.settle(now)
}

// settle draws the consequences of a change, and sets the timer for the next.
func (r *room) settle(now time.Time) {
	if r.closed != nil {
		return
	}
	if r.phase == Racing && r.round.decided(now) {
		r.stopPeople(now)
		if r.playOut() {
			r.endRound(now, true)
		}
	}
	if r.lastID > 0 && r.host() == nil {
		r.close(errEmpty)
		return
	}
	next := r.startsAt
	sooner := func(t time.Time) {
		if next.IsZero() || !t.IsZero() && t.Before(next) {
			next = t
		}
	}
	for _, m := range r.members {
		sooner(m.heldUntil)
	}
	switch r.phase {
	case Counting:
		sooner(r.round.start)
	case Racing:
		sooner(r.round.start.Add(r.round.due()))
	case Waiting, Results:
	}
	if !next.IsZero() && (r.alarm.IsZero() || next.Before(r.alarm)) {
		r.alarm = next
		r.timer.Reset(next.Sub(now))
	}
}

// changed shows everyone a change, and keeps the lobby's list true. A new phase
// is shown at once, so that all see the board at the same moment.
func (r *room) changed() {
	if r.wake(nil); r.phase != r.announced {
		r.announced = r.phase
		for _, m := range r.members {
			m.wake(0)
		}
	}
	r.wasPublic = r.wasPublic || r.setup.Public
	var listing Listing
	if host := r.host(); r.setup.Public && r.closed == nil && host != nil {
		listing = Listing{r.code, host.Name, r.setup.Rules.Category(), len(r.members), r.running()}
	}
	if listing != r.listing {
		r.listing = listing
		r.lobby.list(r.code, listing)
	}
}

func (r *room) wake(except *member) {
	r.snapshot = nil
	r.wakeOthers(except)
}

func (r *room) wakeOthers(except *member) {
	gap := r.lobby.Gap()
	for _, m := range r.members {
		if m != except {
			m.wake(gap)
		}
	}
	for _, m := range r.watchers {
		m.wake(2 * gap)
	}
}

func (r *room) running() bool { return r.phase == Counting || r.phase == Racing }

// host is the person who has been here longest, unless they are away.
func (r *room) host() *member {
	var first *member
	for _, m := range r.members {
		if m.Role != Person {
			continue
		}
		if !m.away() {
			return m
		}
		if first == nil {
			first = m
		}
	}
	return first
}

// close must be safe on a room that a panic has left in any state.
func (r *room) close(why error) {
	if r.closed != nil {
		return
	}
	r.closed = why
	r.timer.Stop()
	if r.round != nil {
		r.release(r.round, nil)
	}
	for _, m := range slices.Concat(r.members, r.watchers) {
		r.unseat(m, why)
	}
	r.members, r.watchers = nil, nil
	r.lobby.forget(r)
}
