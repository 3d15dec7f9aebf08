package round

import (
	"cmp"
	"math"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
)

// maxTeammates is how many can have been on one board, since each has a number in its moves.
const maxTeammates = math.MaxUint8 + 1

// team is the conduct of a round on a shared board. Each teammate has an entry, whose play is the team's.
type team struct {
	play     games.Play // nil until someone has entered
	moves    games.Log
	starters int // how many of the entries were there from the start
}

// Pointing is a teammate's latest request to look at a spot.
type Pointing struct {
	Spot games.Spot
	At   time.Duration // on the round's clock
}

func (*team) adjust(plan *Plan) {
	plan.Mode = games.Together
	plan.Limit = LongLimit
	plan.BoardsOpen = false
}

func (t *team) enter(rd *Round, racer *roster.Entrant) {
	t.play = cmp.Or(t.play, rd.opening)
	e := rd.addEntry(racer, t.play)
	e.Teammate = games.Teammate(len(rd.Entries.all) - 1)
	e.Spot = t.play.(games.TeamPlay).FirstSpot()
}

// begin fixes who was there from the start.
func (t *team) begin(rd *Round) {
	t.starters = len(rd.Entries.all)
	for i, e := range rd.Entries.all {
		e.Teammate = games.Teammate(i)
	}
}

// arrive gives someone who comes back their own entry again, and so their share.
func (t *team) arrive(rd *Round, racer *roster.Entrant) {
	switch e := rd.Entries.byEntrant[racer]; {
	case e == nil && len(rd.Entries.all) < maxTeammates:
		t.enter(rd, racer)
	case e != nil && e.Outcome != OnCourse:
		e.Outcome = OnCourse
		e.Time = 0
		rd.Entries.joinCourse(e)
	}
}

// move makes one teammate's move for all of them.
func (t *team) move(rd *Round, by *entry, move games.TimedMove) {
	move.Move = move.Move.By(by.Teammate)
	play, ok := t.play.Apply(move)
	if !ok {
		return
	}
	t.play = play
	t.moves.Add(move)

	for _, e := range rd.Entries.all {
		if e.Outcome == OnCourse {
			rd.setPlay(e, play, move.At)
		} else {
			e.play = play // Those who have stopped go on seeing the board.
			e.Status = play.Status()
			e.shown.Run = nil
		}
	}
	if t.moves.Len() == maxMoves {
		rd.Timer.stopAt(move.At)
	}
}

// runEnded has nothing to do, since the team's run is recorded once.
func (*team) runEnded(*Round, *entry, time.Duration) {}

func (t *team) conclude(rd *Round, clock time.Duration) *report.TeamGame {
	run := Run{play: t.play, Status: t.play.Status()}
	run.Time = run.Status.Clock(clock)
	rd.recap = newRecap(rd, rd.Entries.ranked())
	moves := unpackOnce(t.moves)
	for i := range rd.recap.Runs {
		rd.recap.Runs[i].Moves = moves
		rd.recap.Runs[i].End = run.Status.Began + run.Time
	}
	if t.moves.Len() == 0 {
		return nil
	}

	result := rd.Stakes.record(rd.Entries.all, run, t.moves.Moves(), rd.Stakes.doubtOfTeam(t.starters))
	result.Team = lists.Map(rd.Entries.all, func(e *entry) *players.Player { return e.entrant.Player() })
	category := rd.plan.Rules.Category()
	return &report.TeamGame{
		Board:   category.Name,
		Variant: category.Variant,
		Seed:    result.Run.Seed,
		Cleared: result.State == games.Won,
		MS:      result.Time.Milliseconds(),
		Team:    lists.Map(rd.Entries.all, func(e *entry) report.Row { return e.entrant.Row() }),
	}
}
