package room

import (
	"slices"
	"time"
)

const (
	// holdCup is how long a room with nobody in it keeps a cup that is under way.
	holdCup = 10 * time.Minute
	// maxHeldCups bounds those rooms. Having no members, they count towards nobody's limit on rooms.
	maxHeldCups = 1000
)

// closeIfDeserted closes a room in which no person has a seat. A cup that is under
// way is held for a while first, so that a class that loses its network can come back.
func (r *room) closeIfDeserted(now time.Time) {
	if r.isNew() || r.host() != nil {
		r.stopHoldingCup()
		return
	}

	if r.closesAt.IsZero() && r.cupIsUnderWay() && r.lobby.heldCups.Load() < maxHeldCups {
		r.lobby.heldCups.Add(1)
		r.closesAt = now.Add(holdCup)
	}
	if !now.Before(r.closesAt) {
		r.close(errEmpty)
	}
}

func (r *room) stopHoldingCup() {
	if !r.closesAt.IsZero() {
		r.lobby.heldCups.Add(-1)
		r.closesAt = time.Time{}
	}
}

// cupIsUnderWay reports whether a cup has had a round, and has more to come.
func (r *room) cupIsUnderWay() bool {
	return r.setup.Plan.IsCup() && r.sheet.table.Played() > 0 && !r.nextRoundStartsOver()
}

// cupRoundIsDeserted reports whether every person left a cup's round before the end of their run.
func (r *room) cupRoundIsDeserted() bool {
	stayed := func(e *entry) bool { return e.isPerson() && e.Outcome != Left }
	isCupRound := r.setup.Plan.IsCup() && r.round.team == nil
	return isCupRound && !slices.ContainsFunc(r.round.entries, stayed)
}

// callOffRound goes back to the waiting room, as if the round had not been started.
func (r *room) callOffRound() {
	r.release(r.round, nil)
	r.round = nil
	r.phase = Waiting
	r.sheet.shown = nil
	r.forgetContestants()
	r.changed()
}
