// Package filing keeps what is stored about one room in step with it. Nothing that the room calls under
// its mutex waits for the disk: the writes go through a Queue, in the order in which they were asked for.
package filing

import (
	"sync"
	"sync/atomic"

	"charm.land/log/v2"

	"play.example/warren/internal/room/round"
)

// MaxBacklog is how many calls may wait in all queues before new rounds are refused.
const MaxBacklog = 5000

// Backlog is the unfinished work of all the queues of a lobby.
type Backlog struct {
	calls   atomic.Int64
	workers sync.WaitGroup
}

// IsFull reports whether no round should start.
func (b *Backlog) IsFull() bool { return b.calls.Load() > MaxBacklog }

// Wait returns when every queued call has been made.
func (b *Backlog) Wait() { b.workers.Wait() }

// Queue makes one room's calls to the archive, in order. It is safe for concurrent use.
// Each call has a goroutine, which waits for that of the call before.
type Queue struct {
	Backlog *Backlog
	Log     *log.Logger
	// InRoom runs a function under the room's mutex, even if it has closed, and then has the room shown afresh.
	InRoom func(func())

	mu     sync.Mutex
	latest chan struct{} // closed once the latest call has been made; nil before the first
}

// Add does not wait for the call. If it panics, the later calls are still made.
func (q *Queue) Add(call func()) {
	q.mu.Lock()
	defer q.mu.Unlock()

	before := q.latest
	made := make(chan struct{})
	q.latest = made
	q.Backlog.calls.Add(1)

	q.Backlog.workers.Go(func() {
		defer close(made)
		defer q.Backlog.calls.Add(-1)
		defer round.Recover(q.Log, "filing", func() {})

		if before != nil {
			<-before
		}
		call()
	})
}

// Flush returns when the calls that are queued now have been made. The room's mutex must not be held.
func (q *Queue) Flush() {
	done := make(chan struct{})
	q.Add(func() { close(done) })
	<-done
}
