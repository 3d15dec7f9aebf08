package play

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

var replayKey = ui.Key{Name: "p", Does: "replay"}

// playback leads from a round that has ended to its replay.
type playback struct{ seating *seating }

// recordedRun returns the team's run, which watchers can see too, or else the viewer's. It is 0 if there is none.
func (p playback) recordedRun() scores.RunID {
	view := &p.seating.view
	racer := view.Own()
	if view.Round.Together() {
		racer = &view.Round.Racers[0]
	}
	if racer == nil || racer.Verdict == nil {
		return 0
	}
	return racer.Verdict.Replay
}

func (p playback) wasRace() bool {
	return !p.seating.view.Kind.Alone && !p.seating.view.Round.Together()
}

func (p playback) isPossible() bool { return p.wasRace() || p.recordedRun() != 0 }

// open follows the racer at an index, if the round was a race.
func (p playback) open(index int) {
	if s := p.seating; p.wasRace() {
		s.Screens.ReplayRace(s.view, index)
	} else {
		s.Screens.Go(command.Command{Verb: command.Replay, Run: p.recordedRun()})
	}
}
