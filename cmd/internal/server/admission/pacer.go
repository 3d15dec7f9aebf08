package admission

import (
	"time"

	"golang.org/x/time/rate"

	"play.example/warren/internal/limits"
)

// ReadPacer limits how fast a door reads one connection.
type ReadPacer struct{ limiter *rate.Limiter }

// NewReadPacer returns the pacer for a new connection.
func NewReadPacer() ReadPacer {
	return ReadPacer{limiter: limits.Bytes.NewBucket()}
}

// Wait is called after each read, and sleeps if the client is over its limit.
func (p ReadPacer) Wait(bytesRead int) {
	now := time.Now()
	time.Sleep(p.limiter.ReserveN(now, bytesRead).DelayFrom(now))
}
