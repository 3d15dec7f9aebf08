package wake

import "container/heap"

const notQueued = -1

// line is a heap of Boxes, with the earliest first. It keeps each told of its place.
type line []waiter

type waiter struct {
	at  moment
	box *Box
}

func (l line) first() moment {
	if len(l) == 0 {
		return never
	}
	return l[0].at
}

// put adds a Box, or moves it.
func (l *line) put(b *Box, at moment) {
	if b.place == notQueued {
		l.Push(b)
	}
	(*l)[b.place].at = at
	heap.Fix(l, b.place)
}

func (l line) Len() int { return len(l) }

func (l line) Less(i, j int) bool { return l[i].at < l[j].at }

func (l line) Swap(i, j int) {
	l[i], l[j] = l[j], l[i]
	l[i].box.place = i
	l[j].box.place = j
}

func (l *line) Push(box any) {
	b := box.(*Box)
	b.place = len(*l)
	*l = append(*l, waiter{at: never, box: b})
}

func (l *line) Pop() any {
	last := &(*l)[len(*l)-1]
	b := last.box
	b.place = notQueued
	*last = waiter{}
	*l = (*l)[:len(*l)-1]
	return b
}
