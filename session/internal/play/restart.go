package play

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// restartKey starts a new board in solo play, or a ghost's race again. So do F2 and the face in the header.
const restartKey = "u"

const otherWaysToRestart = ", as F2 and a click on [:)] do"

// restartKeys explain the key, by what it deals. A daily has nothing to deal.
var restartKeys = map[room.Again]ui.Binding{
	room.NewBoard:  {Key: ui.Key{Name: restartKey, Does: "new"}, Help: "start a new board" + otherWaysToRestart},
	room.SameBoard: {Key: ui.Key{Name: restartKey, Does: "again"}, Help: "race the ghost again" + otherWaysToRestart},
}

// restart replaces a game that nobody else can join.
type restart struct {
	view   *room.View
	seat   *room.Seat
	clock  *visit.Clock
	status *visit.Status

	// count tells rounds apart, since a coarse clock may give two the same start.
	count int
	// usesMouse keeps a finished board on the screen, where a click starts the next.
	usesMouse bool
	clickedAt time.Time // the last press on a finished board
}

// isPossible reports whether the viewer has a run in a room that nobody else can join.
func (r *restart) isPossible() bool {
	return !r.view.Kind.Shared && r.view.Phase != room.Counting && r.view.Own() != nil
}

// button returns the face for the header, which shows how the game stands.
func (r *restart) button() ui.Button {
	switch {
	case !r.isPossible():
		return ui.Button{}
	case r.view.Own().Outcome == room.OnCourse:
		return ui.Button{Key: restartKey, Label: "[:)]"}
	case r.view.Own().Outcome == room.Finished:
		return ui.Button{Key: restartKey, Label: "[B)]"}
	}
	return ui.Button{Key: restartKey, Label: "[:(]"}
}

// isAskedFor reports whether an input is one of the keys that restart.
func (r *restart) isAskedFor(in ui.Input) bool {
	return (in.Key == restartKey || in.Key == "f2") && r.isPossible()
}

// noteDevice keeps track of whether a board that follows the mouse is being played with it.
func (r *restart) noteDevice(in ui.Input) {
	switch {
	case in.Click.Action.Tracks:
		r.usesMouse = true
	case in.IsDirection():
		r.usesMouse = false
	}
}

// ask asks first if a game in progress would be lost.
func (r *restart) ask() {
	switch {
	case r.view.IsRacing() && r.view.IsRankedDaily():
		r.status.Confirm("Start again? This is your one ranked try today.", r.deal)
	case r.seat.HasMoved():
		r.status.Confirm("Start again? That ends this game.", r.deal)
	default:
		r.deal()
	}
}

func (r *restart) deal() {
	if err := r.seat.Restart(); err != nil {
		r.status.Report(err)
		return
	}
	r.count++
}

// takesClicks reports whether a click on the finished board starts another.
func (r *restart) takesClicks() bool { return r.view.Kind.Again == room.NewBoard && r.isPossible() }

// click takes a press on a board that was finished at a time. A fast player is still
// clicking when the game ends, so only a click that follows a pause restarts.
func (r *restart) click(click ui.Click, endedAt time.Time) {
	now := r.clock.Now
	paused := now.Sub(endedAt) > enterGuard && now.Sub(r.clickedAt) > enterGuard
	r.clickedAt = now
	if paused && click.Button == tea.MouseLeft {
		r.deal()
	}
}

func pressesBoard(in ui.Input) bool {
	return in.Click.Pressed && in.Click.Action.Kind == frame.PointAtBoard
}
