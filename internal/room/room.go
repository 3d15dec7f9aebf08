package room

import (
	"sync"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/scores"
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
func (k Kind) Shared() bool {
	return k == Friends || k == Quick
}

// Phase is where a room is in its cycle.
type Phase uint8

// The phases, in order. Solo and Daily rooms start at Racing.
const (
	Waiting Phase = iota
	Counting
	Racing
	Results
)

// Setup is what the host chooses.
type Setup struct {
	Rules games.Rules
	// Seed is empty for the server to pick. A cup plays its round k on Seed-k.
	Seed games.Seed
	// SeedHidden stands in for a Seed that someone else chose. Given to Configure, it keeps that seed.
	SeedHidden bool
	Plan       format.Plan
	// Pause is how long after a cup's round the next starts by itself. With 0 the host starts it.
	Pause time.Duration
	// Grace is how long the others get once a person has finished. With 0 it depends on the winner's time.
	Grace  time.Duration
	Public bool
	// Together makes the racers a team on one board. Its rounds are no part of the Plan, and bots sit them out.
	Together bool
	// OpenBoards lets watchers see boards that are Secret. Such rounds do not rank.
	OpenBoards bool
}

type room struct {
	lobby    *Lobby
	kind     Kind
	code     Code // set if the kind is Shared
	recorder recorder

	mu sync.Mutex // guards all the fields below

	// Who is here.
	members  []*member // those with a racer's seat, in order of arrival
	watchers []*member
	lastID   MemberID
	barred   map[owner]bool // removed by the host
	locked   bool           // against newcomers who want a seat
	chat     chat

	contestants   []*contestant
	chosenHost    *contestant // who opened the room, or was handed it
	standIn       *contestant // who was handed it while the chosen host was gone
	announcedHost *contestant // who the chat last said hosts, or else who opened the room

	// What is being played.
	setup   Setup
	secrecy secrecy
	ghost   *scores.Replay // set if the kind is Ghost
	phase   Phase
	round   *round // the current or the latest one; nil before the first
	sheet   scoreSheet
	dealing bool  // a board is being dealt, with the mutex released
	closed  error // why the room has closed, or nil

	// What is kept of the results.
	reported *report.Report // as of the latest round that has ended; nil before that
	opener   quota.Origin   // of the first racer

	// What happens without a key.
	timer      *time.Timer
	timerAt    time.Time // when the timer was last set to fire; zero once it has
	startsAt   time.Time // of a quick match that is gathering, or of a cup's next round
	tickAt     time.Time // when the moves of a large round are next shown
	holdEndsAt time.Time // no seat that is held for someone away is freed before this
	closesAt   time.Time // of a room that only holds a cup for those who have gone

	// What others have been shown.
	views      viewCache
	shownPhase Phase
	listing    *Listing // nil unless the room is in the public directory
}

func newRoom(l *Lobby, kind Kind, setup Setup) *room {
	r := &room{
		lobby:    l,
		kind:     kind,
		recorder: recorder{backlog: &l.backlog, log: l.log},
		barred:   map[owner]bool{},
		chat:     newChat(),
		setup:    setup,
		sheet:    newScoreSheet(setup.Plan),
	}
	r.timer = time.AfterFunc(soloLimit, r.onTimer) // setTimer brings it forward
	return r
}

// do takes the mutex, brings the room up to date with the clock, and runs change.
// Every change to a room goes through it. A closed room returns why it closed.
func (r *room) do(change func(now time.Time) error) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			logPanic(r.lobby.log, "room", cause)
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

// changed shows a change to everyone in the room, and to the lobby. A move uses
// showMove instead, which costs less.
func (r *room) changed() {
	r.views.dropAll()
	r.wakeAllBut(nil)

	// A new phase is shown at once, so that all racers see the board at the same moment.
	if r.phase != r.shownPhase {
		r.shownPhase = r.phase
		for _, m := range r.members {
			m.wakeNow()
		}
	}

	if !r.running() && !r.cupNeedsSeed() {
		r.secrecy.lift()
	}
	r.updateListing()
}

// wakeAllBut asks for redraws at the lobby's pace. Watchers get half as many as racers.
func (r *room) wakeAllBut(except *member) {
	gap := r.lobby.Gap()
	sharing := 0
	for _, m := range r.members {
		if m != except && m.wake(gap) {
			sharing++
		}
	}
	for _, m := range r.watchers {
		if m.wake(2 * gap) {
			sharing++
		}
	}
	r.lobby.Strain.CountShared(sharing)
}

// running reports whether a round is counting down or being raced.
func (r *room) running() bool {
	return r.phase == Counting || r.phase == Racing
}

// shutDown ends the round and closes the room. A round that this cuts short is not rated.
func (r *room) shutDown(now time.Time) {
	if r.phase == Racing {
		if !r.round.decided(now) {
			r.round.stakes.rated = false
		}
		r.endRound(now)
	}
	r.close(errShutdown)
}

// close must be safe on a room that a panic has left in any state.
func (r *room) close(why error) {
	if r.closed != nil {
		return
	}
	r.closed = why
	r.timer.Stop()
	r.stopHoldingCup()
	r.secrecy.lift()

	if r.round != nil {
		r.release(r.round, nil)
	}

	for _, m := range r.everyone() {
		r.unseat(m, why)
	}
	r.members = nil
	r.watchers = nil

	r.reportClosing(time.Now())
	r.unlist()
	r.lobby.removeRoom(r)
}
