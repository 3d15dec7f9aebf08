package session

import (
	"sync"
	"time"
)

// DelayGauge smooths the round trips of one connection. Its zero value has measured
// nothing. Its methods may be called from any goroutine.
type DelayGauge struct {
	mu       sync.Mutex
	smoothed time.Duration
	reading  time.Duration
	changed  func()
}

// A reading stands until the smoothed delay is this far from it, or a tenth of it if that is more.
const leastChange = 3 * time.Millisecond

// Record takes in one round trip.
func (g *DelayGauge) Record(roundTrip time.Duration) {
	if changed := g.update(roundTrip); changed != nil {
		changed()
	}
}

// update returns the function to call, if the reading has changed.
func (g *DelayGauge) update(roundTrip time.Duration) (changed func()) {
	g.mu.Lock()
	defer g.mu.Unlock()

	// A queue can only lengthen a round trip, so a short one is believed sooner than a long one.
	switch {
	case g.reading == 0:
		g.smoothed = roundTrip
	case roundTrip < g.smoothed:
		g.smoothed -= (g.smoothed - roundTrip) * 3 / 4
	default:
		g.smoothed += (roundTrip - g.smoothed) / 4
	}

	if g.reading != 0 && (g.smoothed-g.reading).Abs() < max(leastChange, g.reading/10) {
		return nil
	}
	g.reading = max(g.smoothed.Round(time.Millisecond), time.Millisecond)
	return g.changed
}

// Reading returns the delay in whole milliseconds, or 0 if none has been measured.
func (g *DelayGauge) Reading() time.Duration {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.reading
}

// OnChange sets the function that is called after each change of the reading.
func (g *DelayGauge) OnChange(changed func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.changed = changed
}
