package round

import (
	"time"

	"play.example/warren/games"
)

// How long a round goes on for programs alone, once no person is racing.
const (
	// ProgramSilence ends it if none of them moves. They have stalled, or lost their connections.
	ProgramSilence = 30 * time.Second
	// timePerCell ends it for those that wander. It lets one cross each cell four times at full pace.
	timePerCell = 200 * time.Millisecond
	// LeastProgramTime is what they get on a small board.
	LeastProgramTime = 2 * time.Minute
)

// programField is what a round knows of its programs as a whole.
type programField struct {
	onCourse int
	activeAt time.Duration // the clock of their latest move
}

// onlyBotsAreLeft reports whether every person's and program's run has ended.
func (rd *Round) onlyBotsAreLeft() bool { return rd.peopleOnCourse+rd.programs.onCourse == 0 }

// endsAt is the deadline or, if no person is racing, the clock at which programs are no longer waited for.
func (rd *Round) endsAt() time.Duration {
	if rd.peopleOnCourse > 0 {
		return rd.deadline
	}
	allowed := max(LeastProgramTime, time.Duration(games.CellsOf(rd.board))*timePerCell)
	return min(rd.deadline, allowed, rd.programs.activeAt+ProgramSilence)
}
