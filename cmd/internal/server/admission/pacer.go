package admission

import (
	"time"

	"golang.org/x/time/rate"
)

const (
	readBytesPerSecond = 32 << 10
	readBurst          = 512 << 10
)

// ReadPacer limits how fast a door reads one connection. That also bounds what a client
// can send which never reaches a command, such as its protocol's own requests and pings.
type ReadPacer struct{ limiter *rate.Limiter }

// NewReadPacer returns the pacer for a new connection.
func NewReadPacer() ReadPacer {
	return ReadPacer{limiter: rate.NewLimiter(readBytesPerSecond, readBurst)}
}

// Wait is called after each read, and sleeps if the client is over its limit.
func (p ReadPacer) Wait(bytesRead int) {
	now := time.Now()
	time.Sleep(p.limiter.ReserveN(now, bytesRead).DelayFrom(now))
}
