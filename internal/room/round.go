package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

const (
	raceLimit = time.Hour
	soloLimit = 4 * time.Hour
	// After the first person finishes, the others get twice that time, and at least this.
	minGrace = time.Minute
	maxMoves = 50_000
	// playOutMoves bounds the work of finishing the bots' runs once no person is racing.
	playOutMoves = 5_000
)

// Outcome is how a racer's round stands.
type Outcome uint8

// The outcomes.
const (
	OnCourse Outcome = iota
	Finished
	Lost
	TimedOut
	GaveUp
	Left
)

type round struct {
	rules  games.Rules
	seed   games.Seed
	board  games.Board
	first  games.Play // where everyone starts
	mode   games.Mode
	picked bool       // by the server, so the seed is hidden until the end
	daily  scores.Day // the seed is hidden until that day's end
	open   bool       // a Secret board is shown to watchers
	rated  bool
	counts scores.Counts
	why    string

	start    time.Time
	deadline time.Duration
	closing  bool // someone has finished, and the deadline is the grace
	released bool
	unsaved  bool
	entries  []*entry
}

// entry is one racer's run in a round. It outlasts a member who leaves.
type entry struct {
	member  *member
	play    games.Play
	status  games.Status
	moves   []games.TimedMove
	outcome Outcome
	time    time.Duration

	bot     games.Bot
	next    games.TimedMove
	planned bool

	verdict *scores.Verdict
	rating  scores.Rating
}

// clock is in whole milliseconds, which is how runs are stored.
func (rd *round) clock(now time.Time) time.Duration {
	return min(now.Sub(rd.start), rd.deadline).Truncate(time.Millisecond)
}

func (rd *round) peopleRacing() bool {
	return slices.ContainsFunc(rd.entries, func(e *entry) bool { return e.outcome == OnCourse && !e.member.Bot })
}

func (rd *round) decided(now time.Time) bool {
	return !rd.peopleRacing() || rd.clock(now) == rd.deadline
}

// due returns the next time at which something happens without a key.
func (rd *round) due() time.Duration {
	next := rd.deadline
	for _, e := range rd.entries {
		if e.outcome != OnCourse {
			continue
		}
		if at, ok := e.play.Due(); ok {
			next = min(next, at)
		}
		if e.planned {
			next = min(next, e.next.At)
		}
	}
	return next
}

func (r *room) entryOf(m *member) *entry {
	if r.running() {
		for _, e := range r.round.entries {
			if e.member == m {
				return e
			}
		}
	}
	return nil
}

func (e *entry) planMove(now time.Duration) { e.next, e.planned = e.bot.Next(e.play, now) }

// asBot keeps a bot's panic from its room.
func (r *room) asBot(e *entry, f func()) {
	defer func() {
		if cause := recover(); cause != nil {
			r.lobby.logPanic("bot", cause)
			e.outcome, e.planned = Left, false
			r.note(e.member.Name + " broke down")
			r.changed()
		}
	}()
	f()
}

// runBot makes up to limit of the bot's moves that are due by the clock.
func (r *room) runBot(e *entry, clock time.Duration, limit int) {
	r.asBot(e, func() {
		for ; limit > 0 && e.planned && e.next.At <= clock && e.outcome == OnCourse; limit-- {
			play, _ := e.play.Apply(e.next)
			r.update(e, play, e.next.At)
			e.planMove(e.next.At)
		}
	})
}

func (r *room) advance(now time.Time) {
	for _, e := range r.round.entries {
		clock := r.round.clock(now)
		if e.planned && e.next.At <= clock {
			r.runBot(e, clock, playOutMoves)
		}
		if at, ok := e.play.Due(); ok && at <= clock && e.outcome == OnCourse {
			r.update(e, e.play.Advance(clock), clock)
			e.member.wake(0)
		}
	}
}

func (r *room) move(e *entry, m games.Move, clock time.Duration) {
	timed := games.TimedMove{At: clock, Move: m}
	if play, ok := e.play.Apply(timed); ok {
		e.moves = append(e.moves, timed)
		if r.update(e, play, clock); len(e.moves) == maxMoves && e.outcome == OnCourse {
			r.finish(e, TimedOut, clock)
		}
	}
}

func (r *room) update(e *entry, play games.Play, clock time.Duration) {
	before := e.status
	e.play, e.status, r.snapshot = play, play.Status(), nil
	switch rd := r.round; {
	case e.status.State == games.Won:
		r.finish(e, Finished, clock)
	case e.status.State == games.Lost:
		r.finish(e, Lost, clock)
	case len(r.members)+len(r.watchers) == 1:
	case e.status.Progress != before.Progress || rd.open || !rd.rules.Secret():
		r.wake(e.member)
	}
}
