package wake

import (
	"math/rand/v2"
	"sync"
	"time"
)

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
		const batches = 500
		scatter := rand.N(within).Truncate(within / batches)
		b.At(now.Add(within/2 + scatter))
	}
}
