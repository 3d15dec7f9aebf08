package round

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
)

// Recording is a run that has ended, on its way to the leaderboard.
type Recording struct {
	Result scores.Result

	of []*entry
}

// TakeRecordings returns the runs that have ended since the last call.
func (rd *Round) TakeRecordings() []*Recording {
	taken := rd.recordings
	rd.recordings = nil
	return taken
}

// Answer shows the run's racers what the leaderboard made of it.
func (r *Recording) Answer(verdict scores.Verdict) {
	for _, e := range r.of {
		e.Verdict = &verdict
		e.entrant.Wake(wake.AtOnce)
	}
}

// resultOf returns the result of a run, but for whose it is.
func (rd *Round) resultOf(end games.Play, moves []games.TimedMove, took time.Duration, c credit) scores.Result {
	plan := rd.plan
	return scores.Result{
		Run:    games.Run{Rules: plan.Rules, Seed: plan.Seed.Value, Mode: plan.Mode, Moves: moves},
		Began:  rd.start.Add(end.Status().Began),
		State:  end.Status().State,
		Time:   took,
		Effort: games.EffortOf(end),
		Counts: c.counts,
		Why:    c.why,
		Daily:  plan.Seed.Daily,
		Veil:   rd.veil,
		Ghost:  plan.Ghost,
	}
}

// settleOrder puts the entries of a race that has ended in their final order, which the recap shares.
func (rd *Round) settleOrder() {
	slices.SortStableFunc(rd.entries, compareEntries)
	rd.recap = newRecap(rd)
}

// Placings returns where each racer came, or stands while the round runs. The best is first.
func (rd *Round) Placings() []format.Placing[*roster.Entrant] {
	entries := slices.SortedStableFunc(slices.Values(rd.entries), compareEntries)
	placings := make([]format.Placing[*roster.Entrant], len(entries))
	for i, e := range entries {
		placings[i] = format.Placing[*roster.Entrant]{Racer: e.entrant, Place: RankAt(entries, i, (*entry).run) - 1}
		if e.Outcome == Finished {
			placings[i].Finished = true
			placings[i].Time = e.Time
		}
	}
	return placings
}

// TeamGame returns what a team has played, once the round has ended. It is nil for a race, and if no move was made.
func (rd *Round) TeamGame() *report.TeamGame { return rd.teamGame }

// Race returns a race that has ended as the leaderboard takes it. Its Ranks are those of the runs that have a verdict.
func (rd *Round) Race() scores.Round {
	race := scores.Round{Game: rd.plan.Rules.Game().Info().Name, Met: finishes(rd)}
	if rd.stakes.rated {
		race.People = race.Met
	}
	if len(rd.entries) < 2 {
		return race
	}

	race.Racers = len(rd.entries)
	race.Ranks = map[scores.RunID]int{}
	for place, e := range rd.entries {
		if e.Verdict != nil {
			race.Ranks[e.Verdict.Replay] = RankAt(rd.entries, place, (*entry).run)
		}
	}
	return race
}

// AnswerRace shows the racers how their ratings moved.
func (rd *Round) AnswerRace(ratings map[*players.Player]scores.Rating, unsaved bool) {
	rd.unsaved = unsaved
	for _, e := range rd.entries {
		if e.isPerson() {
			e.Rating = ratings[e.entrant.Player()]
		}
	}
}

// Disqualify counts a racer's run in a race as if they had left it.
func (rd *Round) Disqualify(racer *roster.Entrant) {
	e := rd.byEntrant[racer]
	if e == nil || e.beforeRemoval != nil || !rd.plan.Way.Traits().Scored {
		return
	}
	e.beforeRemoval = new(e.Run)
	e.Outcome = Left
	if rd.recap != nil {
		rd.settleOrder()
	}
}

// Reinstate undoes Disqualify.
func (rd *Round) Reinstate(racer *roster.Entrant) {
	e := rd.byEntrant[racer]
	if e == nil || e.beforeRemoval == nil {
		return
	}
	e.Outcome = e.beforeRemoval.Outcome
	e.beforeRemoval = nil
	if rd.recap != nil {
		rd.settleOrder()
	}
}

// Strike takes a disqualified racer out of a race that is under way. A round that has begun keeps at least one.
func (rd *Round) Strike(racer *roster.Entrant, host *players.Player) {
	e := rd.byEntrant[racer]
	if e == nil || e.beforeRemoval == nil {
		return
	}
	if !e.isPerson() {
		rd.stakes.lostABot = true
	} else if !slices.Contains(rd.stakes.clearedBy, host) {
		rd.stakes.clearedBy = append(rd.stakes.clearedBy, host)
	}
	if len(rd.entries) > 1 {
		delete(rd.byEntrant, racer)
		rd.entries = lists.Delete(rd.entries, e)
	}
}
