package room

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/report"
	"play.example/warren/internal/scores"
)

// secrecy keeps a shared room's seeds from racers, who could print the solution of any that they know.
type secrecy struct {
	chooser *contestant  // who typed the seed of the setup
	veil    *scores.Veil // over the runs whose seeds are still secret; nil if there are none
}

// cover returns the veil for a run of the round that is beginning.
func (s *secrecy) cover() *scores.Veil {
	if s.veil == nil {
		s.veil = new(scores.Veil)
	}
	return s.veil
}

func (s *secrecy) lift() {
	if s.veil != nil {
		s.veil.Lift()
		s.veil = nil
	}
}

// cupNeedsSeed reports whether a cup has rounds to play on a seed that was typed.
// The seeds of its past rounds must then stay secret too, since lunch-1 gives lunch-2 away.
func (r *room) cupNeedsSeed() bool {
	table := r.sheet.table
	isBeingPlayed := table.Played() > 0 || !r.setup.Together
	return r.closed == nil && r.setup.Seed != "" && table.Plan().IsCup() && isBeingPlayed && !table.Over()
}

// setupFor returns the setup as a member may see it.
func (r *room) setupFor(m *member) Setup {
	setup := r.setup
	if setup.Seed != "" && (m.watching || m.contestant != r.secrecy.chooser) {
		setup.Seed = ""
		setup.SeedHidden = true
	}
	return setup
}

// UsesSeed reports whether the room is set up with a seed that the caller knows already.
func (s *Seat) UsesSeed(seed games.Seed) bool {
	r := s.member.room
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.setup.Seed == seed
}

// withoutSecretSeeds returns results as anyone may see them. What is stored keeps
// its seeds, because it is read only once the room has gone.
func (r *room) withoutSecretSeeds(results report.Report) report.Report {
	if !r.cupNeedsSeed() {
		return results
	}
	results.Rounds = slices.Clone(results.Rounds)
	for i := range results.Rounds {
		results.Rounds[i].Seed = ""
	}
	return results
}
