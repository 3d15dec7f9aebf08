package session

import (
	"testing"
	"time"
)

func TestJitterDoesNotChangeTheReading(t *testing.T) {
	var g DelayGauge
	g.Record(24 * time.Millisecond)
	g.OnChange(func() { t.Errorf("the reading became %v", g.Reading()) })
	for _, ms := range []time.Duration{26, 22, 29, 23, 25} {
		g.Record(ms * time.Millisecond)
	}
}

func TestOneLongRoundTripCountsForAQuarter(t *testing.T) {
	var g DelayGauge
	g.Record(20 * time.Millisecond)
	g.Record(420 * time.Millisecond)
	if got := g.Reading(); got != 120*time.Millisecond {
		t.Errorf("the reading is %v", got)
	}
}

func TestTheShortestDelayStillReadsAsMeasured(t *testing.T) {
	var g DelayGauge
	g.Record(50 * time.Microsecond)
	if got := g.Reading(); got != time.Millisecond {
		t.Errorf("the reading is %v", got)
	}
}
