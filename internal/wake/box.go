// Package wake tells a session that it has something new to draw.
//
// Invariants:
//   - Waking never blocks and carries no data. The woken session reads the
//     newest state itself, so a stalled client holds up nobody and no old
//     snapshot can overtake a new one.
//   - A Box that is not due costs no CPU and no goroutine.
package wake

import (
	"sync"
	"time"
)

// Box is a mailbox with one slot: the earliest time at which to draw again.
type Box struct {
	timer *time.Timer
	topic *Topic // the one that it follows; only the Box's owner uses this field

	mu       sync.Mutex
	callback func()
	posted   bool
	opened   time.Time // when the owner last drew
	due      time.Time // zero when empty
}

// NewBox returns an empty Box.
func NewBox() *Box {
	b := new(Box)
	// Go cannot make a timer that is not running, so this one is stopped at once.
	b.timer = time.AfterFunc(time.Hour, b.wakeOwner)
	b.timer.Stop()
	return b
}

// CallWhenDue says how the Box wakes its owner. The callback has
// a goroutine of its own, so it may block. The owner must answer it by calling Open.
func (b *Box) CallWhenDue(callback func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.callback = callback

	// The timer may have fired already, with no callback to call, so it must fire again.
	if !b.due.IsZero() {
		b.timer.Reset(time.Until(b.due))
	}
}

func (b *Box) wakeOwner() {
	b.mu.Lock()
	callback := b.callback
	isDue := !b.due.IsZero() // On a full server the owner may have drawn since the timer fired.
	if wait := time.Until(b.due); isDue && wait > 0 {
		b.timer.Reset(wait) // If the wall clock has been set back, no timer is running for it.
		isDue = false
	}
	b.mu.Unlock()

	if isDue && callback != nil {
		callback()
	}
}

// Open empties the Box. Its owner calls it before reading the state to draw.
func (b *Box) Open(now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.opened = now
	b.posted = false
	b.due = time.Time{}
	b.timer.Stop()
}

// At wakes the owner at t or earlier.
func (b *Box) At(t time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.schedule(t)
}

// Pace says how soon a change is to be drawn.
type Pace struct {
	// Gap is the least time since the owner last drew.
	Gap time.Duration
	// Delay is how long the change waits for others to share its frame.
	Delay time.Duration
}

// AtOnce is the pace of a change that must not wait.
var AtOnce Pace

// Post wakes the owner as soon as a pace allows. It reports whether there has
// been another Post since the owner last drew, with which this one will share a frame.
func (b *Box) Post(pace Pace) (shares bool) {
	now := time.Now()

	b.mu.Lock()
	defer b.mu.Unlock()

	b.schedule(now.Add(max(pace.Delay, b.opened.Add(pace.Gap).Sub(now))))
	shares = b.posted
	b.posted = true

	return shares
}

// schedule brings the due time forward to t. The caller holds b.mu.
func (b *Box) schedule(t time.Time) {
	if b.due.IsZero() || t.Before(b.due) {
		b.due = t
		b.timer.Reset(time.Until(t))
	}
}

// Close stops the timer, and stops following the topic.
func (b *Box) Close() {
	b.topic.forget(b)
	b.timer.Stop()
}
