package round

import (
	"container/heap"
	"time"
)

// stepQueue holds the people whose game has a step to take without a key, the soonest
// first. It implements heap.Interface, and saves every move a search through all the racers.
type stepQueue []*entry

// queuedStep is where an entry is in a stepQueue.
type queuedStep struct {
	queued bool
	index  int
	due    time.Duration
}

// update adds, moves or removes an entry whose position has changed.
func (q *stepQueue) update(e *entry) {
	q.remove(e)
	if due, ok := e.play.Due(); ok && e.connects() {
		e.step.due = due
		heap.Push(q, e)
	}
}

func (q *stepQueue) remove(e *entry) {
	if e.step.queued {
		heap.Remove(q, e.step.index)
	}
}

// dueBy returns the first entry if its step is due by the clock, and otherwise nil.
func (q *stepQueue) dueBy(clock time.Duration) *entry {
	if len(*q) == 0 || (*q)[0].step.due > clock {
		return nil
	}
	return (*q)[0]
}

func (q *stepQueue) Len() int { return len(*q) }

func (q *stepQueue) Less(i, j int) bool { return (*q)[i].step.due < (*q)[j].step.due }

func (q *stepQueue) Swap(i, j int) {
	entries := *q
	entries[i], entries[j] = entries[j], entries[i]
	entries[i].step.index = i
	entries[j].step.index = j
}

func (q *stepQueue) Push(item any) {
	e := item.(*entry)
	e.step.queued = true
	e.step.index = len(*q)
	*q = append(*q, e)
}

func (q *stepQueue) Pop() any {
	last := len(*q) - 1
	e := (*q)[last]
	e.step.queued = false
	*q = (*q)[:last]
	return e
}
