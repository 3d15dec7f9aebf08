package wake

import (
	"container/heap"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// batchPerCore is how many owners are usually woken together. A key waits behind at most one batch.
	batchPerCore = 8
	// pause follows a full batch. Go looks for keys on the network only when it has nothing else to run.
	pause = 100 * time.Microsecond
	// Long work, such as dealing a huge board, can take a processor for a whole time slice at each pause. So a timer
	// that fires late takes one batch for each overrun of its lateness, up to mostBatches. That keeps the queue moving.
	overrun     = 2 * time.Millisecond
	mostBatches = 8

	// A server is busy while it wakes this many owners a second for each core, which takes about a sixth of its time.
	busyRatePerCore = 2500
	// period is how long wakes are counted for, and busyFor how long the verdict stands.
	period  = 250 * time.Millisecond
	busyFor = 2 * time.Second

	// sharingTime is how long a change waits on a busy server. With the time to draw it, that is under 60 ms.
	sharingTime = 55 * time.Millisecond

	// tolerance is how late a frame may be before that counts as shedding.
	tolerance = 10 * time.Millisecond
)

// Queue wakes the owners of Boxes in the order in which they fall due, a batch at a time. The next batch
// waits until all of the last has had a processor. So keys never wait behind a crowd of other frames, and the
// queue falls behind only while the machine is nearly full. It is safe for concurrent use.
type Queue struct {
	began     time.Time
	batchSize int
	busyRate  float64

	busyUntil atomic.Int64 // a moment
	first     atomic.Int64 // the moment of the first in line
	unstarted atomic.Int32 // of the latest batch
	shed      atomic.Uint64

	mu       sync.Mutex // is taken after a Box's
	line     line
	timer    *time.Timer
	timerFor moment // the first in line when the timer was set, or never if it is not
	ringsAt  moment // which a pause makes later
	isWaking bool   // a batch is under way, whose end sets the timer

	// Only the batch that is under way uses these.
	batch        []*Box
	countedSince moment
	wakes        int
}

// NewQueue returns a Queue with no Boxes. It has no goroutine until one is due.
func NewQueue() *Queue {
	cores := runtime.GOMAXPROCS(0)
	q := &Queue{
		began:     time.Now(),
		batchSize: batchPerCore * cores,
		busyRate:  busyRatePerCore * float64(cores),
		timerFor:  never,
	}
	q.first.Store(int64(never))
	// Go cannot make a timer that is not running, so this one is stopped at once.
	q.timer = time.AfterFunc(time.Hour, q.wakeBatch)
	q.timer.Stop()
	return q
}

// Gap returns the time between two frames that a player did not ask for. It is MinGap unless the server is behind.
func (q *Queue) Gap() time.Duration { return MinGap + q.lateness(q.now()).Truncate(tolerance) }

// Shed returns how many changes have come while the frame before them was overdue, and so have had none of their own.
func (q *Queue) Shed() uint64 { return q.shed.Load() }

func (q *Queue) now() moment { return time.Since(q.began) }

func (q *Queue) momentOf(t time.Time) moment { return t.Sub(q.began) }

func (q *Queue) lateness(now moment) time.Duration { return max(0, now-moment(q.first.Load())) }

// sharingDelay returns how long a change waits for others to share its frame.
func (q *Queue) sharingDelay(now moment) time.Duration {
	if now < moment(q.busyUntil.Load()) {
		return sharingTime
	}
	return 0
}

// put adds a Box to the line, or moves it. One that asks for a time in the past does not make the queue late.
func (q *Queue) put(b *Box, at moment) {
	at = max(at, q.now())

	q.mu.Lock()
	defer q.mu.Unlock()
	q.line.put(b, at)
	q.followLine(0)
}

func (q *Queue) remove(b *Box) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if b.place != notQueued {
		heap.Remove(&q.line, b.place)
		q.followLine(0)
	}
}

// followLine sets the timer for the first in line, but for no sooner than a wait. The caller holds q.mu.
func (q *Queue) followLine(leastWait time.Duration) {
	first := q.line.first()
	q.first.Store(int64(first))
	if first < q.timerFor && !q.isWaking {
		q.timerFor = first
		now := q.now()
		q.ringsAt = max(now+leastWait, first)
		q.timer.Reset(q.ringsAt - now)
	}
}

// wakeBatch runs when the timer fires.
func (q *Queue) wakeBatch() {
	now := q.now()
	if !q.takeBatch(now) {
		return
	}

	q.unstarted.Store(1) // which stands for this goroutine
	for _, b := range q.batch {
		if wake := b.check(now); wake != nil {
			q.wakes++
			q.unstarted.Add(1)
			go wake()
		}
	}
	q.judgeLoad(now)
	q.noteStart()
}

// takeBatch reports false if another is under way.
func (q *Queue) takeBatch(now moment) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.isWaking {
		return false
	}

	q.isWaking = true
	q.timerFor = never
	batches := min(max(1, (now-q.ringsAt)/overrun), mostBatches)
	for len(q.batch) < int(batches)*q.batchSize && q.line.first() <= now {
		q.batch = append(q.batch, heap.Pop(&q.line).(*Box))
	}
	return true
}

// noteStart ends the batch once each of its goroutines has had a processor. None is waited for
// any longer, since its owner may be writing to a client that has stalled.
func (q *Queue) noteStart() {
	if q.unstarted.Add(-1) > 0 {
		return
	}

	q.mu.Lock()
	defer q.mu.Unlock()
	var wait time.Duration
	if len(q.batch) >= q.batchSize {
		wait = pause
	}
	clear(q.batch)
	q.batch = q.batch[:0]
	q.isWaking = false
	q.followLine(wait)
}

// judgeLoad decides, once in a period, whether the server is busy.
func (q *Queue) judgeLoad(now moment) {
	counted := now - q.countedSince
	if counted < period {
		return
	}
	isLate := q.lateness(now) > tolerance
	if isLate || float64(q.wakes) >= q.busyRate*counted.Seconds() {
		q.busyUntil.Store(int64(now + busyFor))
	}
	q.countedSince = now
	q.wakes = 0
}
