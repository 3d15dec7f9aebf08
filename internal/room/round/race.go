package round

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
)

// Unless the host says otherwise, once a person has finished the others get twice that time, and at least minGrace.
const minGrace = time.Minute

// race is the conduct of a round in which each racer has a play of their own.
type race struct{}

func (race) adjust(*Plan)                           {}
func (race) begin(*Round)                           {}
func (race) arrive(*Round, *roster.Entrant)         {} // They race from the next round on.
func (race) enter(rd *Round, racer *roster.Entrant) { rd.addEntry(racer, rd.opening) }

func (race) move(rd *Round, e *entry, move games.TimedMove) {
	play, ok := e.play.Apply(move)
	if !ok {
		return
	}
	e.moves.Add(move)
	e.moved = true
	if !e.isPerson() {
		rd.Timer.programMovedAt = move.At
	}
	if !e.Status.Started && play.Status().Started {
		rd.bots.releaseGhost(move.At)
	}
	rd.setPlay(e, play, move.At)

	if e.moves.Len() == maxMoves && e.Outcome == OnCourse {
		rd.endRun(e, TimedOut, move.At)
	}
}

func (race) runEnded(rd *Round, e *entry, clock time.Duration) {
	if setter := pacesetter(rd.Entries.all); setter != nil {
		rd.Timer.startGrace(clock + cmp.Or(rd.plan.Grace, max(minGrace, 2*setter.Time)))
	}

	onlyLooked := e.moves.Len() == 0 && !rd.plan.RecordsAll && !rd.Stakes.isTry
	if onlyLooked || !e.isPerson() {
		return
	}
	result := rd.Stakes.record([]*entry{e}, e.Run, e.moves.Moves(), rd.Stakes.doubtOfRacer(e))
	result.Player = e.entrant.Player()
	result.Percent = e.Status.Progress
}

// pacesetter returns the racer whose finish starts the grace, or nil if it does not start yet. A program must not
// hurry people, nor someone who is out of a knockout those who are in. Such a finish counts once those have stopped.
func pacesetter(entries []*entry) *entry {
	racing := lists.Where(entries, func(e *entry) bool { return e.connects() && e.Outcome == OnCourse })
	personRaces := slices.ContainsFunc(racing, (*entry).isPerson)
	contenderRaces := slices.ContainsFunc(racing, func(e *entry) bool { return !e.forFun })

	return lists.First(entries, func(e *entry) bool {
		wouldHurry := !e.isPerson() && personRaces || e.forFun && contenderRaces
		return e.connects() && e.Outcome == Finished && !wouldHurry
	})
}

func (race) conclude(rd *Round, _ time.Duration) *report.TeamGame {
	for _, e := range rd.Entries.all {
		e.Status = e.play.Status() // The truth can no longer help anybody.
	}
	rd.settleOrder()
	return nil
}
