package room

import (
	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/filing"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// clerk takes one room's rounds to the leaderboard. The room's mutex guards its fields.
type clerk struct {
	dealer  *Dealer
	control *Control
	scores  scorer
	dailies *scores.Dailies
	queue   *filing.Queue

	open *round.Round // which the lobby counts as running; nil once it is released
	try  *scores.Try  // of that round, if it is a ranked daily
}

// take is for a round that has begun. Its try may be nil.
func (c *clerk) take(rd *round.Round, try *scores.Try) {
	c.open = rd
	c.try = try
	c.control.runningRounds.Add(1)
}

// recordRuns sends the runs that have ended to the leaderboard. Each verdict is shown when it comes back.
func (c *clerk) recordRuns(rd *round.Round) {
	for _, recording := range rd.Stakes.TakeRecordings() {
		// Someone who gives up because the server is about to stop has their try back, as if they had stayed.
		if c.try != nil && recording.Result.State == games.Playing && c.control.draining.Load() {
			c.closeTry(c.dailies.Return)
			continue
		}

		recording.Result.Try = c.try
		c.queue.Add(func() {
			verdict := c.scores.Record(recording.Result)
			c.queue.InRoom(func() { recording.Answer(verdict) })
		})
	}
}

// recordRace sends a race that has ended to the leaderboard, after its runs.
// The new ratings are shown when they come back.
func (c *clerk) recordRace(rd *round.Round) {
	c.queue.Add(func() {
		var race scores.Round
		c.queue.InRoom(func() { race = rd.Stakes.Race() })
		ratings, err := c.scores.EndRound(race)
		c.queue.InRoom(func() { rd.Stakes.AnswerRace(ratings, err != nil) })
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
	c.control.countRoundEnded()

	c.closeTry(c.dailies.End)
}

// closeTry has the dailies end or give back the try of the open round, if it has one.
func (c *clerk) closeTry(how func(*scores.Try)) {
	if try := c.try; try != nil {
		c.try = nil
		c.queue.Add(func() { how(try) })
	}
}

// prepare does the slow part of starting a round, and returns its try if it is a ranked daily.
// Even with an error, what it returns must be taken or abandoned. No room's mutex may be held.
func (c *clerk) prepare(plan round.Plan, starter *players.Player) (rd *round.Round, try *scores.Try, err error) {
	err = c.dealer.do(plan.Payer, plan.Rules, func() (err error) {
		rd, err = round.Deal(plan)
		return err
	})
	if err != nil || plan.Seed.Source != round.FromDaily {
		return rd, nil, err
	}

	try, practice, err := c.dailies.Begin(starter, plan.Rules.Game().Info().Name, plan.Seed.Daily)
	rd.Stakes.SetTry(practice)
	return rd, try, err
}

// abandon gives back what was taken for a round that never began. Either may be nil.
func (c *clerk) abandon(rd *round.Round, try *scores.Try) {
	if rd != nil {
		rd.Release()
	}
	if try != nil {
		c.dailies.Return(try)
	}
}
