// Package round runs one board for one set of racers: its clock, its bots, and what each run counts for.
// It knows nothing of rooms, and has no lock or timer. Its owner gives it the time, and takes its results.
//
// A "clock" is a time measured from the round's start. A "place" is a rank counted from 0.
//
// Invariants:
//   - Every round ends. Each run of a person or a team gives at most one Recording,
//     and a finished run always gives one.
//   - Whoever starts a round pays for its board and its bots. Bots move one batch at a time,
//     and rest while that address is in debt.
//   - A program's run gives no Recording, and never cuts a person's short.
//   - A bot's panic ends only that bot's run.
package round

import (
	"errors"
	"time"

	"charm.land/log/v2"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
)

// How long a round may last.
const (
	RaceLimit = time.Hour
	LongLimit = 4 * time.Hour // where nobody else is waiting
)

// maxMoves ends a person's or a program's run, so that what is stored of it has a bound.
const maxMoves = limits.Moves

var errNoRace = errors.New("that board is over as soon as it starts: choose a larger or emptier one")

// Plan is all that is decided about a round before it has a board.
type Plan struct {
	Rules games.Rules
	Seed  Seed
	Way   Way
	Mode  games.Mode // what the board is started in, unless the Way adjusts it
	Limit time.Duration
	// Grace is how long the others get once a person has finished. With 0 it depends on the winner's time.
	Grace time.Duration
	// RecordsAll has every run recorded, even one with no move.
	RecordsAll bool
	// BoardsOpen shows Secret boards to watchers.
	BoardsOpen bool

	Racers []*roster.Entrant // among whom are its bots
	Ghost  *scores.Replay    // the run that a ghost among them repeats
	Payer  *limits.Account
	Log    *log.Logger
}

// Audience is told what there is to see.
type Audience interface {
	// Moved is for a change that only a racer's run shows. Unless it is visible, others have nothing new to draw.
	Moved(by *roster.Entrant, visible, inLargeRound bool)
	// Stepped is for a step that the game had held back, which no key of the racer's will draw.
	Stepped(*roster.Entrant)
	// Changed is for anything else.
	Changed()
}

// Round plays one board out. It is not safe for concurrent use.
type Round struct {
	Entries Entries
	Timer   Timer
	Stakes  Stakes

	plan     Plan
	conduct  conduct
	audience Audience

	board   games.Board
	opening games.Play // the position that everyone starts from
	bots    pack
	recap   *Recap // nil until it has ended
}

// Deal makes a round's board and readies its bots, which can take seconds. It reads nothing of its racers
// that can change. A seed that the server picked is replaced until its board is not trivial.
func Deal(plan Plan) (*Round, error) {
	board, err := plan.Rules.Deal(plan.Seed.Value)
	for err == nil && plan.Seed.Source == FromServer && isTrivial(board) {
		plan.Seed.Value = PickSeed()
		board, err = plan.Rules.Deal(plan.Seed.Value)
	}
	if err != nil {
		return nil, err
	}

	// Views hold plays, and plays hold their board, which must not give a hidden seed away.
	if concealable, ok := board.(games.Concealable); ok && plan.Seed.Hidden() {
		board = concealable.Concealed()
	}

	rd := &Round{plan: plan, board: board, conduct: plan.Way.Traits().newConduct(), bots: newPack(plan)}
	rd.conduct.adjust(&rd.plan)
	rd.Entries.byEntrant = map[*roster.Entrant]*entry{}
	rd.Timer = newTimer(&rd.Entries, rd.plan.Limit, games.CellsOf(board))
	rd.Stakes = stakesFor(&rd.plan, &rd.Entries, &rd.Timer)
	rd.opening = board.Start(rd.plan.Mode)
	if rd.opening.Status().State != games.Playing {
		return nil, errNoRace
	}
	return rd, rd.bots.ready(board, rd.opening)
}

func isTrivial(board games.Board) bool {
	graded, ok := board.(games.Graded)
	return ok && graded.Trivial()
}

// Plan returns the plan as it was dealt. The caller must not change it.
func (rd *Round) Plan() *Plan { return &rd.plan }

// Schedule sets when the round starts. The veil may be nil.
func (rd *Round) Schedule(start time.Time, audience Audience, veil *scores.Veil) {
	rd.Timer.start = start
	rd.audience = audience
	rd.Stakes.veil = veil
}

// Enter adds a racer before the start. With forFun, their finish does not hurry the others or move a rating.
func (rd *Round) Enter(racer *roster.Entrant, forFun bool) {
	if !racer.Role().Connects() && rd.bots.byEntrant[racer] == nil {
		return
	}
	rd.conduct.enter(rd, racer)
	rd.Entries.byEntrant[racer].forFun = forFun
}

// Begin is called when the countdown ends.
func (rd *Round) Begin() { rd.conduct.begin(rd) }

// Arrive is for a person who comes, or comes back, while the round runs.
func (rd *Round) Arrive(racer *roster.Entrant) { rd.conduct.arrive(rd, racer) }

// Scratch takes a racer out of a round that has not begun. They have not seen the board, so they were never in it.
func (rd *Round) Scratch(racer *roster.Entrant) {
	if e := rd.Entries.byEntrant[racer]; e != nil {
		rd.Entries.leaveCourse(e)
		rd.Entries.remove(e)
		rd.bots.remove(e)
	}
}

// Runner returns how a racer acts in the round, if their run is under way or about to be.
func (rd *Round) Runner(racer *roster.Entrant) (runner Runner, isRunning bool) {
	e := rd.Entries.byEntrant[racer]
	return Runner{round: rd, entry: e}, e != nil && e.Outcome == OnCourse
}

func (rd *Round) addEntry(racer *roster.Entrant, play games.Play) *entry {
	e := rd.Entries.add(racer, play)
	if !e.connects() {
		rd.bots.add(e)
	}
	return e
}

// setPlay makes every change to a racer's position.
func (rd *Round) setPlay(e *entry, play games.Play, clock time.Duration) {
	progress := e.Status.Progress
	e.play = play
	e.Status = games.LiveStatus(play)
	rd.Entries.steps.update(e)

	switch e.Status.State {
	case games.Won:
		rd.endRun(e, Finished, clock)
	case games.Lost:
		rd.endRun(e, Lost, clock)
	default:
		rd.show(e, e.Status.Progress != progress)
	}
}

func (rd *Round) show(e *entry, progressed bool) {
	e.shown.Run = nil
	// A team is never large, though its entries include all who have left it.
	isLarge := !rd.plan.Way.Traits().Teamwork && len(rd.Entries.all) > SmallRoom
	rd.audience.Moved(e.entrant, progressed || rd.plan.BoardsOpen || !rd.plan.isSecret(), isLarge)
}

// isSecret reports whether seeing another's position would help a racer.
func (p *Plan) isSecret() bool { return !p.Way.Traits().Teamwork && p.Rules.Secret() }

func (rd *Round) endRun(e *entry, outcome Outcome, clock time.Duration) {
	rd.Entries.leaveCourse(e)
	e.Outcome = outcome
	e.Time = e.Status.Clock(clock)
	rd.audience.Changed()

	if !e.connects() {
		e.bot.stop()
		return
	}
	e.entrant.Wake(wake.AtOnce)
	rd.conduct.runEnded(rd, e, clock)
}

// Runner is how a person or a program whose run goes on acts in a round. It is valid until the round next changes.
type Runner struct {
	round *Round
	entry *entry
}

// Move makes a move, unless the game refuses it.
func (r Runner) Move(move games.Move, now time.Time) {
	r.round.conduct.move(r.round, r.entry, games.TimedMove{At: r.round.Timer.clock(now), Move: move})
}

// HasMoved reports whether the racer has made a move on a play of their own.
func (r Runner) HasMoved() bool { return r.entry.moved }

// Stop ends the run.
func (r Runner) Stop(outcome Outcome, now time.Time) {
	r.round.endRun(r.entry, outcome, r.round.Timer.clock(now))
}

// Aim moves the racer's cursor, which teammates see.
func (r Runner) Aim(spot games.Spot) {
	if r.round.plan.Way.Traits().Teamwork && r.entry.Spot != spot {
		r.entry.Spot = spot
		r.round.show(r.entry, false)
	}
}

// Point asks teammates to look at a spot.
func (r Runner) Point(spot games.Spot, now time.Time) {
	if r.round.plan.Way.Traits().Teamwork {
		r.entry.Pointed = &Pointing{Spot: spot, At: r.round.Timer.clock(now)}
		r.round.show(r.entry, false)
	}
}
