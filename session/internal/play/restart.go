package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// restartKey starts a new board in solo play, or a ghost's race again. So do F2 and the face in the header.
var restartKey = ui.Key{Name: "u", Does: "new"}

var (
	restartHelp      = ui.Key{Name: restartKey.Name, Does: "start a new board, as F2 and a click on [:)] do"}
	ghostRestartHelp = ui.Key{Name: restartKey.Name, Does: "race the ghost again, as F2 and a click on [:)] do"}
)

// canRestart reports whether the viewer has a run in a room that nobody else can join.
func (s *seating) canRestart() bool {
	return !s.view.Kind.Shared && s.view.Phase != room.Counting && s.view.Own() != nil
}

// appendRestartKey leaves the key out of a daily's footer, since a daily has no new board.
func (s *seating) appendRestartKey(keys []ui.Key) []ui.Key {
	switch s.view.Kind.Again {
	case room.NewBoard:
		return append(keys, restartKey)
	case room.SameBoard:
		return append(keys, ui.Key{Name: restartKey.Name, Does: "again"})
	default:
		return keys
	}
}

// restartButton returns the face for the header, which shows how the game stands.
func (s *seating) restartButton() ui.Button {
	if !s.canRestart() {
		return ui.Button{}
	}

	button := ui.Button{Key: restartKey.Name}
	switch s.view.Own().Outcome {
	case room.OnCourse:
		button.Label = "[:)]"
	case room.Finished:
		button.Label = "[B)]"
	default:
		button.Label = "[:(]"
	}
	return button
}

// asksForRestart reports whether an input is one of the keys that restart.
func (s *seating) asksForRestart(in ui.Input) bool {
	return (in.Key == restartKey.Name || in.Key == "f2") && s.canRestart()
}

// restart asks first if a game in progress would be lost.
func (r *Room) restart() {
	switch s := r.seating; {
	case s.running() && s.rankedDaily():
		s.status.Confirm("Start again? This is your one ranked try today.", r.dealAgain)
	case s.seat.HasMoved():
		s.status.Confirm("Start again? That ends this game.", r.dealAgain)
	default:
		r.dealAgain()
	}
}

func (r *Room) dealAgain() {
	s := r.seating
	if err := s.seat.Restart(); err != nil {
		s.status.Report(err)
		return
	}
	r.roundStart = time.Time{} // A coarse clock may give both rounds the same start.
}

// noteDevice keeps track of whether a board that follows the mouse is being played with it.
func (s *seating) noteDevice(in ui.Input) {
	switch {
	case in.Click.Action.Tracks:
		s.usesMouse = true
	case in.IsDirection():
		s.usesMouse = false
	}
}

// restartsByClick reports whether a click on the finished board starts another.
func (r *results) restartsByClick() bool {
	return !r.showsTable && r.seating.view.Kind.Again == room.NewBoard && r.seating.canRestart()
}

// clickBoard takes a press on the finished board. A fast player is still clicking
// when the game ends, so only a click that follows a pause restarts.
func (r *results) clickBoard(click ui.Click) {
	s := r.seating
	paused := s.clock.Now.Sub(r.endedAt) > enterGuard && s.clock.Now.Sub(r.clickedAt) > enterGuard
	r.clickedAt = s.clock.Now
	if paused && click.Button == tea.MouseLeft {
		s.status.Report(s.seat.Restart())
	}
}

func pressesBoard(in ui.Input) bool {
	return in.Click.Pressed && in.Click.Action.Kind == frame.PointAtBoard
}
