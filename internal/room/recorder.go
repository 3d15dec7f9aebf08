package room

import (
	"slices"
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

// recorder makes one room's calls to the leaderboard, in order and off the room's
// mutex, since they may wait for the disk. It has a goroutine only while it has calls.
type recorder struct {
	backlog *backlog
	log     *log.Logger

	mu      sync.Mutex
	queue   []func()
	working bool
}

// enqueue adds a call to the queue, and does not wait for it.
func (r *recorder) enqueue(call func()) {
	r.mu.Lock()
	defer r.mu.Unlock()

	r.backlog.calls.Add(1)
	r.queue = append(r.queue, call)
	if !r.working {
		r.working = true
		r.backlog.workers.Go(r.work)
	}
}

// flush returns when the calls that are queued now have been made. The room's mutex must not be held.
func (r *recorder) flush() {
	done := make(chan struct{})
	r.enqueue(func() { close(done) })
	<-done
}

func (r *recorder) work() {
	for {
		call, ok := r.next()
		if !ok {
			return
		}
		r.run(call)
	}
}

// next takes the oldest call. If there is none, the worker must stop.
func (r *recorder) next() (call func(), ok bool) {
	r.mu.Lock()
	defer r.mu.Unlock()

	if len(r.queue) == 0 {
		r.working = false
		return nil, false
	}
	call = r.queue[0]
	r.queue = slices.Delete(r.queue, 0, 1)
	return call, true
}

// run makes a call. If it panics, the later calls are still made.
func (r *recorder) run(call func()) {
	defer r.backlog.calls.Add(-1)
	defer func() {
		if cause := recover(); cause != nil {
			round.LogPanic(r.log, "leaderboard", cause)
		}
	}()
	call()
}
