package room

import (
	"cmp"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/budget"
	"play.example/warren/internal/scores"
	"play.example/warren/keys"
)

const (
	raceLimit = time.Hour
	soloLimit = 4 * time.Hour
	// Unless the host says otherwise, once a person has finished the others
	// get twice that time, and at least minGrace.
	minGrace = time.Minute
)

// round is one race on one board. A "clock" is a time measured from its start.
type round struct {
	// These are decided when the round is planned.
	rules      games.Rules
	seed       roundSeed
	mode       games.Mode
	boardsOpen bool // Secret boards are shown to watchers
	stakes     stakes
	grace      time.Duration // if the host has set it
	starter    keys.Player
	payer      *budget.Account

	// These are set while it is dealt.
	board   games.Board
	opening games.Play // the position that everyone starts from
	attempt attempt

	veil *scores.Veil // over its runs; nil if its racers know the seed, or race alone

	bots          map[MemberID]*bot
	freeBotMemory func()
	botsRestUntil time.Duration

	team *team // nil unless the board is shared

	entries []*entry
	// These three follow the entries, so that a move does not have to search them.
	botEntries     []*entry
	peopleOnCourse int
	steps          stepQueue

	start    time.Time
	deadline time.Duration
	inGrace  bool   // a person has finished, which has set the deadline for the others
	released bool   // the lobby and the leaderboard have been told that it is over
	unsaved  bool   // the leaderboard could not store it
	recap    *Recap // nil until it has ended
}

func (rd *round) game() games.Name {
	return rd.rules.Game().Info().Name
}

// clock is in whole milliseconds, which is how runs are stored. It stops at the deadline.
func (rd *round) clock(now time.Time) time.Duration {
	return min(now.Sub(rd.start), rd.deadline).Truncate(time.Millisecond)
}

// isSecret reports whether seeing another's position would help a racer.
func (rd *round) isSecret() bool {
	return rd.team == nil && rd.rules.Secret()
}

// began is when the racer's own timer started, which decides the day that the run belongs to.
func (rd *round) began(e *entry) time.Time {
	return rd.start.Add(e.Status.Began)
}

func (rd *round) addEntry(m *member) *entry {
	e := &entry{
		Run:    Run{play: rd.opening, Status: liveStatus(rd.opening)},
		round:  rd,
		member: m,
		bot:    rd.bots[m.ID],
	}
	rd.entries = append(rd.entries, e)
	m.entry = e

	if e.isPerson() {
		rd.peopleOnCourse++
		rd.steps.update(e)
	} else {
		rd.botEntries = append(rd.botEntries, e)
	}
	return e
}

// dropEntry takes a racer out of a round that has not started.
func (rd *round) dropEntry(e *entry) {
	rd.entries = without(rd.entries, e)
	rd.botEntries = without(rd.botEntries, e)
	rd.leaveCourse(e)
}

// leaveCourse must be called once for a run that ends.
func (rd *round) leaveCourse(e *entry) {
	if e.isPerson() {
		rd.peopleOnCourse--
		rd.steps.remove(e)
	}
}

// entryOf returns nil if the member is not racing in this round.
func (rd *round) entryOf(m *member) *entry {
	if m.entry == nil || m.entry.round != rd {
		return nil
	}
	return m.entry
}

// entryOfContestant also finds an entry that was made for an earlier seat of theirs.
func (rd *round) entryOfContestant(c *contestant) *entry {
	for _, e := range rd.entries {
		if e.member.contestant == c {
			return e
		}
	}
	return nil
}

func (rd *round) peopleRacing() bool {
	return rd.peopleOnCourse > 0
}

// decided reports whether no person can change the result any more.
func (rd *round) decided(now time.Time) bool {
	return !rd.peopleRacing() || rd.clock(now) == rd.deadline
}

// startGrace brings the deadline forward when the first person finishes.
func (rd *round) startGrace(clock, winningTime time.Duration) {
	rd.inGrace = true
	grace := cmp.Or(rd.grace, max(minGrace, 2*winningTime))
	rd.deadline = min(rd.deadline, clock+grace)
}

// nextDue returns the clock at which something next happens without a key.
func (rd *round) nextDue() time.Duration {
	if !rd.peopleRacing() {
		return 0 // The bots are being played out, and their next batch is due at once.
	}

	next := rd.deadline
	if e := rd.steps.dueBy(next); e != nil {
		next = e.step.due
	}
	for _, e := range rd.botEntries {
		if e.Outcome != OnCourse {
			continue
		}
		due, ok := e.play.Due()
		if !ok {
			due = rd.deadline
		}
		if e.bot.dueBy(due) {
			due = max(e.bot.next.At, rd.botsRestUntil)
		}
		next = min(next, due)
	}
	return next
}
