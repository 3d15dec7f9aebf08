// Package wake tells a session that it has something new to draw.
//
// Invariants:
//   - Waking never blocks and carries no data. The woken session reads the
//     newest state itself, so a stalled client holds up nobody and no old
//     snapshot can overtake a new one.
//   - A Box that is not due costs no goroutine.
//   - A frame that nobody asked for waits its turn in a Queue. A player's own key does not.
package wake

import (
	"math"
	"sync"
	"time"
)

// moment is a time, counted from the start of a Queue.
type moment = time.Duration

const never moment = math.MaxInt64

// Box is a mailbox with one slot: the earliest time at which to draw again.
type Box struct {
	queue *Queue
	place int    // in the queue's heap, or notQueued; the queue's mutex guards it
	topic *Topic // the one that it follows; only the Box's owner uses this field

	mu       sync.Mutex
	callback func()
	inTurn   func()    // is the callback for the queue to start. Making it once saves garbage.
	opened   time.Time // when the owner last drew
	due      moment
	called   bool // the owner has been woken, and has not opened it yet
	// checkAt is when the queue will look at it. That may be too early, which saves moving it at every frame.
	checkAt moment
}

// NewBox returns an empty Box.
func (q *Queue) NewBox() *Box {
	return &Box{queue: q, place: notQueued, opened: time.Now().Add(-MinGap), due: never, checkAt: never}
}

// CallWhenDue says how the Box wakes its owner. The callback has
// a goroutine of its own, so it may block. The owner must answer it by calling Open.
func (b *Box) CallWhenDue(callback func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.callback = callback
	b.inTurn = func() {
		b.queue.noteStart()
		callback()
	}
	b.schedule(b.due)
}

// Open empties the Box. Its owner calls it before reading the state to draw.
func (b *Box) Open(now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.opened = now
	b.due = never
	b.called = false
}

// At wakes the owner at t or earlier.
func (b *Box) At(t time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	// A time such as midnight is on the wall clock, which may have been set since the queue began.
	wait := min(max(t.Sub(b.opened), 0), never/2)
	b.schedule(b.queue.momentOf(b.opened) + wait)
}

// SoonAfter is At, but a busy server waits a little, as for a rival's move, so that the two can share a frame.
func (b *Box) SoonAfter(t time.Time) { b.At(t.Add(b.queue.sharingDelay(b.queue.momentOf(t)))) }

// Post wakes the owner as soon as a pace allows.
func (b *Box) Post(pace Pace) {
	q := b.queue
	now := q.now()
	skipsQueue := pace == AtOnce || pace == OwnStep && q.lateness(now) < mostStepLateness

	b.mu.Lock()
	defer b.mu.Unlock()
	if skipsQueue && b.callback != nil {
		if !b.called {
			b.called = true
			go b.callback()
		}
		return
	}

	if b.checkAt != never && now-b.due > tolerance {
		q.shed.Add(1)
	}
	due := max(now, q.momentOf(b.opened)+pace.gap())
	if pace.waitsForCompany() {
		due = max(due, now+q.sharingDelay(now))
	}
	b.schedule(due)
}

// schedule brings the due time forward. The caller holds b.mu.
func (b *Box) schedule(due moment) {
	b.due = min(b.due, due)
	if b.due < b.checkAt && b.callback != nil && !b.called {
		b.checkAt = b.due
		b.queue.put(b, b.due)
	}
}

// check is called by the queue, which has taken the Box out. It returns what to start, if the owner is to be woken.
func (b *Box) check(now moment) (wake func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.checkAt = never
	if b.due > now || b.called || b.callback == nil {
		b.schedule(b.due)
		return nil
	}
	b.called = true
	return b.inTurn
}

// Close ends all waking, and stops following the topic.
func (b *Box) Close() {
	b.topic.forget(b)

	b.mu.Lock()
	defer b.mu.Unlock()
	b.callback = nil
	b.queue.remove(b)
}
