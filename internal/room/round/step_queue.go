package round

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/internal/lists"
)

// stepQueue holds the people whose game has a step to take without a key, the soonest first.
// It saves every move from asking all the racers' plays.
type stepQueue []*entry

// update adds, moves or removes an entry whose position has changed.
func (q *stepQueue) update(e *entry) {
	q.remove(e)
	if due, ok := e.play.Due(); ok && e.connects() {
		byTime := func(other *entry, due time.Duration) int { return cmp.Compare(other.stepAt, due) }
		index, _ := slices.BinarySearchFunc(*q, due, byTime)
		*q = slices.Insert(*q, index, e)
		e.stepAt = due
		e.isQueued = true
	}
}

func (q *stepQueue) remove(e *entry) {
	if e.isQueued {
		*q = lists.Delete(*q, e)
		e.isQueued = false
	}
}

// dueBy returns the first entry if its step is due by the clock, and otherwise nil.
func (q *stepQueue) dueBy(clock time.Duration) *entry {
	if len(*q) == 0 || (*q)[0].stepAt > clock {
		return nil
	}
	return (*q)[0]
}
