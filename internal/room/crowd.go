package room

import (
	"sync/atomic"

	"play.example/warren/internal/wake"
)

// roundedFrom is the number of terminals from which Rounded is not exact.
const roundedFrom = 100

// Crowd counts the terminals that are online. It is safe for concurrent use.
type Crowd struct {
	changed *wake.Topic // is published when Rounded would give something new
	online  atomic.Int64
}

// Arrive counts a terminal as online until the returned function is called.
func (c *Crowd) Arrive() (depart func()) {
	c.add(1)
	return func() { c.add(-1) }
}

func (c *Crowd) add(change int) {
	after := int(c.online.Add(int64(change)))
	before := after - change
	if firstTwoDigits(after) != firstTwoDigits(before) {
		c.changed.Publish()
	}
}

// Online returns how many terminals are connected.
func (c *Crowd) Online() int {
	return int(c.online.Load())
}

// Rounded is Online as menus show it. From 100 it is rounded down to two digits,
// so that one arrival does not redraw ten thousand menus.
func (c *Crowd) Rounded() (n int, exact bool) {
	n = firstTwoDigits(c.Online())
	return n, n < roundedFrom
}

// firstTwoDigits sets all but the first two digits of n to zero.
func firstTwoDigits(n int) int {
	if n < roundedFrom {
		return n
	}
	return 10 * firstTwoDigits(n/10)
}
