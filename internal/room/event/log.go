package event

import (
	"slices"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
)

// maxTeamGames is how many games of a team one event lists.
const maxTeamGames = 100

// Log is a room's events, one after another. It is not safe for concurrent use.
type Log struct {
	sheet   *Sheet
	current int             // the sheet's number, which it keeps only once something has been played
	ended   []report.Report // that nobody has taken yet
}

// NewLog returns the log of a room whose name has had some events before.
func NewLog(plan format.Plan, before int) *Log { return &Log{sheet: New(plan), current: before + 1} }

// Sheet returns the score of the current or the latest event.
func (l *Log) Sheet() *Sheet { return l.sheet }

// Current returns the number of the Sheet's event.
func (l *Log) Current() int { return l.current }

// Turn begins an event under a plan. One that has had no round just takes the new plan.
func (l *Log) Turn(plan format.Plan) {
	if l.sheet.Played() == 0 {
		l.sheet.table = New(plan).table
		l.sheet.ranked = nil
		return
	}
	l.end(plan, false)
}

// Abandon ends the current event so that it counts for nothing, and begins another like it.
func (l *Log) Abandon() { l.end(l.sheet.Plan(), true) }

func (l *Log) end(next format.Plan, isAbandoned bool) {
	final := l.sheet.Report(l.current, nil, nil)
	final.Over = true
	final.Abandoned = isAbandoned
	l.ended = append(l.ended, final)

	l.sheet = New(next)
	l.current++
}

// HasEnded reports whether TakeEnded would return anything.
func (l *Log) HasEnded() bool { return len(l.ended) > 0 }

// TakeEnded returns the results of the events that have ended since the last call, but for the room's name.
func (l *Log) TakeEnded() []report.Report {
	ended := l.ended
	l.ended = nil
	return ended
}

// AddTeamGame adds a game, which earns no points, to the current event. If that is full, it
// begins another, unless it has points that are still being played for.
func (l *Log) AddTeamGame(game report.TeamGame) {
	if len(l.sheet.teamGames) >= maxTeamGames && !l.sheet.IsUnderWay() {
		l.end(l.sheet.Plan(), false)
	}
	l.sheet.teamGames = lists.Last(slices.Concat(l.sheet.teamGames, []report.TeamGame{game}), maxTeamGames)
}
