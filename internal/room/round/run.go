package round

import (
	"cmp"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/scores"
)

// Outcome is whether a run has ended, and how.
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

// Run is how one racer's round stands. Every move makes a copy, so its small fields lie together.
type Run struct {
	Status  games.Status
	Time    time.Duration   // once the run has ended
	Verdict *scores.Verdict // once it has been recorded
	Rating  scores.Rating   // if the race moved it
	Outcome Outcome

	// These are for a shared board.
	Teammate games.Teammate
	Spot     games.Spot // of the cursor
	Pointed  *Pointing  // nil until they first point

	play games.Play // View.PlayOf decides who may see it
}

// entry is one racer's part in a round. It stays in the round if they leave.
type entry struct {
	Run

	entrant *roster.Entrant
	moves   games.Log // kept for the recap
	moved   bool      // the person has made a move
	bot     *bot      // nil for a person or a program
	shown   Racer     // the copy that views share
	index   int       // in the standings that views share

	isQueued bool // in the stepQueue
	stepAt   time.Duration

	forFun        bool // they were out of the knockout when the round began
	beforeRemoval *Run // nil unless they are disqualified
}

func (e *entry) isPerson() bool {
	return e.entrant.Role() == roster.Person
}

// connects is true of a person and of a program.
func (e *entry) connects() bool { return e.entrant.Role().Connects() }

// tier is the first thing that runs are ordered by.
type tier uint8

const (
	finishedTier   tier = iota // ordered by time
	unfinishedTier             // ordered by progress
	stoppedTier                // all level
)

func (run *Run) tier() tier {
	switch run.Outcome {
	case Finished:
		return finishedTier
	case OnCourse, TimedOut:
		return unfinishedTier
	default:
		return stoppedTier
	}
}

// CompareRuns orders the better run first.
func CompareRuns(a, b *Run) int {
	switch {
	case a.tier() != b.tier():
		return cmp.Compare(a.tier(), b.tier())
	case a.tier() == finishedTier:
		return cmp.Compare(a.Time, b.Time)
	case a.tier() == unfinishedTier:
		return games.CompareProgress(a.Status, b.Status)
	default:
		return 0
	}
}

func compareEntries(a, b *entry) int {
	return CompareRuns(&a.Run, &b.Run)
}

// RankAt returns the rank, from 1, at an index in a list that is sorted by CompareRuns. Every rank in a round comes
// from here. Runs that ended level share one, and the next ranks are skipped. Those that go on have one each.
func RankAt[T any](sorted []T, index int, runOf func(T) *Run) int {
	run := runOf(sorted[index])
	for index > 0 && run.Outcome != OnCourse && CompareRuns(runOf(sorted[index-1]), run) == 0 {
		index--
	}
	return index + 1
}

func (e *entry) run() *Run { return &e.Run }

// runAsRaced ignores a removal.
func (e *entry) runAsRaced() *Run { return cmp.Or(e.beforeRemoval, &e.Run) }
