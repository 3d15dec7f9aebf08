package room

import (
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/scores"
)

// secrecy keeps a shared room's seeds from racers, who could print the solution of any that they know.
type secrecy struct {
	chooser *players.Player // who typed the seed of the setup
	veil    *scores.Veil    // over the runs whose seeds are still secret; nil if there are none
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

// setupFor returns a setup as an entrant may see it.
func (s *secrecy) setupFor(e *roster.Entrant, setup Setup) Setup {
	if setup.Seed != "" && (e.Watching() || !e.Player().Is(s.chooser)) {
		setup.Seed = ""
		setup.SeedHidden = true
	}
	return setup
}

// cupNeedsSeed reports whether a cup has rounds to play on a seed that was typed.
// The seeds of its past rounds must then stay secret too, since lunch-1 gives lunch-2 away.
func (r *room) cupNeedsSeed() bool {
	isBeingPlayed := r.sheet.Played() > 0 || r.setup.Way.Traits().Scored
	return r.closed == nil && r.setup.Seed != "" && r.sheet.Plan().IsCup() && isBeingPlayed && !r.sheet.IsFinal()
}
