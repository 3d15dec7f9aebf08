package room

import "time"

const (
	// cupHold is how long a room with nobody in it keeps a cup that is under way.
	cupHold = 10 * time.Minute
	// maxHeldCups bounds those rooms. Having no members, they count towards nobody's limit on rooms.
	maxHeldCups = 1000
)

// holdCup returns how long a room that has just been deserted stays open. A cup that is under
// way is held for a while, so that a class that loses its network can come back.
func (r *room) holdCup() time.Duration {
	if !r.sheet.IsCupUnderWay(r.setup.Plan) || r.lobby.heldCups.Load() >= maxHeldCups {
		return 0
	}
	r.lobby.heldCups.Add(1)
	r.holdsCup = true
	return cupHold
}

func (r *room) stopHoldingCup() {
	r.alarm.closesAt = time.Time{}
	if r.holdsCup {
		r.holdsCup = false
		r.lobby.heldCups.Add(-1)
	}
}
