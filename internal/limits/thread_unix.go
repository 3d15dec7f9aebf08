//go:build unix

package limits

import (
	"time"

	"golang.org/x/sys/unix"
)

// threadTime returns how long the calling thread has run on a core.
func threadTime() time.Duration {
	var used unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &used) // it fails only for an unknown clock
	return time.Duration(used.Nano())
}
