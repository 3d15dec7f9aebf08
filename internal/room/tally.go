package room

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
)

// Tally is the score of a room's cup or series or, if it has neither, of its latest rounds.
// It stays as it is when a cup is over, until the first round of the next begins.
type Tally struct {
	Plan   format.Plan
	Played int           // rounds that have ended
	Rounds []PlayedRound // the latest of those, up to format.MaxRounds
	Over   bool          // the cup has had its last round
	// Standings has the leader first. Those who have left keep their rows.
	Standings []Standing
	// Alive is how many are in a knockout, and Survivors how many of them go through its next round.
	Alive, Survivors int
}

// PlayedRound is a round that has ended.
type PlayedRound struct {
	Category games.Category

	seed games.Seed // which may still be secret
}

// Standing is one row of a Tally. For someone who has left, its Racer has the ID that they last had.
type Standing = format.Standing[Member]

// scoreSheet is a room's score across rounds, whatever its plan.
type scoreSheet struct {
	table  *format.Table[*contestant]
	rounds []PlayedRound
	shown  *Tally // nil when out of date
}

func newScoreSheet(plan format.Plan) scoreSheet {
	return scoreSheet{table: format.NewTable[*contestant](plan)}
}

// isFinal reports whether a cup has had its last round, or a series has its champion.
func (s *scoreSheet) isFinal() bool {
	_, hasChampion := s.table.Champion()
	return hasChampion || s.table.Over()
}

// nextRoundStartsOver reports whether the next round is the first of a new cup or series.
func (r *room) nextRoundStartsOver() bool {
	return r.sheet.isFinal() || r.planHasChanged()
}

// planHasChanged reports whether the host has chosen another plan since the latest round.
func (r *room) planHasChanged() bool {
	return r.sheet.table.Plan() != r.setup.Plan
}

// champion returns who has just taken the series, or nil.
func (r *room) champion() *Member {
	c, decided := r.sheet.table.Champion()
	teamPlayedSince := r.round != nil && r.round.team != nil
	if !decided || teamPlayedSince || r.planHasChanged() {
		return nil
	}
	return new(c.shown())
}

// cupSeed returns the seed of the next round of a cup that is played on the host's seed.
func (r *room) cupSeed() games.Seed {
	number := r.sheet.table.Played() + 1
	if r.nextRoundStartsOver() {
		number = 1
	}
	return games.Seed(fmt.Sprintf("%s-%d", r.setup.Seed, number))
}

// beginScoring starts a new score sheet if the round that is beginning needs one.
func (r *room) beginScoring() {
	if r.nextRoundStartsOver() {
		r.sheet = newScoreSheet(r.setup.Plan)
		r.forgetContestants()
	}
	r.sheet.shown = nil
}

// scoreRound adds the round that has just ended to the score sheet. The entries must be sorted.
func (r *room) scoreRound(now time.Time) {
	rd := r.round
	r.sheet.table.EndRound(placingsOf(rd.entries))
	played := PlayedRound{Category: rd.rules.Category(), seed: rd.seed.value}
	r.sheet.rounds = slices.Concat(r.sheet.rounds, []PlayedRound{played})
	r.sheet.rounds = r.sheet.rounds[max(0, len(r.sheet.rounds)-format.MaxRounds):]
	r.sheet.shown = nil
	r.forgetContestants()

	// After a round that nobody finished the room may be deserted, so it waits for its host.
	goesOn := r.setup.Plan.IsCup() && !r.sheet.table.Over() && rd.inGrace
	if goesOn && r.setup.Pause > 0 {
		r.startsAt = now.Add(r.setup.Pause)
	}
}

// placingsOf returns where each racer came. The entries must be sorted.
func placingsOf(entries []*entry) []format.Placing[*contestant] {
	placings := make([]format.Placing[*contestant], len(entries))
	for i, e := range entries {
		place := RankAt(entries, i, (*entry).run) - 1
		placings[i] = format.Placing[*contestant]{Racer: e.member.contestant, Place: place}
		if e.Outcome == Finished {
			placings[i].Finished = true
			placings[i].Time = e.Time
		}
	}
	return placings
}

// tally returns the table as views show it.
func (r *room) tally() *Tally {
	if r.sheet.shown != nil {
		return r.sheet.shown
	}

	racing := r.field(nil)
	table := r.sheet.table
	t := &Tally{Plan: table.Plan(), Played: table.Played(), Rounds: r.sheet.rounds, Over: table.Over()}
	for _, s := range table.Standings(racing) {
		t.Standings = append(t.Standings, format.WithRacer(s, s.Racer.shown()))
	}
	if t.Plan.Knockout {
		t.Alive = r.countAlive(len(racing))
		t.Survivors = table.Survivors(t.Alive)
	}
	r.sheet.shown = t
	return t
}

// countAlive returns how many are in a knockout. Before its first round that is
// racing, the number who would start if it began now.
func (r *room) countAlive(racing int) int {
	switch {
	case r.sheet.table.Played() > 0:
		return r.sheet.table.Alive()
	case r.running():
		return len(r.round.entries)
	}
	return racing
}

// firstInDanger returns the place from which a knockout's racers would go out if the round ended now.
func (r *room) firstInDanger(racers []Racer) int {
	if !r.sheet.table.Plan().Knockout || !r.running() || r.sharingBoard() {
		return len(racers)
	}
	safe := r.tally().Survivors
	var lastSafe *Run
	for place, racer := range racers {
		// At the start all are level, and the order in which they came says nothing.
		isLevel := lastSafe != nil && CompareRuns(racer.Run, lastSafe) == 0
		belowCut := safe <= 0 && !isLevel
		if belowCut || racer.tier() == stoppedTier {
			return place
		}
		if !racer.Out {
			safe--
			lastSafe = racer.Run
		}
	}
	return len(racers)
}
