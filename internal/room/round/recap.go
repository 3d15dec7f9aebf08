package round

import (
	"sync"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
)

// Recap holds the runs of a round that has ended, and all viewers share it. A review or a chart
// is worked out once, outside the room's mutex, and charged to the first viewer who asks for it.
type Recap struct {
	Board games.Board // without its seed, if that was hidden
	Mode  games.Mode
	Runs  []RecapRun // in the order of the round's Racers

	chartOnce sync.Once
	chart     Chart
}

// RecapRun is one racer's part in a Recap.
type RecapRun struct {
	Moves   []games.TimedMove
	End     time.Duration // on the round's clock
	Outcome Outcome

	reviewOnce sync.Once
	review     games.Review
}

// newRecap copies no moves, so it is quick. The entries must be in their final order.
func newRecap(rd *Round) *Recap {
	recap := &Recap{Board: rd.board, Mode: rd.plan.Mode, Runs: make([]RecapRun, len(rd.entries))}
	for i, e := range rd.entries {
		run := &recap.Runs[i]
		run.Moves = e.moves
		run.Outcome = e.Outcome
		run.End = e.Status.Began + e.Time
		if len(e.moves) > 0 { // a bot that was played out may have stopped ahead of the clock
			run.End = max(run.End, e.moves[len(e.moves)-1].At)
		}
	}
	return recap
}

// Review returns the game's review of the run at a place, counting from 0.
func (r *Recap) Review(payer *limits.Account, place int) games.Review {
	run := &r.Runs[place]
	// The last moves of a run that was cut short may hold steps that were never taken.
	complete := run.Outcome == Finished || run.Outcome == Lost
	if reviewer, ok := r.Board.(games.Reviewer); ok && complete {
		run.reviewOnce.Do(func() {
			payer.Work(func() { run.review = reviewer.Review(r.Mode, run.Moves) })
		})
	}
	return run.review
}

// ChartMoments is how many evenly spaced moments a Chart has, the start and the end among them.
const ChartMoments = 160

// NoLeader stands in a Chart for a moment at which nobody had made progress.
const NoLeader = -1

// Chart is how a race stood from its start until it was won or, if nobody finished, until it ended.
type Chart struct {
	Length   time.Duration
	Progress [][ChartMoments]uint8 // percent, for each of the Recap's Runs
	Leaders  [ChartMoments]int     // an index of Runs, or NoLeader
}

// Chart returns who led when. The caller must not change it.
func (r *Recap) Chart(payer *limits.Account) *Chart {
	r.chartOnce.Do(func() { payer.Work(r.plot) })
	return &r.chart
}

func (c *Chart) timeOf(moment int) time.Duration {
	return c.Length * time.Duration(moment) / (ChartMoments - 1)
}

func (r *Recap) plot() {
	chart := &r.chart
	chart.Length = r.Runs[0].End
	if r.Runs[0].Outcome != Finished {
		for i := range r.Runs {
			chart.Length = max(chart.Length, r.Runs[i].End)
		}
	}

	opening := r.Board.Start(r.Mode)
	chart.Progress = make([][ChartMoments]uint8, len(r.Runs))
	for i := range r.Runs {
		run := &r.Runs[i]
		play := opening
		moves := run.Moves
		for moment := range ChartMoments {
			now := min(chart.timeOf(moment), run.End)
			for len(moves) > 0 && moves[0].At <= now {
				play, _ = play.Apply(moves[0])
				moves = moves[1:]
			}
			play = play.Advance(now)
			chart.Progress[i][moment] = uint8(min(max(play.Status().Progress, 0), 100))
		}
	}

	leader := NoLeader
	for moment := range ChartMoments {
		leader = r.leaderAt(moment, leader)
		chart.Leaders[moment] = leader
	}
	if r.Runs[0].Outcome == Finished {
		chart.Leaders[ChartMoments-1] = 0 // a dead heat goes to the racer who is placed first
	}
}

// leaderAt returns who leads at a moment. In a tie the holder, who led just before, keeps the lead.
func (r *Recap) leaderAt(moment, holder int) int {
	leader := NoLeader
	var most uint8
	for i := range r.Runs {
		run := &r.Runs[i]
		stopped := run.Outcome != Finished && run.End < r.chart.timeOf(moment)
		progress := r.chart.Progress[i][moment]
		if !stopped && (progress > most || progress == most && i == holder) {
			leader = i
			most = progress
		}
	}
	return leader
}
