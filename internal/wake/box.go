// Package wake tells a session that it has something new to draw.
//
// Invariants:
//   - Waking never blocks and carries no data. The woken session reads the
//     newest state itself, so a stalled client holds up nobody and no old
//     snapshot can overtake a new one.
//   - A Box that is not due costs no CPU, and no goroutine if it has a callback.
package wake

import (
	"sync"
	"time"
)

// Box is a mailbox with one slot: the earliest time at which to draw again.
// Its owner either calls Wait, or gives it a callback.
type Box struct {
	timer  *time.Timer
	rang   chan struct{} // holds a token for Wait
	closed chan struct{}
	topic  *Topic // touched only by the Box's owner

	mu       sync.Mutex
	callback func()
	opened   time.Time
	due      time.Time // zero when empty
}

// NewBox returns an empty Box.
func NewBox() *Box {
	b := &Box{rang: make(chan struct{}, 1), closed: make(chan struct{})}
	b.timer = time.AfterFunc(time.Hour, b.ring)
	b.timer.Stop()
	return b
}

// CallWhenDue makes the Box call back in place of ending a Wait. The callback has
// a goroutine of its own, so it may block. The owner must answer it by calling Open.
func (b *Box) CallWhenDue(callback func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.callback = callback
	if !b.due.IsZero() { // it may have rung already, for a Wait that will not come
		b.timer.Reset(time.Until(b.due))
	}
}

func (b *Box) ring() {
	b.mu.Lock()
	callback := b.callback
	b.mu.Unlock()

	if callback != nil {
		callback()
		return
	}
	select {
	case b.rang <- struct{}{}:
	default:
	}
}

// Open empties the Box. Its owner calls it before reading the state to draw.
func (b *Box) Open(now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.opened = now
	b.due = time.Time{}
	b.timer.Stop()
	select {
	case <-b.rang:
	default:
	}
}

// At wakes the owner at t or earlier.
func (b *Box) At(t time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.schedule(t)
}

// Post wakes the owner once gap has passed since it last drew.
func (b *Box) Post(gap time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	// The extra nanosecond keeps the time from being zero, which means empty.
	b.schedule(b.opened.Add(gap + time.Nanosecond))
}

func (b *Box) schedule(t time.Time) {
	if b.due.IsZero() || t.Before(b.due) {
		b.due = t
		b.timer.Reset(time.Until(t))
	}
}

// Wait blocks until the Box is due, or reports false once it is closed.
func (b *Box) Wait() bool {
	select {
	case <-b.rang:
		return true
	case <-b.closed:
		return false
	}
}

// Close releases the waiter and the topic.
func (b *Box) Close() {
	b.topic.forget(b)
	b.timer.Stop()
	close(b.closed)
}
