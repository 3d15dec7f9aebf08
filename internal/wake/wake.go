// Package wake tells a session that it has something new to draw.
//
// Invariants:
//   - Waking never blocks and carries no data. The woken session reads the
//     newest state itself, so a stalled client holds up nobody and no old
//     snapshot can overtake a new one.
//   - A Box that is not due costs no CPU.
package wake

import (
	"math/rand/v2"
	"sync"
	"time"
)

// Box is a mailbox with one slot: the earliest time at which to draw again.
type Box struct {
	timer  *time.Timer
	closed chan struct{}
	topic  *Topic // touched only by the Box's owner

	mu     sync.Mutex
	opened time.Time
	due    time.Time // zero when empty
}

// NewBox returns an empty Box.
func NewBox() *Box {
	b := &Box{timer: time.NewTimer(time.Hour), closed: make(chan struct{})}
	b.timer.Stop()
	return b
}

// Open empties the Box. Its owner calls it before reading the state to draw.
func (b *Box) Open(now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.opened, b.due = now, time.Time{}
	b.timer.Stop()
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
	b.schedule(b.opened.Add(gap + 1))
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
	case <-b.timer.C:
		return true
	case <-b.closed:
		return false
	}
}

// Close releases the waiter and the topic.
func (b *Box) Close() {
	b.topic.forget(b)
	close(b.closed)
}

// Topic is something that many Boxes may follow. Its zero value is ready.
type Topic struct {
	mu        sync.Mutex
	followers map[*Box]time.Duration
}

// Follow wakes b within about the given delay of the topic's next change. The
// owner follows again whenever it draws, so a change costs nothing for the Boxes
// that are already due. A Box follows one topic at a time.
func (b *Box) Follow(t *Topic, within time.Duration) {
	if b.topic != t {
		b.topic.forget(b)
		b.topic = t
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.followers == nil {
		t.followers = map[*Box]time.Duration{}
	}
	t.followers[b] = within
}

func (t *Topic) forget(b *Box) {
	if t != nil {
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.followers, b)
	}
}

// Publish wakes the followers at scattered times, so that they do not all draw at
// once, but in small batches, since waking an idle process costs more than a frame.
func (t *Topic) Publish() {
	t.mu.Lock()
	followers := t.followers
	t.followers = nil
	t.mu.Unlock()
	now := time.Now()
	for b, within := range followers {
		b.At(now.Add(within/2 + rand.N(within).Truncate(within/500)))
	}
}
