// Package stage shows a room on a projector: how to join, the race, the standings and the podium.
//
// Invariants:
//   - It needs no keys. What is too long for the window turns its own pages.
//   - It only watches, and rings no bell.
//   - Racers can see the projector, so it never shows a secret board, a seed or anyone's trail.
//   - It stays up when its room closes.
package stage

import (
	"slices"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Screen is the stage of one room.
type Screen struct {
	visit visit.Visit
	seat  *room.Seat

	view room.View
	lost error // why the room can no longer be watched

	phaseBegan time.Time
	turns      int    // how often pages have turned in this phase
	onPages    func() // set only by hasPages
	board      board
	qr         qrCode
}

// New returns the stage for a watcher's seat, which it will give back when it closes.
func New(v visit.Visit, seat *room.Seat) (*Screen, error) {
	view, err := seat.View()
	if err != nil {
		return nil, err
	}

	// The stage has no key to zoom with, so it must not take the zoom that its player chose for racing.
	projector := *v.Player
	projector.Settings = players.Settings{}
	v.Player = &projector
	return &Screen{visit: v, seat: seat, view: view, phaseBegan: v.Clock.Now}, nil
}

// Code returns the code of the room.
func (s *Screen) Code() room.Code { return s.view.Code }

// InUse reports whether a person was connected to a seat in the room at the last refresh.
func (s *Screen) InUse() bool {
	isHere := func(m room.Member) bool { return m.Role == room.Person && !m.Away }
	return s.lost == nil && slices.ContainsFunc(s.view.Members, isHere)
}

// Release implements ui.Holder. It leaves the room.
func (s *Screen) Release() { s.seat.Leave() }

// Update implements ui.Screen. Leaving asks first, so that a stray key does not end the show.
func (s *Screen) Update(in ui.Input) {
	switch {
	case in.IsBack():
		s.visit.Status.Confirm("Close the stage?", s.visit.Screens.Back)
	case in.Key == "space" || in.Wheel > 0:
		s.phaseBegan = s.visit.Clock.Now.Add(-time.Duration(s.turns+1) * pageTime)
	case in.Wheel < 0 && s.turns > 0:
		s.phaseBegan = s.visit.Clock.Now.Add(-time.Duration(s.turns-1) * pageTime)
	}
}

// Refresh implements ui.Screen.
func (s *Screen) Refresh() {
	s.readRoom()
	if link := s.link(); link != s.qr.link {
		s.qr = newQRCode(link)
	}
	if s.lost == nil {
		s.refreshRound()
	}
	s.turnPages()
}

func (s *Screen) refreshRound() {
	clock := s.visit.Clock
	if s.running() {
		clock.WakeEachSecond(s.view.Round.Start)
	} else if s.view.StartsAt.After(clock.Now) {
		clock.WakeEachSecond(s.view.StartsAt)
	}
	if s.view.Phase == room.Racing || s.view.Phase == room.Results && s.together() {
		s.refreshBoard()
	}
}

func (s *Screen) readRoom() {
	view, err := s.seat.View()
	if err != nil {
		s.lost = err
		return
	}
	if view.Phase != s.view.Phase {
		s.phaseBegan = s.visit.Clock.Now
	}
	s.view = view
}

func (s *Screen) running() bool { return s.view.Phase == room.Counting || s.view.Phase == room.Racing }

func (s *Screen) theme() *ui.Theme { return s.visit.Display.Theme }

// Draw implements ui.Screen.
func (s *Screen) Draw(window frame.Area) ui.Page {
	page := ui.NewPage(window, s.visit.Display.BodySize(), 0)
	page.Title = s.roomName() + ": " + words.Rules(s.view.Setup.Rules)
	page.Corner = s.roundName()
	page.Status = s.note()

	body := page.Body
	switch {
	case s.lost != nil:
		page.Corner = "closed"
		s.drawClosed(body)
	case s.view.Phase == room.Counting:
		s.drawCountdown(body)
	case s.view.Phase == room.Racing && s.together():
		page.Corner += "  " + s.teamClock()
		s.drawTeam(body)
	case s.view.Phase == room.Results && s.together():
		s.drawTeamResults(body)
	case s.view.Phase == room.Racing:
		page.Corner += "  " + s.raceClock()
		s.drawRace(body)
	case s.view.Phase == room.Results && s.cupIsOver():
		s.drawPodium(body)
	case s.view.Phase == room.Results:
		s.drawResults(s.drawCornerQR(body))
	case s.cupGoesOn() && !s.together():
		s.drawStandings(s.drawCornerQR(body), "Next: "+s.roundName())
	default:
		s.drawWaiting(body)
	}
	return page
}

// roomName also names the server, if its host has.
func (s *Screen) roomName() string {
	name := "Room " + string(s.view.Code)
	if venue := s.visit.Server.Venue; venue.IsNamed() {
		name += " at " + venue.Name()
	}
	return name
}

var keys = []ui.Key{ui.HelpKey, ui.BackKey}

// Keys implements ui.Screen.
func (*Screen) Keys() []ui.Key { return keys }

// Help implements ui.Screen.
func (*Screen) Help() ui.Help {
	return ui.Help{
		About: "The stage shows a room on a big screen, and needs no keys. Long lists turn their own pages. " +
			"It shows nothing that would help a racer, so everyone may look at it.",
		Keys: []ui.Key{{Name: "space", Does: "turn the page now; so does the wheel"}},
	}
}
