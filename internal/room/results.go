package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

// endRun ends one racer's run, and records it if it is a person's.
func (r *room) endRun(e *entry, outcome Outcome, clock time.Duration) {
	rd := r.round
	rd.leaveCourse(e)
	e.Outcome = outcome
	e.Time = e.Status.Clock(clock)
	r.changed()

	if !e.isPerson() {
		e.bot.stop()
		return
	}

	if rd.team != nil { // Its run is recorded once, when the round ends.
		e.member.wakeNow()
		return
	}

	if pacesetter := r.pacesetter(); pacesetter != nil {
		rd.startGrace(clock, pacesetter.Time)
	}
	e.member.wakeNow()

	// A shutdown must not cost a player an attempt that they had not yet begun.
	if rd.attempt != noAttempt && !e.Status.Started && r.lobby.draining.Load() {
		rd.attempt = attemptReturned
		return
	}

	onlyLooked := len(e.moves) == 0 && !r.kind.Shared() && rd.attempt == noAttempt
	if !onlyLooked {
		r.recordRun(e)
	}
}

// pacesetter returns the person whose finish starts the grace, or nil if it does not start now. Someone who is
// out of a knockout must not hurry those who are in, so their finish counts only once those have all stopped.
func (r *room) pacesetter() *entry {
	if r.round.inGrace {
		return nil
	}

	var finishedForFun *entry
	contenderRaces := false
	for _, e := range r.round.entries {
		if !e.isPerson() {
			continue
		}
		isIn := !r.sheet.table.IsOut(e.member.contestant)
		switch {
		case e.Outcome == Finished && isIn:
			return e
		case e.Outcome == Finished:
			finishedForFun = e
		case e.Outcome == OnCourse && isIn:
			contenderRaces = true
		}
	}
	if contenderRaces {
		return nil
	}
	return finishedForFun
}

// recordRun sends a run to the leaderboard. Its verdict is shown when it comes back.
func (r *room) recordRun(e *entry) {
	rd := r.round
	credit := creditFor(rd, e)
	result := scores.Result{
		Player:  e.member.visitor.Player,
		Name:    e.member.visitor.Name,
		Run:     games.Run{Rules: rd.rules, Seed: rd.seed.value, Mode: rd.mode, Moves: e.moves},
		Began:   rd.began(e),
		State:   e.Status.State,
		Time:    e.Time,
		Effort:  games.EffortOf(e.play),
		Counts:  credit.counts,
		Why:     credit.why,
		Daily:   rd.seed.daily,
		Attempt: rd.attempt != noAttempt,
		Veil:    rd.veil,
	}

	r.recorder.enqueue(func() {
		verdict := r.lobby.scores.Record(result)
		e.recordedAs = verdict.Replay
		r.doIfOpen(func(time.Time) {
			e.Verdict = &verdict
			e.member.wakeNow()
			r.changed()
		})
	})
}

// withdraw takes a member who is leaving out of the running round, if they are in it.
func (r *room) withdraw(m *member, now time.Time) {
	if !r.running() {
		return
	}
	rd := r.round
	e := rd.entryOf(m)
	if e == nil {
		return
	}

	if r.phase == Racing {
		if e.Outcome == OnCourse {
			r.endRun(e, Left, rd.clock(now))
		}
		return
	}

	// During the countdown they have not seen the board, so they were never in the race.
	rd.dropEntry(e)
	if !rd.peopleRacing() {
		r.callOffRound()
	}
}

// timeOutPeople ends the runs of the people who are still racing at the deadline.
func (r *room) timeOutPeople(now time.Time) {
	for _, e := range r.round.entries {
		if e.isPerson() && e.Outcome == OnCourse {
			r.endRun(e, TimedOut, r.round.clock(now))
		}
	}
}

// endRound ends the runs that are left, scores the round and shows the results.
func (r *room) endRound(now time.Time) {
	rd := r.round
	for _, e := range rd.entries {
		if e.Outcome == OnCourse {
			r.endRun(e, TimedOut, rd.clock(now))
		}
	}

	if rd.team != nil {
		r.endTeamRound(now)
		return
	}

	for _, e := range rd.entries {
		e.Status.Progress = e.play.Status().Progress // The truth can no longer help anybody.
	}
	rd.settleOrder()
	r.scoreRound(now)
	if r.kind.Shared() {
		r.reportRound(now)
	}
	r.release(rd, ratedFinishes(rd))

	r.phase = Results
	r.changed()
}

// settleOrder puts the entries of a round that has ended in their final order, which the recap shares.
func (rd *round) settleOrder() {
	slices.SortStableFunc(rd.entries, compareEntries)
	rd.recap = newRecap(rd)
}

// release tells the lobby and the leaderboard, once, that the round is over.
// finishes is nil if it moves no ratings.
func (r *room) release(rd *round, finishes []scores.Finish) {
	if rd.released {
		return
	}
	rd.released = true
	rd.dropBots()
	r.lobby.countRoundEnded()

	if rd.attempt != noAttempt {
		r.recorder.enqueue(func() { r.lobby.closeAttempt(rd) })
	}
	if r.kind.Shared() {
		r.recordRace(rd, finishes)
	}
}

// recordRace sends a race to the leaderboard. The new ratings are shown when they come back.
func (r *room) recordRace(rd *round, finishes []scores.Finish) {
	ranks := rd.finalRanks()
	r.recorder.enqueue(func() {
		race := scores.Round{Game: rd.game(), People: finishes, Ranks: map[scores.RunID]int{}, Racers: len(ranks)}
		for e, rank := range ranks {
			race.Ranks[e.recordedAs] = rank
		}
		ratings, err := r.lobby.scores.EndRound(race)
		r.doIfOpen(func(time.Time) {
			rd.unsaved = err != nil
			for _, e := range rd.entries {
				e.Rating = ratings[e.member.visitor.Player.ID]
			}
			r.changed()
		})
	})
}

// finalRanks is empty unless the round was a race between several, and has ended.
func (rd *round) finalRanks() map[*entry]int {
	if rd.recap == nil || rd.team != nil || len(rd.entries) < 2 {
		return nil
	}
	ranks := map[*entry]int{}
	for place, e := range rd.entries {
		ranks[e] = RankAt(rd.entries, place, (*entry).run)
	}
	return ranks
}
