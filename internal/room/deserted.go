package room

import (
	"sync/atomic"
	"time"
)

const (
	// cupHoldTime is how long a room with nobody in it keeps a cup that is under way,
	// so that a class that loses its network can come back.
	cupHoldTime = 10 * time.Minute
	// maxHeldCups bounds those rooms. Having no members, they count towards nobody's limit on rooms.
	maxHeldCups = 1000
)

// cupHold is one room's claim to be among the deserted rooms that a lobby keeps open.
type cupHold struct {
	count *atomic.Int64 // of the lobby's rooms that have one
	taken bool
}

// take reports whether the lobby has room for one more.
func (h *cupHold) take() bool {
	h.taken = h.count.Add(1) <= maxHeldCups
	if !h.taken {
		h.count.Add(-1)
	}
	return h.taken
}

func (h *cupHold) release() {
	if h.taken {
		h.taken = false
		h.count.Add(-1)
	}
}
