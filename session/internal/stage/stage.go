// Package stage shows a room on a projector.
package stage

import (
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// Screen is the stage of one room.
type Screen struct {
	visit ui.Visit
	seat  *room.Seat
	view  room.View
}

// New returns the stage for a watcher's seat.
func New(v ui.Visit, seat *room.Seat) *Screen { return &Screen{visit: v, seat: seat} }

// Seat returns the watcher's seat.
func (s *Screen) Seat() *room.Seat { return s.seat }

// Release implements ui.Holder. It leaves the room.
func (s *Screen) Release() { s.seat.Leave() }

// Update implements ui.Screen.
func (s *Screen) Update(in ui.Input) {
	if in.IsBack() {
		s.visit.Screens.Back()
	}
}

// Refresh implements ui.Screen.
func (s *Screen) Refresh() {
	if view, err := s.seat.View(); err == nil {
		s.view = view
	}
}

// Draw implements ui.Screen.
func (s *Screen) Draw(window frame.Area) ui.Page {
	page := ui.NewPage(window, s.visit.Display.BodySize(), 0)
	if s.view.Snapshot != nil {
		page.Title = "Room " + string(s.view.Code)
		page.Body.Centre(0, s.visit.Server.Address.Line("join "+string(s.view.Code)), ui.Bold)
	}
	return page
}

// Keys implements ui.Screen.
func (*Screen) Keys() []ui.Key { return []ui.Key{ui.HelpKey, ui.BackKey} }

// Help implements ui.Screen.
func (*Screen) Help() ui.Help { return ui.Help{About: "The stage shows a room on a big screen, and needs no keys."} }
