package room

import (
	"sync"
	"time"

	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// room puts all that happens to its parts in one order, whether a seat or the clock causes it.
type room struct {
	lobby *Lobby
	kind  *Kind
	code  Code // set if the kind is Shared

	mu sync.Mutex // guards all the fields below

	roster    *roster.Roster
	chat      *chat.Chat[*roster.Entrant]
	programme *programme.Programme
	audience  *audience
	clerk     *clerk
	alarm     alarm
	cupHold   cupHold

	dealing bool  // a board is being dealt, with the mutex released
	closed  error // why the room has closed, or nil

	// announcedHost is who the chat last said hosts, or else who opened the room.
	announcedHost *roster.Entrant
}

// newRoom returns a room that nobody has entered. The ghost is nil unless that is its kind.
func newRoom(l *Lobby, kind *Kind, setup Setup, ghost *scores.Replay) *room {
	r := &room{
		lobby:   l,
		kind:    kind,
		roster:  new(roster.Roster),
		chat:    chat.New[*roster.Entrant](),
		cupHold: cupHold{count: &l.heldCups},
	}
	r.audience = &audience{roster: r.roster, strain: l.Strain}
	r.programme = programme.New(kind.terms(ghost), setup, l.dailies, r.roster, r.audience)
	r.clerk = newClerk(l, r.answer)
	r.alarm.timer = time.AfterFunc(round.LongLimit, r.onTimer) // settle brings it forward
	return r
}

// do takes the mutex, brings the room up to date with the clock, and runs change.
// Every change to an open room goes through it. A closed room returns why it closed.
func (r *room) do(change func(now time.Time) error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			round.LogPanic(r.lobby.log, "room", cause)
			r.close(errBroken)
			err = errBroken
		}
	}()

	if r.closed != nil {
		return r.closed
	}
	now := time.Now()
	r.catchUp(now)
	if r.closed != nil {
		return r.closed
	}

	err = change(now)
	r.settle(now)
	return err
}

// doIfOpen is do for a change that cannot fail, and that a closed room has no need of.
func (r *room) doIfOpen(change func(now time.Time)) {
	_ = r.do(func(now time.Time) error {
		change(now)
		return nil
	})
}

// answer lets the clerk at a round, even if the room has closed, and shows what it did. It takes the mutex itself.
func (r *room) answer(do func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	do()
	r.audience.Changed()
}

// onTimer runs when the room's timer fires. It takes the mutex itself.
func (r *room) onTimer() {
	var startIsDue bool
	r.doIfOpen(func(now time.Time) {
		startIsDue = r.alarm.ring(now)
		if startIsDue {
			r.audience.Changed()
		}
	})

	if startIsDue {
		// If this fails, the host can still start the round, and is then told why not.
		_ = r.start(NewSeed, r.checkCanStart)
	}
}

// catchUp does everything that has become due by now.
func (r *room) catchUp(now time.Time) {
	r.programme.CatchUp(now)
	r.audience.tick(now)
	if isDue(r.alarm.holdEndsAt, now) {
		for _, e := range r.roster.Expired(now) {
			r.dismiss(e, errLeft, now)
		}
		r.alarm.holdEndsAt = r.roster.NextExpiry()
	}
	r.settle(now)
}

// settle runs after every change. It ends a round that is decided, closes a room that
// has no people left, and sets the timer.
func (r *room) settle(now time.Time) {
	if r.closed != nil {
		return
	}

	if r.programme.Running() {
		r.settleRound(now)
	}
	if r.audience.takeChange() {
		r.followChange(now)
	}
	if isDue(r.alarm.closesAt, now) {
		r.close(errEmpty)
		return
	}
	r.alarm.set(earlier(r.audience.tickAt, r.programme.NextDue()), now)
}

// followChange does what depends on who is here and on the phase. A move changes neither, and so never pays for it.
func (r *room) followChange(now time.Time) {
	host := r.roster.Host()
	if r.kind.Hosted && host != nil && host.Here() && host != r.announcedHost {
		// Without this, someone who stands in for a host would not know why Enter is now theirs.
		if r.announcedHost != nil {
			r.chat.Note(host, chat.NowHosts)
		}
		r.announcedHost = host
	}

	r.programme.Unveil()
	for _, forgotten := range r.roster.Review(r.traceOf) {
		r.lobby.places.remove(r, forgotten)
	}
	r.lobby.public.update(r.code, r.listing())

	if r.roster.IsNew() || host != nil {
		r.cupHold.release()
		r.alarm.closesAt = time.Time{}
	} else if r.alarm.closesAt.IsZero() {
		r.alarm.closesAt = now
		if r.programme.IsCupUnderWay() && r.cupHold.take() {
			r.alarm.closesAt = now.Add(cupHoldTime)
		}
	}
}

// traceOf returns the most that someone who has gone has left behind.
func (r *room) traceOf(e *roster.Entrant) roster.Trace {
	trace := r.programme.TraceOf(e)
	if trace == roster.NoTrace && r.chat.Mentions(e) {
		return roster.Mention
	}
	return trace
}

// shutDown ends the round and closes the room. A round that this cuts short is not rated.
func (r *room) shutDown(now time.Time) {
	if r.programme.Phase() == Racing {
		rd := r.programme.Round()
		rd.Unrate(now)
		r.programme.End(TimedOut, now)
		r.followRound(rd, now)
	}
	r.close(errShutdown)
}

// close must be safe on a room that a panic has left in any state.
func (r *room) close(why error) {
	if r.closed != nil {
		return
	}
	r.closed = why
	r.alarm.timer.Stop()
	r.cupHold.release()
	r.programme.Close()
	r.clerk.release()

	for _, e := range r.roster.All() {
		r.roster.Leave(e, why)
		r.lobby.places.remove(r, e)
	}
	r.reportClosing()
	r.lobby.public.update(r.code, nil)
	r.lobby.removeRoom(r)
}
