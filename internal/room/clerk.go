package room

import (
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// clerk takes one room's results to the archive, through its recorder. The room's mutex guards its fields.
type clerk struct {
	lobby    *Lobby
	recorder recorder
	// inRoom runs a function under the room's mutex, and then has the room shown afresh.
	inRoom func(func())

	open *round.Round // which the lobby counts as running; nil once it is released
	try  *scores.Try  // of that round, if it is a ranked daily

	opener   limits.Origin  // of the first racer
	reported *report.Report // as of the latest round that has ended; nil before that
	event    int            // its number on the shelf
}

func newClerk(l *Lobby, inRoom func(func())) *clerk {
	return &clerk{lobby: l, recorder: recorder{backlog: &l.backlog, log: l.log}, inRoom: inRoom}
}

// take is for a round that has begun. Its try may be nil.
func (c *clerk) take(rd *round.Round, try *scores.Try) {
	c.open = rd
	c.try = try
	c.lobby.runningRounds.Add(1)
}

// recordRuns sends the runs that have ended to the leaderboard. Each verdict is shown when it comes back.
func (c *clerk) recordRuns(rd *round.Round) {
	for _, recording := range rd.TakeRecordings() {
		// A shutdown must not cost a player a try that they had not yet begun.
		if try := c.try; try != nil && !recording.Started && c.lobby.draining.Load() {
			c.try = nil
			c.recorder.enqueue(func() { c.lobby.dailies.Return(try) })
			continue
		}

		recording.Result.Try = c.try
		c.recorder.enqueue(func() {
			verdict := c.lobby.scores.Record(recording.Result)
			c.inRoom(func() { recording.Answer(verdict) })
		})
	}
}

// recordRace sends a race that has ended to the leaderboard, after its runs.
// The new ratings are shown when they come back.
func (c *clerk) recordRace(rd *round.Round) {
	c.recorder.enqueue(func() {
		var race scores.Round
		c.inRoom(func() { race = rd.Race() })
		ratings, err := c.lobby.scores.EndRound(race)
		c.inRoom(func() { rd.AnswerRace(ratings, err != nil) })
	})
}

// release tells the lobby and the dailies that the open round is over, if there is one.
func (c *clerk) release() {
	rd := c.open
	if rd == nil {
		return
	}
	c.recordRuns(rd)
	c.open = nil
	rd.Release()
	c.lobby.countRoundEnded()

	if try := c.try; try != nil {
		c.try = nil
		c.recorder.enqueue(func() { c.lobby.dailies.End(try) })
	}
}

// keepReport stores the room's results. The channel gets the outcome, and need not be read.
func (c *clerk) keepReport(results report.Report) <-chan error {
	if c.event == 0 {
		c.event = c.lobby.reports.Latest(results.Room) + 1
	}
	results.Event = c.event
	c.reported = &results
	entry := report.Entry{Report: results, Opener: c.opener, At: time.Now()}
	kept := make(chan error, 1)
	c.recorder.enqueue(func() {
		defer close(kept)
		kept <- c.lobby.reports.Keep(entry)
	})
	return kept
}
