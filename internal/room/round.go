package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

const (
	raceLimit = time.Hour
	soloLimit = 4 * time.Hour
	// After the first person finishes, the others get twice that time, and at least this.
	minGrace = time.Minute
	maxMoves = 50_000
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
	daily  scores.Day // the seed is hidden until that day and its attempts have ended
	open   bool       // a Secret board is shown to watchers
	rated  bool
	counts scores.Counts
	why    scores.Reason

	starter keys.Player
	payer   *budget.Account
	// attempting is set if the round is the starter's ranked try at a daily, and
	// returned if they are to have that try again.
	attempting, returned bool

	bots          map[MemberID]*bot
	freeBots      func() // gives their memory back to the payer
	botsRestUntil time.Duration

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

	bot *bot // nil for a person

	verdict *scores.Verdict
	rating  scores.Rating
	shown   Racer
}

func (rd *round) game() games.Name { return rd.rules.Game().Info().Name }

// seedHidden reports whether the seed is unknown to the racers when the round starts.
func (rd *round) seedHidden() bool { return rd.picked || rd.daily != 0 }

// clock is in whole milliseconds, which is how runs are stored.
func (rd *round) clock(now time.Time) time.Duration {
	return min(now.Sub(rd.start), rd.deadline).Truncate(time.Millisecond)
}

func (rd *round) peopleRacing() bool {
	return slices.ContainsFunc(rd.entries, func(e *entry) bool { return e.outcome == OnCourse && e.member.Role == Person })
}

func (rd *round) decided(now time.Time) bool {
	return !rd.peopleRacing() || rd.clock(now) == rd.deadline
}

// due returns the next time at which something happens without a key.
func (rd *round) due() time.Duration {
	if !rd.peopleRacing() {
		return 0 // the bots are being played out
	}
	next := rd.deadline
	for _, e := range rd.entries {
		if e.outcome != OnCourse {
			continue
		}
		at, ok := e.play.Due()
		if !ok {
			at = rd.deadline
		}
		if e.bot.due(at) {
			at = max(e.bot.next.At, rd.botsRestUntil)
		}
		next = min(next, at)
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

// advance does what is due without a key.
func (r *room) advance(now time.Time) {
	rd := r.round
	if !rd.peopleRacing() {
		return // the bots are being played out
	}
	r.runBots(rd.clock(now))
	for _, e := range rd.entries {
		clock := rd.clock(now) // a finish can bring the deadline forward
		at, ok := e.play.Due()
		if !ok || at > clock || e.outcome != OnCourse {
			continue
		}
		// A bot that is behind must not be taken past its next move.
		if e.bot.due(clock) {
			clock = e.bot.next.At
		}
		r.update(e, e.play.Advance(clock), clock)
		e.member.wake(0)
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
	e.play = play
	e.status = play.Status()
	e.shown.Run = nil
	r.shownRound.Racers = nil
	switch rd := r.round; {
	case e.status.State == games.Won:
		r.finish(e, Finished, clock)
	case e.status.State == games.Lost:
		r.finish(e, Lost, clock)
	case len(r.members)+len(r.watchers) == 1:
	case e.status.Progress != before.Progress || rd.open || !rd.rules.Secret():
		r.wakeOthers(e.member)
	}
}
