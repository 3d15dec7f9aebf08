package room

import (
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/saved"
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

	opener   limits.Origin // of the first entrant
	opened   time.Time
	reported *report.Report // the latest results that it has been given, or nil
}

func newClerk(l *Lobby, inRoom func(func())) *clerk {
	return &clerk{lobby: l, recorder: recorder{backlog: &l.backlog, log: l.log}, inRoom: inRoom, opened: time.Now()}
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
		// Someone who gives up because the server is about to stop has their try back, as if they had stayed.
		if c.try != nil && recording.Result.State == games.Playing && c.lobby.draining.Load() {
			c.closeTry(c.lobby.dailies.Return)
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

	c.closeTry(c.lobby.dailies.End)
}

// closeTry has the dailies end or give back the try of the open round, if it has one.
func (c *clerk) closeTry(how func(*scores.Try)) {
	if try := c.try; try != nil {
		c.try = nil
		c.recorder.enqueue(func() { how(try) })
	}
}

// save stores a room's record, which may be nil, and its results that have changed, the latest last.
// The channel gets the outcome, and need not be read.
func (c *clerk) save(record *saved.Room, results []report.Report) <-chan error {
	entries := c.entriesFor(results)
	stored := make(chan error, 1)
	c.recorder.enqueue(func() {
		defer close(stored)
		stored <- c.lobby.archive.SaveRoom(record, entries...)
	})
	return stored
}

// saveClosing makes the latest results final, and takes the room out of the store.
func (c *clerk) saveClosing(code Code, setup Setup) {
	var results []report.Report
	if c.reported != nil {
		final := *c.reported
		final.Over = true
		final.Public = setup.Public
		results = append(results, final)
	}

	entries := c.entriesFor(results)
	// If the disk is full, the store logs that and tries again.
	c.recorder.enqueue(func() { _ = c.lobby.archive.CloseRoom(string(code), setup.Options(), entries) })
}

func (c *clerk) entriesFor(results []report.Report) []report.Entry {
	var entries []report.Entry
	for _, event := range results {
		c.reported = &event
		entries = append(entries, report.Entry{Report: event, Opener: c.opener, At: time.Now()})
	}
	return entries
}

// prepare does the slow part of starting a round, and returns its try if it is a ranked daily.
// No room's mutex may be held.
func (c *clerk) prepare(rd *round.Round, starter *players.Player) (*scores.Try, error) {
	plan := rd.Plan()
	if err := c.lobby.Dealer.do(plan.Payer, plan.Rules, rd.Deal); err != nil || plan.Seed.Source != round.FromDaily {
		return nil, err
	}

	try, practice, err := c.lobby.dailies.Begin(starter, plan.Rules.Game().Info().Name, plan.Seed.Daily)
	rd.SetTry(practice)
	return try, err
}

// abandon gives back what was taken for a round that never began.
func (c *clerk) abandon(rd *round.Round, try *scores.Try) {
	rd.Release()
	if try != nil {
		c.lobby.dailies.Return(try)
	}
}
