package room

import (
	"errors"
	"sync"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/due"
	"play.example/warren/internal/room/filing"
	"play.example/warren/internal/room/hosting"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/reception"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/room/round"
)

// room puts all that happens to its parts in one order, whether a seat or the clock causes it.
type room struct {
	lobby *Lobby
	kind  *Kind
	code  Code // set if the kind is Shared
	queue *filing.Queue

	mu sync.Mutex // guards all the fields below

	roster    *roster.Roster
	chat      *chat.Chat[*roster.Entrant]
	programme *programme.Programme
	planner   *programme.Planner
	audience  *audience
	desk      *reception.Desk
	vigil     *reception.Vigil
	chair     *hosting.Chair
	moderator hosting.Moderator
	starter   *hosting.Starter
	tenure    *filing.Tenure
	saver     *filing.Saver
	clerk     *clerk
	alarm     alarm

	replyTo    *players.Player // see Seat.OweReply
	isDeserted bool            // as the lobby was last told
	closed     error           // why the room has closed, or nil
}

// newRoom returns a room that nobody has entered. The code is empty unless its kind is Shared.
func newRoom(l *Lobby, kind *Kind, code Code, setup Setup, eventsBefore int) *room {
	r := &room{lobby: l, kind: kind, code: code, roster: roster.New(code), chat: chat.New[*roster.Entrant]()}
	dailies := l.archive.Scores.Dailies
	r.queue = &filing.Queue{Backlog: &l.Control.backlog, Log: l.log, InRoom: r.answer}
	r.audience = &audience{roster: r.roster}
	r.programme = programme.New(kind.Terms, setup, eventsBefore, dailies, r.roster, r.audience)
	r.planner = r.programme.Planner
	r.desk = reception.NewDesk(r.programme, r.chat, func(e *roster.Entrant) {
		l.Finder.set(r, e)
		r.audience.Changed()
	})
	r.vigil = reception.NewVigil(r.desk)
	r.chair = hosting.NewChair(r.programme)
	r.moderator = hosting.NewModerator(r.chair, r.desk)
	r.starter = hosting.NewStarter(r.programme, r.desk, r.audience.Changed)
	r.tenure = filing.NewTenure(l.archive, r.queue, r.roster, r.programme.Events.Current())
	r.saver = filing.NewSaver(r.tenure, r.programme)
	r.clerk = &clerk{dealer: l.Dealer, control: l.Control, scores: l.scores, dailies: dailies, queue: r.queue}
	r.alarm.timer = time.AfterFunc(round.LongLimit, r.onTimer) // settle brings it forward

	return r
}

// do takes the mutex, brings the room up to date with the clock, and runs change.
// Every change to an open room goes through it, but for its queue's answers. A closed room returns why it closed.
func (r *room) do(change func(now time.Time) error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer round.Recover(r.lobby.log, "room", func() {
		r.close(errBroken)
		err = errBroken
	})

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

// answer is the InRoom of the room's queue, for showing what the archive has said. It takes the mutex itself.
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
		r.alarm.ringsAt = time.Time{}
		startIsDue = r.starter.TakeStart(now)
	})

	if startIsDue {
		// If this fails, the host can still start the round, and is then told why not. A room that Rolls tries again.
		_ = r.start(occasion{rematch: NewSeed})
	}
}

// catchUp does everything that has become due by now.
func (r *room) catchUp(now time.Time) {
	r.programme.CatchUp(now)
	r.audience.tick(now)
	r.vigil.CatchUp(now)
	if due.By(r.chair.NextDue(), now) {
		r.audience.Changed()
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
	if r.audience.hasChanged {
		r.followChange(now)
	}
	if r.vigil.IsOver(now) {
		r.close(errEmpty)
		return
	}
	if due.By(r.saver.NextDue(), now) {
		r.saver.Save()
	}
	r.alarm.set(now, r.audience.tickAt, r.programme.NextDue(),
		r.vigil.NextDue(), r.chair.NextDue(), r.starter.NextDue(), r.saver.NextDue())
}

// followChange does what depends on who is here and on the phase. A move changes neither, and so never pays for it.
func (r *room) followChange(now time.Time) {
	r.starter.Follow(now, r.lobby.Control.draining.Load())
	r.audience.hasChanged = false
	r.chair.Announce(r.chat, now)
	r.programme.Secrecy.Unveil()
	r.saver.FollowChange(now)
	for _, forgotten := range r.roster.Review(r.desk.TraceOf) {
		r.lobby.Finder.remove(r, forgotten)
	}
	r.lobby.Public.update(r.code, r.publicListing())
	r.showCompany()
	r.vigil.Follow(now)
	r.followDesertion(now)
}

// shutDown closes the room because the server is stopping. A round that this cuts short never
// happened, and a hosted room stays in the store, to be opened again.
func (r *room) shutDown() {
	if r.programme.Running() {
		r.clerk.closeTry(r.clerk.dailies.Return)
		r.programme.CallOff()
	}
	if r.kind.Hosted {
		r.saver.Save()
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
	r.lobby.deserted.remove(r, r.saver.Opener)
	r.programme.Secrecy.Close()
	r.clerk.release()

	for _, e := range r.roster.All() {
		r.roster.Leave(e, why)
		r.lobby.Finder.remove(r, e)
	}
	if opensAgain := r.kind.Hosted && errors.Is(why, errShutdown); r.kind.Shared && !opensAgain {
		r.saver.Close()
	}
	r.lobby.Public.update(r.code, nil)
	r.showCompany()
	r.lobby.quick.remove(r, r.planner.Setup().Rules.Game())
	r.lobby.index.remove(r)
}
