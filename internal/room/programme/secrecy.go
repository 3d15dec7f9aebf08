package programme

import (
	"play.example/warren/games"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/scores"
)

// Secrecy keeps a shared room's seeds from racers, who could print the solution of any that they know.
type Secrecy struct {
	play    play
	dailies Dailies
	veil    *scores.Veil // over the runs whose seeds are still secret; nil if there are none
	isOver  bool         // no round will follow, so no seed can help anybody
}

// play says whether a seed could still help a racer.
type play interface {
	Running() bool
	// cupNeedsSeed reports whether a cup has rounds to play on a seed that was typed.
	cupNeedsSeed() bool
}

// hidesPast reports whether the seeds of past rounds must stay secret too, since lunch-1 gives lunch-2 away.
func (s *Secrecy) hidesPast() bool { return !s.isOver && s.play.cupNeedsSeed() }

// cover returns the veil for a run of the round that is beginning.
func (s *Secrecy) cover() *scores.Veil {
	if s.veil == nil {
		s.veil = new(scores.Veil)
	}
	return s.veil
}

// reveal gives the view of a round that has ended its solution and its seed, once those can help nobody.
func (s *Secrecy) reveal(view *round.View, seed games.Seed) {
	view.Reveal = view.Daily == 0 || s.dailies.Over(view.Rules.Game().Info().Name, view.Daily)
	if view.Reveal && !s.hidesPast() {
		view.Seed = seed
	}
}

// VeilAgain is for a programme that has been restored. It returns the veil for the runs of
// a cup whose seeds are still secret, or else nil.
func (s *Secrecy) VeilAgain() *scores.Veil {
	if !s.hidesPast() {
		return nil
	}
	return s.cover()
}

// WithoutSecrets returns results as anyone may see them. What is stored keeps
// its seeds, so it must pass through here for as long as the room is open.
func (s *Secrecy) WithoutSecrets(results report.Report) report.Report {
	if s.hidesPast() {
		return results.WithoutSeeds()
	}
	return results
}

// Unveil lets the leaderboard show the seeds of the runs so far, if those can no longer help anybody.
func (s *Secrecy) Unveil() {
	isNeeded := !s.isOver && s.play.Running() || s.hidesPast()
	if s.veil != nil && !isNeeded {
		s.veil.Lift()
		s.veil = nil
	}
}

// Close is for a room that will have no more rounds, and so has no more secrets.
func (s *Secrecy) Close() {
	s.isOver = true
	s.Unveil()
}
