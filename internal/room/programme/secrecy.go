package programme

import (
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/scores"
)

// secrecy keeps a shared room's seeds from racers, who could print the solution of any that they know.
type secrecy struct {
	chooser *players.Player // who typed the seed of the setup
	veil    *scores.Veil    // over the runs whose seeds are still secret; nil if there are none
	isOver  bool            // no round will follow, so no seed can help anybody
}

// cover returns the veil for a run of the round that is beginning.
func (s *secrecy) cover() *scores.Veil {
	if s.veil == nil {
		s.veil = new(scores.Veil)
	}
	return s.veil
}

// SetChooser says who typed the seed of the setup. Nobody else is shown it.
func (p *Programme) SetChooser(chooser *players.Player) { p.secrecy.chooser = chooser }

// SetupFor returns the setup as an entrant may see it.
func (p *Programme) SetupFor(e *roster.Entrant) Setup {
	setup := p.setup
	if setup.Seed != "" && (e.Watching() || !e.Player().Is(p.secrecy.chooser)) {
		setup.Seed = ""
		setup.SeedHidden = true
	}
	return setup
}

// VeilAgain is for a programme that has been restored. It returns the veil for the runs of
// a cup whose seeds are still secret, or else nil.
func (p *Programme) VeilAgain() *scores.Veil {
	if !p.cupNeedsSeed() {
		return nil
	}
	return p.secrecy.cover()
}

// WithoutSecrets returns results as anyone may see them. What is stored keeps
// its seeds, so it must pass through here for as long as the room is open.
func (p *Programme) WithoutSecrets(results report.Report) report.Report {
	if p.cupNeedsSeed() {
		return results.WithoutSeeds()
	}
	return results
}

// Unveil lets the leaderboard show the seeds of the runs so far, if those can no longer help anybody.
func (p *Programme) Unveil() {
	isNeeded := !p.secrecy.isOver && p.Running() || p.cupNeedsSeed()
	if p.secrecy.veil != nil && !isNeeded {
		p.secrecy.veil.Lift()
		p.secrecy.veil = nil
	}
}

// Close is for a room that will have no more rounds, and so has no more secrets.
func (p *Programme) Close() {
	p.secrecy.isOver = true
	p.Unveil()
}

// cupNeedsSeed reports whether a cup has rounds to play on a seed that was typed.
// The seeds of its past rounds must then stay secret too, since lunch-1 gives lunch-2 away.
func (p *Programme) cupNeedsSeed() bool {
	isBeingPlayed := p.Sheet().Played() > 0 || p.setup.Way.Traits().Scored
	hasRoundsLeft := !p.secrecy.isOver && p.Sheet().Plan().IsCup() && !p.Sheet().IsFinal()
	return p.setup.Seed != "" && isBeingPlayed && hasRoundsLeft
}
