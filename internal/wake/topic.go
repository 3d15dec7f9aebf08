package wake

import (
	"math/rand/v2"
	"sync"
	"time"
)

// Topic is something that many Boxes may follow. Its zero value is ready.
type Topic struct {
	mu        sync.Mutex
	followers map[*Box]time.Duration // the delay that each asked for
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

// forget does nothing on a nil Topic, which is what a Box has before it follows one.
func (t *Topic) forget(b *Box) {
	if t == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.followers, b)
}

// Publish wakes the followers, and forgets them until they follow again.
func (t *Topic) Publish() {
	t.mu.Lock()
	followers := t.followers
	t.followers = nil
	t.mu.Unlock()

	now := time.Now()
	for b, within := range followers {
		b.At(now.Add(scatter(within)))
	}
}

// scatter returns between a half and one and a half times a delay, so that followers
// do not all draw at once. It has only a few hundred results, so that they draw in
// small batches: waking an idle process costs more than a frame does.
func scatter(delay time.Duration) time.Duration {
	const batches = 500
	return delay/2 + rand.N(delay).Truncate(delay/batches)
}
