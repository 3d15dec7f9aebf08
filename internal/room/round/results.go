package round

import (
	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/wake"
)

// Recording is a run that has ended, on its way to the leaderboard.
type Recording struct {
	Result scores.Result

	of []*entry
}

// TakeRecordings returns the runs that have ended since the last call.
func (s *Stakes) TakeRecordings() []*Recording {
	taken := s.recordings
	s.recordings = nil
	return taken
}

// Answer shows the run's racers what the leaderboard made of it.
func (r *Recording) Answer(verdict scores.Verdict) {
	for _, e := range r.of {
		e.Verdict = &verdict
		e.entrant.Wake(wake.AtOnce)
	}
}

// record has a run that has ended sent to the leaderboard. The caller says in the result whose it is.
func (s *Stakes) record(of []*entry, run Run, moves []games.TimedMove, doubt scores.Cause) *scores.Result {
	plan := s.plan
	earned := s.creditFor(run.Status, doubt, tooFast(run.play, run.Time, len(of)))
	recording := &Recording{of: of, Result: scores.Result{
		Run:    games.Run{Rules: plan.Rules, Seed: plan.Seed.Value, Mode: plan.Mode, Moves: moves},
		Began:  s.timer.start.Add(run.play.Status().Began),
		State:  run.play.Status().State,
		Time:   run.Time,
		Effort: games.EffortOf(run.play),
		Counts: earned.counts,
		Why:    earned.why,
		Daily:  plan.Seed.Daily,
		Veil:   s.veil,
		Ghost:  plan.Ghost,
	}}
	s.recordings = append(s.recordings, recording)
	return &recording.Result
}

// Race returns a race that has ended as the leaderboard takes it. Its Ranks are those of the runs that have a verdict.
func (s *Stakes) Race() scores.Round {
	race := scores.Round{Game: s.plan.Rules.Game().Info().Name, Met: s.finishes()}
	if s.rated {
		race.People = race.Met
	}
	if len(s.entries.all) < 2 {
		return race
	}

	race.Racers = len(s.entries.all)
	race.Ranks = map[scores.RunID]int{}
	for index, e := range s.entries.all {
		if e.Verdict != nil {
			race.Ranks[e.Verdict.Replay] = RankAt(s.entries.all, index, (*entry).run)
		}
	}
	return race
}

// AnswerRace shows the racers how their ratings moved.
func (s *Stakes) AnswerRace(ratings map[*players.Player]scores.Rating, unsaved bool) {
	s.unsaved = unsaved
	for _, e := range s.entries.all {
		if e.isPerson() {
			e.Rating = ratings[e.entrant.Player()]
		}
	}
}
