package room

import (
	"time"

	"play.example/warren/games"
)

// maxMoves ends a person's run, so that what is stored of it has a bound.
const maxMoves = 50_000

// applyMove makes a person's move, unless the game refuses it.
func (r *room) applyMove(e *entry, move games.TimedMove) {
	if r.round.team != nil {
		r.applyTeamMove(e, move)
		return
	}

	play, ok := e.play.Apply(move)
	if !ok {
		return
	}
	e.moves = append(e.moves, move)
	e.moved = true
	if !e.Status.Started && play.Status().Started {
		r.round.releaseGhost(move.At)
	}
	r.setPlay(e, play, move.At)

	if len(e.moves) == maxMoves && e.Outcome == OnCourse {
		r.endRun(e, TimedOut, move.At)
	}
}

// advance makes the moves that need no key: the bots', and the steps that a game
// has held back until their time.
func (r *room) advance(now time.Time) {
	rd := r.round
	if !rd.peopleRacing() {
		return // playOutBots moves the bots from here on.
	}
	r.runBots(rd.clock(now))
	r.advanceBots(rd.clock(now))

	for range rd.steps.Len() {
		clock := rd.clock(now) // A finish in this loop can bring the deadline forward.
		e := rd.steps.dueBy(clock)
		if e == nil {
			return
		}
		r.setPlay(e, e.play.Advance(clock), clock)
		e.member.wake(r.lobby.Strain.StepGap())
	}
}

// advanceBots takes the steps that the game has held back for bots.
func (r *room) advanceBots(clock time.Duration) {
	for _, e := range r.round.botEntries {
		due, ok := e.play.Due()
		if !ok || due > clock || e.Outcome != OnCourse {
			continue
		}

		// A bot that is behind the clock must not be taken past its next move.
		until := clock
		if e.bot.dueBy(clock) {
			until = e.bot.next.At
		}
		r.setPlay(e, e.play.Advance(until), until)
	}
}

// setPlay is the one place where a racer's position changes.
func (r *room) setPlay(e *entry, play games.Play, clock time.Duration) {
	before := e.Status
	e.play = play
	e.Status = liveStatus(play)
	r.round.steps.update(e)

	switch e.Status.State {
	case games.Won:
		r.endRun(e, Finished, clock)
	case games.Lost:
		r.endRun(e, Lost, clock)
	default:
		r.showMove(e, before)
	}
}

// liveStatus is a play's status as everyone sees it while the round runs. Percentages, bars, places and
// marks of danger all come from it, so none of them can give a hint.
func liveStatus(play games.Play) games.Status {
	status := play.Status()
	if estimated, ok := play.(games.Estimated); ok {
		status.Progress = estimated.Estimate()
	}
	return status
}

// showMove wakes the others if they can see the move. The racer who made it
// redraws without being woken.
func (r *room) showMove(e *entry, before games.Status) {
	e.shown.Run = nil

	isAlone := len(r.members)+len(r.watchers) == 1
	progressed := e.Status.Progress != before.Progress
	othersSeeIt := !isAlone && (progressed || r.round.boardsOpen || !r.round.isSecret())
	// A team is never large, though its entries include all who have left it.
	isLarge := r.round.team == nil && len(r.round.entries) > SmallRoom

	if !isLarge {
		r.views.dropStandings()
	}
	if othersSeeIt && isLarge {
		r.showAtNextTick()
	} else if othersSeeIt {
		r.wakeAllBut(e.member)
	}
}
