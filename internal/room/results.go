package room

import (
	"cmp"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/scores"
)

func (r *room) finish(e *entry, outcome Outcome, clock time.Duration) {
	rd := r.round
	e.outcome = outcome
	e.time = e.status.Clock(clock)
	r.wake(nil)
	if e.member.Role != Person {
		e.bot.planned = false
		return
	}
	if outcome == Finished && !rd.closing {
		rd.closing, rd.deadline = true, min(rd.deadline, clock+max(minGrace, 2*e.time))
	}
	e.member.wake(0)
	if rd.attempting && !e.status.Started && r.lobby.draining.Load() {
		rd.returned = true // the shutdown took it before the player had seen anything
		return
	}
	if len(e.moves) == 0 && r.code == "" && !rd.attempting {
		return // a board that was only looked at
	}
	result := scores.Result{
		Player: e.member.visitor.Player, Name: e.member.visitor.Name,
		Run:   games.Run{Rules: rd.rules, Seed: rd.seed, Mode: rd.mode, Moves: e.moves},
		Began: rd.began(e), State: e.status.State, Time: e.time, Daily: rd.daily, Attempt: rd.attempting,
		Live: rd.picked && r.code != "",
	}
	result.Counts, result.Why = rd.countsFor(e)
	e.moves = nil
	r.record(func() {
		verdict := r.lobby.scores.Record(result)
		r.deliver(func() {
			e.verdict = &verdict
			e.member.wake(0)
		})
	})
}

func (r *room) deliver(news func()) {
	_ = r.do(func(time.Time) error { // nobody is left to tell if the room has closed
		news()
		r.wake(nil)
		return nil
	})
}

// began is when the racer's clock started, which decides the day that the run belongs to.
func (rd *round) began(e *entry) time.Time { return rd.start.Add(e.status.Began) }

func (e *entry) tooFast() bool {
	paced, ok := e.play.(games.Paced)
	return ok && e.outcome == Finished && e.time < paced.LeastTime()
}

func (rd *round) countsFor(e *entry) (scores.Counts, scores.Reason) {
	key := e.member.visitor.Player.Key
	has := func(f func(*entry) bool) bool { return slices.ContainsFunc(rd.entries, f) }
	switch {
	case e.status.Aid != "":
		return scores.Nowhere, scores.Reason{Cause: scores.GameSaysSo, GamesWords: e.status.Aid}
	case rd.attempting && scores.DayOf(rd.began(e)) > rd.daily:
		return scores.Nowhere, scores.Reason{Cause: scores.DayOver}
	case rd.attempting && e.tooFast():
		return scores.Nowhere, scores.Reason{Cause: scores.TooFast}
	case rd.counts != scores.FirstSight:
		return rd.counts, rd.why
	case has(func(o *entry) bool { return o.member.Role != Person }):
		return scores.SeedOnly, scores.Reason{Cause: scores.BotsRaced}
	case key != "" && has(func(o *entry) bool { return o != e && o.member.visitor.Player.Key == key }):
		return scores.SeedOnly, scores.Reason{Cause: scores.TwoSeats}
	case e.status.Flaw != "":
		return scores.SeedOnly, scores.Reason{Cause: scores.GameSaysSo, GamesWords: e.status.Flaw}
	case e.tooFast():
		return scores.SeedOnly, scores.Reason{Cause: scores.TooFast}
	}
	return scores.FirstSight, scores.Reason{}
}

// compare orders finishers by time, then those who were still going by
// progress. All who stopped are level, and last.
func (e *entry) compare(o *entry) int {
	key := func(e *entry) (int, time.Duration) {
		switch e.outcome {
		case Finished:
			return 0, e.time
		case OnCourse, TimedOut:
			return 1, -time.Duration(e.status.Progress)
		default:
			return 2, 0
		}
	}
	group, within := key(e)
	otherGroup, otherWithin := key(o)
	return cmp.Or(cmp.Compare(group, otherGroup), cmp.Compare(within, otherWithin))
}

// stopPeople ends the runs of those who are still racing at the deadline.
func (r *room) stopPeople(now time.Time) {
	for _, e := range r.round.entries {
		if e.outcome == OnCourse && e.member.Role == Person {
			r.finish(e, TimedOut, r.round.clock(now))
		}
	}
}

// scoreSeries gives the round's winners a win each. A series is taken only by
// someone who is ahead of all the others, so a dead heat needs another round.
func (r *room) scoreSeries() {
	entries := r.round.entries
	var winners []*member
	for _, e := range entries {
		if e.outcome == Finished && e.compare(entries[0]) == 0 {
			e.member.Wins++
			winners = append(winners, e.member)
		}
	}

	contenders := slices.Concat(r.members, winners)
	for _, m := range winners {
		level := slices.ContainsFunc(contenders, func(o *member) bool { return o != m && o.Wins >= m.Wins })
		if r.setup.FirstTo > 0 && m.Wins >= r.setup.FirstTo && !level {
			r.champion = new(m.Member)
		}
	}
}

// endRound shows the results. A round that the server cut short is not fair to rate.
func (r *room) endRound(now time.Time, fair bool) {
	rd := r.round
	for _, e := range rd.entries {
		if e.outcome == OnCourse {
			r.finish(e, TimedOut, rd.clock(now))
		}
	}
	slices.SortStableFunc(rd.entries, (*entry).compare)
	r.scoreSeries()

	var people []scores.Finish
	var previous *entry
	place := 0
	for _, e := range rd.entries {
		if e.member.Role != Person || !fair || !rd.rated {
			continue
		}
		if previous != nil && previous.compare(e) != 0 {
			place++
		}
		previous = e
		people = append(people, scores.Finish{Player: e.member.visitor.Player, Place: place, Won: place == 0 && e.outcome == Finished})
	}
	r.release(rd, people)
	r.phase = Results
	r.changed()
}

// release tells the lobby and the leaderboard, once, that the round is over.
func (r *room) release(rd *round, people []scores.Finish) {
	if rd.released {
		return
	}
	rd.released = true
	rd.dropBots()
	r.lobby.roundEnded()
	if rd.attempting {
		r.record(func() { r.lobby.settleAttempt(rd) })
	}
	if r.code == "" {
		return
	}
	r.record(func() {
		ratings, err := r.lobby.scores.EndRound(scores.Round{Game: rd.game(), Seed: rd.seed, People: people})
		r.deliver(func() {
			rd.unsaved = err != nil
			for _, e := range rd.entries {
				e.rating = ratings[e.member.visitor.Player.ID]
			}
		})
	})
}

// settleAttempt closes a ranked try however its round ended, with a result or without.
func (l *Lobby) settleAttempt(rd *round) {
	if rd.returned {
		l.scores.ReturnAttempt(rd.starter, rd.game(), rd.daily)
	} else {
		l.scores.EndAttempt(rd.starter, rd.game(), rd.daily)
	}
}

// record queues a call to the leaderboard, which may wait for the disk.
func (r *room) record(call func()) {
	r.lobby.backlog.Add(1)
	if r.outbox = append(r.outbox, call); r.recording {
		return
	}
	r.recording = true
	r.lobby.recorders.Go(func() {
		for call := r.nextRecord(); call != nil; call = r.nextRecord() {
			func() {
				defer r.lobby.backlog.Add(-1)
				defer func() {
					if cause := recover(); cause != nil {
						r.lobby.logPanic("leaderboard", cause)
					}
				}()
				call()
			}()
		}
	})
}

func (r *room) nextRecord() (call func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.recording = len(r.outbox) > 0; r.recording {
		call = r.outbox[0]
		r.outbox = slices.Delete(r.outbox, 0, 1)
	}
	return call
}
