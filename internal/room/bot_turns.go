package room

import (
	"slices"
	"time"

	"play.example/warren/games"
)

// A move costs about as many units of work as its board has cells, plus moveOverhead.
// Bots give the room's mutex back after batchWork units, which take a few milliseconds.
const (
	batchWork    = 400_000
	moveOverhead = 200
)

func (rd *round) botsDueBy(clock time.Duration) bool {
	return slices.ContainsFunc(rd.botEntries, func(e *entry) bool { return e.bot.dueBy(clock) })
}

// runBots makes one batch of the moves that are due by the clock. While the address
// that pays is in debt the bots rest, and they catch up afterwards.
func (r *room) runBots(clock time.Duration) {
	rd := r.round
	if clock < rd.botsRestUntil || !rd.botsDueBy(clock) {
		return
	}
	if debt := rd.payer.Debt(); debt > 0 {
		rd.botsRestUntil = (clock + debt).Truncate(time.Millisecond)
		return
	}
	r.runBatch(clock, r.moveBot)
}

// playOutBots runs the bots ahead of the clock once no person is racing, so that
// nobody waits for them. It makes one batch of moves, and reports whether the bots
// are done. They stop where they are if the room is empty or their payer is in debt.
func (r *room) playOutBots() (done bool) {
	rd := r.round
	if r.host() == nil {
		return true
	}

	rd.releaseGhost(0) // Its rival may have given up without a move.
	if rd.botsDueBy(rd.deadline) {
		if rd.payer.Debt() > 0 {
			return true
		}
		r.runBatch(rd.deadline, func(e *entry) {
			r.moveBot(e)
			e.bot.countPlayOutMove()
		})
	}
	if rd.botsDueBy(rd.deadline) {
		return false
	}

	// A run can still end on steps that the game held back after the last move.
	for _, e := range rd.botEntries {
		if e.bot != nil && e.Outcome == OnCourse {
			r.setPlay(e, e.play.Advance(rd.deadline), rd.deadline)
		}
	}
	return true
}

// runBatch calls move for each bot in turn, until none is due or the batch is used up.
func (r *room) runBatch(clock time.Duration, move func(*entry)) {
	rd := r.round
	movesLeft := max(1, batchWork/(games.CellsOf(rd.board)+moveOverhead))

	rd.payer.Work(func() {
		for movesLeft > 0 && rd.botsDueBy(clock) {
			for _, e := range rd.botEntries {
				if e.bot.dueBy(clock) {
					move(e)
					movesLeft--
				}
			}
		}
	})
}

func (r *room) moveBot(e *entry) {
	b := e.bot
	b.guard(func() {
		play, made := e.play.Apply(b.next) // A move that is refused leaves the play as it was.
		if made && len(e.moves) < maxMoves {
			e.moves = append(e.moves, b.next)
		}
		r.setPlay(e, play, b.next.At)
		if e.Outcome == OnCourse {
			b.planMove(play, b.next.At)
		}
	})
	r.retireIfBroken(e)
}

func (r *room) retireIfBroken(e *entry) {
	if !e.bot.broken {
		return
	}
	e.Outcome = Left
	r.chat.note(e.member.Member, BrokeDown)
	r.changed()
}
