package room

import (
	"sync"
	"time"

	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/event"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// Phase is where a room is in its cycle.
type Phase uint8

// The phases, in order. A room with no countdown starts at Racing.
const (
	Waiting Phase = iota
	Counting
	Racing
	Results
)

// room takes its parts through the phases.
type room struct {
	lobby *Lobby
	kind  *Kind
	code  Code           // set if the kind is Shared
	ghost *scores.Replay // the run that is raced, in a room of that kind
	clerk *clerk

	mu sync.Mutex // guards all the fields below

	roster   *roster.Roster
	chat     *chat.Chat[*roster.Entrant]
	sheet    *event.Sheet
	round    *round.Round // the current or the latest one; nil before the first
	audience *audience
	secrecy  secrecy
	alarm    alarm

	setup    Setup
	phase    Phase
	dealing  bool  // a board is being dealt, with the mutex released
	holdsCup bool  // it is deserted, and counts among the lobby's held cups
	closed   error // why the room has closed, or nil

	// announcedHost is who the chat last said hosts, or else who opened the room.
	announcedHost *roster.Entrant
}

func newRoom(l *Lobby, kind *Kind, setup Setup) *room {
	r := &room{
		lobby:  l,
		kind:   kind,
		roster: new(roster.Roster),
		chat:   chat.New[*roster.Entrant](),
		sheet:  event.New(setup.Plan),
		setup:  setup,
	}
	r.clerk = newClerk(l, r.answer)
	r.audience = &audience{roster: r.roster, strain: l.Strain}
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

// running reports whether a round is counting down or being raced.
func (r *room) running() bool { return r.phase == Counting || r.phase == Racing }

// isTeamPlaying reports whether the round that is running is a team's.
func (r *room) isTeamPlaying() bool { return r.running() && r.round.Plan().Way.Traits().Teamwork }

// isRacing reports whether an entrant has a run that is about to start or under way.
func (r *room) isRacing(e *roster.Entrant) bool {
	if !r.running() {
		return false
	}
	_, isRunning := r.round.Runner(e)
	return isRunning
}

func (r *room) seats() roster.Seats { return r.setup.seatsIn(r.kind) }

// setPhase shows the new phase at once, so that all racers see the board at the same moment.
func (r *room) setPhase(phase Phase) {
	r.phase = phase
	r.audience.Changed()
	for _, e := range r.roster.Racers() {
		e.Wake(0)
	}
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
	if r.phase == Counting && !now.Before(r.round.Start()) {
		r.round.Begin()
		r.setPhase(Racing)
	}
	if r.phase == Racing {
		r.round.Advance(now)
	}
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

	if r.running() {
		r.settleRound(now)
	}
	if r.audience.takeChange() {
		r.followChange(now)
	}
	if isDue(r.alarm.closesAt, now) {
		r.close(errEmpty)
		return
	}

	next := r.audience.tickAt
	if r.phase == Counting {
		next = earlier(next, r.round.Start())
	}
	if r.phase == Racing {
		next = earlier(next, r.round.NextDue())
	}
	r.alarm.set(next, now)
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

	if !r.running() && !r.cupNeedsSeed() {
		r.secrecy.lift()
	}
	for _, e := range r.roster.Forget(r.needs) {
		r.lobby.places.remove(r, e)
	}
	r.lobby.public.update(r.code, r.listing())

	if r.roster.IsNew() || host != nil {
		r.stopHoldingCup()
	} else if r.alarm.closesAt.IsZero() {
		r.alarm.closesAt = now.Add(r.holdCup())
	}
}

// needs reports whether someone who has gone has a row, a run or a line that is still shown.
func (r *room) needs(e *roster.Entrant) bool {
	return r.sheet.Has(e) || r.round != nil && r.round.Has(e) || r.chat.Mentions(e)
}

// shutDown ends the round and closes the room. A round that this cuts short is not rated.
func (r *room) shutDown(now time.Time) {
	if r.phase == Racing {
		r.round.CutShort(now)
		r.endRound(TimedOut, now)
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
	r.stopHoldingCup()
	r.secrecy.lift()
	r.clerk.release(r.round)

	for _, e := range r.roster.All() {
		r.roster.Leave(e, why)
		r.lobby.places.remove(r, e)
	}
	r.reportClosing()
	r.lobby.public.update(r.code, nil)
	r.lobby.removeRoom(r)
}
