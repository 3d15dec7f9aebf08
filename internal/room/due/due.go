// Package due works with the times at which something is to happen. The zero time is never.
package due

import "time"

// By reports whether a time has come by now.
func By(at, now time.Time) bool { return !at.IsZero() && !now.Before(at) }

// First returns the earliest of some times.
func First(times ...time.Time) (first time.Time) {
	for _, at := range times {
		if first.IsZero() || !at.IsZero() && at.Before(first) {
			first = at
		}
	}

	return first
}
