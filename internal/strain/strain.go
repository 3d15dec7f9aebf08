// Package strain measures how late the server is running, and slows down the frames
// that nobody asked for: those of rivals' moves, clocks and motion. A player's own
// key is always drawn at once.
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
	// period is how often the gap is reconsidered.
	period = 100 * time.Millisecond
	// The gap grows in a period in which over lateShare of the waits were late. It grows only to mildGap, at which
	// rivals' moves ride on a racer's own frames, unless as many were very late.
	lateShare    = 0.10
	lateFrom     = 200 * time.Microsecond
	veryLateFrom = 5 * time.Millisecond
	mildGap      = 400 * time.Millisecond
	// A mild gap is kept while this share is still late, or it would come and go every second.
	holdShare = 0.02
	// With fewer waits than this in a period, the server has too little to do for shedding to help.
	leastWaits = 100

	// The gap goes from its least to its most in under a second, and back in under four.
	growth = 1.5
	easing = 0.9
)

// Waits is a count of waits for a processor, since the process began.
type Waits struct{ All, Late, VeryLate uint64 }

// Gauge decides the gap. It has no goroutine, so an idle server pays nothing for it.
// It is safe for concurrent use. A nil Gauge is that of a server that is never late.
type Gauge struct {
	read    func() Waits
	started time.Time

	gap       atomic.Int64
	checkedAt atomic.Int64 // since started
	shed      atomic.Uint64

	mu   sync.Mutex
	last Waits
}

// New returns a Gauge that takes its waits from read, such as SchedulerWaits.
func New(read func() Waits) *Gauge {
	g := &Gauge{read: read, started: time.Now(), last: read()}
	g.gap.Store(int64(MinGap))
	return g
}

// Gap returns the least time between two frames that a player did not ask for.
func (g *Gauge) Gap() time.Duration {
	if g == nil {
		return MinGap
	}
	now := time.Since(g.started)
	if now-time.Duration(g.checkedAt.Load()) >= period && g.mu.TryLock() {
		g.reconsider(now)
		g.mu.Unlock()
	}
	return time.Duration(g.gap.Load())
}

func (g *Gauge) reconsider(now time.Duration) {
	periods := float64(now-time.Duration(g.checkedAt.Swap(int64(now)))) / float64(period)
	waits := g.read()
	all := float64(waits.All - g.last.All)
	late := float64(waits.Late - g.last.Late)
	veryLate := float64(waits.VeryLate - g.last.VeryLate)
	g.last = waits

	before := time.Duration(g.gap.Load())
	grown := time.Duration(growth * float64(before))
	gap := time.Duration(math.Pow(easing, periods) * float64(before))
	isBusy := all >= leastWaits*periods
	switch {
	case isBusy && veryLate > lateShare*all:
		gap = grown
	case isBusy && late > lateShare*all:
		gap = max(gap, min(grown, mildGap))
	case isBusy && late > holdShare*all:
		gap = max(gap, min(before, mildGap))
	}
	g.gap.Store(int64(min(max(gap, MinGap), MaxGap)))
}

// StepGap is Gap for the steps of a player's own run, which follow one key. They are slowed only when a
// mild gap has not been enough. Keys that waited in a queue become such steps, and then share frames.
func (g *Gauge) StepGap() time.Duration {
	if gap := g.Gap(); gap > mildGap {
		return gap / 4
	}
	return 0
}

// CountShared notes that some screens will show a change together with an earlier one. While the gap is
// longer than its least, those frames count as shed.
func (g *Gauge) CountShared(screens int) {
	if g != nil && screens > 0 && time.Duration(g.gap.Load()) > MinGap {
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
