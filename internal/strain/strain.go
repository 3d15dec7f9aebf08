// Package strain measures how late the server is running, and slows down the frames
// that nobody asked for: those of rivals' moves, clocks and motion. A player's own
// key is always drawn at once.
//
// A busy server delays a rival's move by MinGap, so that it shares a frame. That takes
// a third fewer frames than drawing it as soon as the gap allows, and makes the longest delay
// no longer. Only a full server delays it by more.
//
// Lateness is how long goroutines wait for a processor. It counts whatever makes the
// machine busy, and a client cannot fake it by reading slowly.
package strain

import (
	"math"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

// The least time between two frames that a player did not ask for is within these.
const (
	MinGap = 50 * time.Millisecond
	MaxGap = 2 * time.Second
)

const (
	// period is how often the delay is reconsidered.
	period = 100 * time.Millisecond
	// A server is busy, or full, in a period in which over lateShare of the waits were late, or very late.
	// On two cores it is full once about half a core is left.
	lateShare    = 0.10
	lateFrom     = 200 * time.Microsecond
	veryLateFrom = 2 * time.Millisecond
	// hiccup is how long a server may be full before it sheds, so that a collection or a burst of arrivals passes.
	hiccup = 400 * time.Millisecond
	// With fewer waits than this in a period, the server has too little to do for a delay to help.
	leastWaits = 100
	// The delay goes from MinGap to MaxGap in a second and a half, and back in under four.
	growth = 1.3
	easing = 0.9
	// With a delay longer than mildDelay, rivals' moves all ride on a racer's own frames, so no more can be saved.
	mildDelay = 400 * time.Millisecond
)

// Waits is a count of waits for a processor, since the process began.
type Waits struct{ All, Late, VeryLate uint64 }

// Gauge decides the delay. It has no goroutine, so an idle server pays nothing for it.
// It is safe for concurrent use. A nil Gauge is that of a server that is never late.
type Gauge struct {
	read    func() Waits
	started time.Time

	delay     atomic.Int64
	checkedAt atomic.Int64 // since started
	shed      atomic.Uint64

	mu        sync.Mutex
	last      Waits
	lastCoped time.Duration // the end of the latest period in which the server was not full
}

// New returns a Gauge that takes its waits from read, such as SchedulerWaits.
func New(read func() Waits) *Gauge { return &Gauge{read: read, started: time.Now(), last: read()} }

// Gap returns the least time between two frames that a player did not ask for.
func (g *Gauge) Gap() time.Duration { return max(MinGap, g.Delay()) }

// Delay returns how long another player's move waits to be drawn. It is 0 on a quiet server.
func (g *Gauge) Delay() time.Duration {
	if g == nil {
		return 0
	}

	now := time.Since(g.started)
	if now-time.Duration(g.checkedAt.Load()) >= period && g.mu.TryLock() {
		g.reconsider(now)
		g.mu.Unlock()
	}

	return time.Duration(g.delay.Load())
}

func (g *Gauge) reconsider(now time.Duration) {
	periods := float64(now-time.Duration(g.checkedAt.Swap(int64(now)))) / float64(period)
	waits := g.read()
	all := float64(waits.All - g.last.All)
	late := float64(waits.Late - g.last.Late)
	veryLate := float64(waits.VeryLate - g.last.VeryLate)
	g.last = waits

	before := time.Duration(g.delay.Load())
	delay := time.Duration(math.Pow(easing, periods) * float64(before))
	hasWork := all >= leastWaits*periods

	if !hasWork || veryLate <= lateShare*all {
		g.lastCoped = now
	}
	isShedding := before > MinGap

	switch fullFor := now - g.lastCoped; {
	case fullFor > hiccup, fullFor > 0 && isShedding:
		delay = max(MinGap, time.Duration(growth*float64(before)))
	case hasWork && late > lateShare*all:
		delay = max(MinGap, delay)
	case delay < time.Millisecond:
		delay = 0
	}
	g.delay.Store(int64(min(delay, MaxGap)))
}

// StepGap is Gap for the steps of a player's own run, which follow one key. They are slowed only when a
// mild delay has not been enough. Keys that waited in a queue become such steps, and then share frames.
func (g *Gauge) StepGap() time.Duration {
	if gap := g.Gap(); gap > mildDelay {
		return gap / 4
	}
	return 0
}

// CountShared notes that some screens will show a change together with an earlier one. While the gap is
// longer than its least, those frames count as shed.
func (g *Gauge) CountShared(screens int) {
	if g != nil && screens > 0 && time.Duration(g.delay.Load()) > MinGap {
		g.shed.Add(uint64(screens))
	}
}

// Shed returns how many frames have been shed.
func (g *Gauge) Shed() uint64 { return g.shed.Load() }

// SchedulerWaits returns a function that reads the Go runtime's waits. The runtime times about one in eight.
// The function must not be called from two goroutines at once.
func SchedulerWaits() func() Waits {
	sample := []metrics.Sample{{Name: "/sched/latencies:seconds"}}
	return func() (waits Waits) {
		metrics.Read(sample)
		histogram := sample[0].Value.Float64Histogram()
		for i, count := range histogram.Counts {
			waits.All += count
			if histogram.Buckets[i] >= lateFrom.Seconds() {
				waits.Late += count
			}
			if histogram.Buckets[i] >= veryLateFrom.Seconds() {
				waits.VeryLate += count
			}
		}
		return waits
	}
}
