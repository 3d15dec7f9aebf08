package room

import (
	"fmt"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
)

// Tally is how a room's rounds add up: those of its cup or series, or else its latest ones.
// It stays as it is when a cup is over, until the first round of the next begins.
type Tally struct {
	Plan   format.Plan
	Played int           // rounds that have ended
	Rounds []PlayedRound // the latest of those, up to format.MaxRounds
	Over   bool          // the cup has had its last round
	// Standings has the leader first. Those who have left keep their rows.
	Standings []Standing
	// Alive is how many are in a knockout, and Survivors how many of them its next round keeps.
	Alive, Survivors int
}

// PlayedRound is a round that has ended.
type PlayedRound struct {
	Category games.Category
	Seed     games.Seed
}

// Standing is one row of a Tally. For someone who has left, its Racer has the ID that they last had.
type Standing = format.Standing[Member]

// cup is a room's score across rounds.
type cup struct {
	table  *format.Table[*contestant]
	rounds []PlayedRound
	shown  *Tally // nil when out of date
}

func newCup(plan format.Plan) cup {
	return cup{table: format.NewTable[*contestant](plan)}
}

// nextRoundStartsOver reports whether the next round is the first of a new cup or series.
func (r *room) nextRoundStartsOver() bool {
	_, seriesIsOver := r.series.Champion()
	return seriesIsOver || r.cup.table.Over() || r.cup.table.Plan() != r.setup.Plan
}

// cupSeed returns the seed of the next round of a cup that is played on the host's seed.
func (r *room) cupSeed() games.Seed {
	number := r.cup.table.Played() + 1
	if r.nextRoundStartsOver() {
		number = 1
	}
	return games.Seed(fmt.Sprintf("%s-%d", r.setup.Seed, number))
}

// beginCupRound must come before the series is told of the round.
func (r *room) beginCupRound() {
	if r.nextRoundStartsOver() {
		r.cup = newCup(r.setup.Plan)
		r.forgetContestants()
	}
	r.cup.shown = nil
}

// scoreCup adds a shared room's round to its table. The entries must be sorted.
func (r *room) scoreCup(now time.Time) {
	rd := r.round
	r.cup.table.EndRound(placingsOf(rd.entries, func(m *member) *contestant { return m.contestant }))
	played := PlayedRound{Category: rd.rules.Category(), Seed: rd.seed.value}
	r.cup.rounds = slices.Concat(r.cup.rounds, []PlayedRound{played})
	r.cup.rounds = r.cup.rounds[max(0, len(r.cup.rounds)-format.MaxRounds):]
	r.cup.shown = nil
	r.forgetContestants()

	// After a round that nobody finished the room may be deserted, so it waits for its host.
	goesOn := r.setup.Plan.IsCup() && !r.cup.table.Over() && rd.inGrace
	if goesOn && r.setup.Pause > 0 {
		r.startsAt = now.Add(r.setup.Pause)
	}
}

// placingsOf takes sorted entries, and a function that says whom each member's placing belongs to.
func placingsOf[R comparable](entries []*entry, racerOf func(*member) R) []format.Placing[R] {
	placings := make([]format.Placing[R], len(entries))
	for i, place := range places(entries) {
		e := entries[i]
		placings[i] = format.Placing[R]{Racer: racerOf(e.member), Place: place}
		if e.Outcome == Finished {
			placings[i].Finished = true
			placings[i].Time = e.Time
		}
	}
	return placings
}

// tally returns the table as views show it.
func (r *room) tally() *Tally {
	if r.cup.shown != nil {
		return r.cup.shown
	}

	var racing []*contestant
	for _, m := range r.members {
		if !m.SittingOut {
			racing = append(racing, m.contestant)
		}
	}

	table := r.cup.table
	t := &Tally{Plan: table.Plan(), Played: table.Played(), Rounds: r.cup.rounds, Over: table.Over()}
	for _, s := range table.Standings(racing) {
		shown := s.Racer.last
		if m := s.Racer.member; m != nil {
			shown = m.Member
		}
		t.Standings = append(t.Standings, format.WithRacer(s, shown))
	}
	if t.Plan.Knockout {
		t.Alive = r.countAlive(len(racing))
		t.Survivors = table.Survivors(t.Alive)
	}
	r.cup.shown = t
	return t
}

// countAlive takes how many would race if a round began now.
func (r *room) countAlive(racing int) int {
	switch {
	case r.cup.table.Played() > 0:
		return r.cup.table.Alive()
	case r.running():
		return len(r.round.entries)
	}
	return racing
}

// firstInDanger returns the place from which a knockout's racers would go out if the round ended now.
func (r *room) firstInDanger(racers []Racer) int {
	if !r.cup.table.Plan().Knockout || !r.running() || r.sharingBoard() {
		return len(racers)
	}
	safe := r.tally().Survivors
	for place, racer := range racers {
		if safe == 0 || racer.tier() == stoppedTier {
			return place
		}
		if !racer.Out {
			safe--
		}
	}
	return len(racers)
}
