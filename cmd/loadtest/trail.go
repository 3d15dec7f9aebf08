package main

import (
	"image"
	"slices"
	"sync"
	"time"
)

// keyTimeout is how long an answer may take. A key without one by then counts as
// missed, and as having taken this long.
const keyTimeout = 5 * time.Second

// step is a key that has been pressed.
type step struct {
	to    image.Point // where on the screen it puts the player
	moves bool        // if not, the next frame is taken for its answer
	began time.Time   // it is timed from here
	sent  time.Time
}

// trail is one player's steps that one screen has yet to show. It times each until
// the frame that shows that step, or a later one.
type trail struct {
	times    *tally
	answered chan struct{} // signalled when steps have been shown

	mu      sync.Mutex
	shown   image.Point // where the player was last seen
	pending []step
}

func newTrail(start image.Point, times *tally) *trail {
	return &trail{times: times, answered: make(chan struct{}, 1), shown: start}
}

func (t *trail) add(s step) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.expire(s.sent)
	t.pending = append(t.pending, s)
}

// see notes that the player was drawn at a place. If several steps lead there, only the first is sure to
// have been taken. A step and its undoing that share a frame change nothing, so they wait for the step after.
func (t *trail) see(place image.Point, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.pending) > 0 && !t.pending[0].moves {
		t.answer(1, now)
	}
	if place == t.shown {
		return
	}
	if i := slices.IndexFunc(t.pending, func(s step) bool { return s.to == place }); i >= 0 {
		t.shown = place
		t.answer(i+1, now)
	}
}

// seeNext is for the relay, which sends a byte for each step.
func (t *trail) seeNext(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.answer(min(1, len(t.pending)), now)
}

func (t *trail) answer(steps int, now time.Time) {
	for _, s := range t.pending[:steps] {
		t.times.add(now.Sub(s.began))
	}
	t.pending = slices.Delete(t.pending, 0, steps)
	notify(t.answered)
}

func (t *trail) expire(now time.Time) {
	for len(t.pending) > 0 && now.Sub(t.pending[0].sent) >= keyTimeout {
		t.times.addMiss()
		t.pending = slices.Delete(t.pending, 0, 1)
	}
}

// awaitAtMost returns once no more than so many steps are pending, since the others were shown or missed.
func (t *trail) awaitAtMost(steps int) {
	for {
		t.mu.Lock()
		t.expire(time.Now())
		if len(t.pending) <= steps {
			t.mu.Unlock()
			return
		}
		deadline := t.pending[0].sent.Add(keyTimeout)
		t.mu.Unlock()

		select {
		case <-t.answered:
		case <-time.After(time.Until(deadline)):
		}
	}
}

// notify never blocks: one signal that is waiting is as good as two.
func notify(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
