package room

import (
	"sync"
	"sync/atomic"

	"charm.land/log/v2"

	"play.example/warren/internal/room/round"
)

// maxBacklog is how many calls may wait in all recorders before new rounds are refused.
const maxBacklog = 5000

// backlog is the unfinished work of all the recorders of a lobby.
type backlog struct {
	calls   atomic.Int64
	workers sync.WaitGroup
}

func (b *backlog) full() bool {
	return b.calls.Load() > maxBacklog
}

// wait returns when every queued call has been made.
func (b *backlog) wait() {
	b.workers.Wait()
}

// recorder makes one room's calls to the leaderboard, in order and off the room's mutex, since they may
// wait for the disk. Each call has a goroutine, which waits for that of the call before.
type recorder struct {
	backlog *backlog
	log     *log.Logger

	mu     sync.Mutex
	latest chan struct{} // closed once the latest call has been made; nil before the first
}

// enqueue does not wait for the call. If it panics, the later calls are still made.
func (r *recorder) enqueue(call func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := r.latest
	made := make(chan struct{})
	r.latest = made

	r.backlog.calls.Add(1)
	r.backlog.workers.Go(func() {
		defer close(made)
		defer r.backlog.calls.Add(-1)
		defer round.Recover(r.log, "leaderboard", func() {})
		if before != nil {
			<-before
		}
		call()
	})
}

// flush returns when the calls that are queued now have been made. The room's mutex must not be held.
func (r *recorder) flush() {
	done := make(chan struct{})
	r.enqueue(func() { close(done) })
	<-done
}
