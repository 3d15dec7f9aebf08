// Package stage shows a room on a projector: how to join, the race, the standings and the podium.
//
// Invariants:
//   - It needs no keys. What is too long for the window turns its own pages.
//   - It only watches, and rings no bell.
//   - Racers can see the projector, so it never shows a secret board, a seed or anyone's trail.
//   - It stays up when its room closes.
package stage

import (
	"fmt"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// Screen chooses the slide that a room's stage shows.
type Screen struct {
	visit visit.Visit
	seat  *room.Seat

	view room.View
	lost error // why the room can no longer be watched

	round      *raceview.Round
	programme  programme
	invitation invitation
	qr         qrCode
	pager      pager
	race       *race // nil until a round has begun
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

	s := &Screen{visit: v, seat: seat, view: view, pager: pager{began: v.Clock.Now}}
	s.round = raceview.OnStage(&s.view, v.Display)
	s.programme = programme{view: &s.view}
	s.invitation = invitation{programme: s.programme, address: v.Server.Address}
	s.invitation.linkFirst = v.Player.InBrowser() && s.invitation.link() != ""
	return s, nil
}

// Code returns the code of the room.
func (s *Screen) Code() room.Code { return s.view.Code }

// InUse reports whether a person was connected to a seat in the room at the last refresh.
func (s *Screen) InUse() bool { return s.lost == nil && s.view.InUse() }

// Release implements ui.Holder. It leaves the room.
func (s *Screen) Release() { s.seat.Leave() }

// Update implements ui.Screen. Leaving asks first, so that a stray key does not end the show.
func (s *Screen) Update(in ui.Input) {
	switch {
	case in.IsBack():
		s.visit.Status.Confirm("Close the stage?", s.visit.Screens.Back)
	case in.Key == "space" || in.Wheel > 0:
		s.pager.turn(1, s.visit.Clock.Now)
	case in.Wheel < 0:
		s.pager.turn(-1, s.visit.Clock.Now)
	}
}

// Refresh implements ui.Screen.
func (s *Screen) Refresh() {
	s.readRoom()
	if link := s.invitation.link(); link != s.qr.link {
		s.qr = newQRCode(link)
	}
	if s.lost == nil || s.view.Phase == room.Results { // A team's results stay up, and have names too.
		s.refreshRound()
	}
	s.turnPages()
}

func (s *Screen) refreshRound() {
	clock := s.visit.Clock
	round := &s.view.Round
	if !s.view.BetweenRounds() {
		clock.WakeEachSecond(round.Start)
	} else if s.view.StartsAt.After(clock.Now) {
		clock.WakeEachSecond(s.view.StartsAt)
	}
	if s.view.Phase == room.Waiting {
		return
	}

	if s.race == nil || !s.race.start.Equal(round.Start) {
		s.race = &race{
			display:   s.visit.Display,
			clock:     clock,
			round:     s.round,
			programme: s.programme,
			start:     round.Start,
			board:     s.round.NewBoard(s.visit.NewView(round.Rules)),
		}
	}
	if s.view.Phase == room.Racing || s.view.Phase == room.Results && round.Together() {
		s.race.refresh()
	}
}

// turnPages asks to be woken for the next page, if there is one. Only drawing finds
// that out, so the screen is drawn where nothing shows.
func (s *Screen) turnPages() {
	next := s.pager.catchUp(s.visit.Clock.Now)
	if wakesEachSecond := s.lost == nil && !s.view.BetweenRounds(); wakesEachSecond {
		return
	}

	body := s.visit.Display.BodySize()
	if hasPages := s.drawSlide(new(frame.Frame).Area().Part(0, 0, body.X, body.Y)); hasPages {
		s.visit.Clock.WakeAt(next)
	}
}

func (s *Screen) readRoom() {
	view, err := s.seat.View()
	if err != nil {
		s.lost = err
		s.view = withNamesNow(s.view)
		s.visit.Clock.WakeOnChange(&s.visit.Server.Scores.Changed)
		return
	}
	if view.Phase != s.view.Phase {
		s.pager.began = s.visit.Clock.Now
	}
	s.view = view
}

// Draw implements ui.Screen.
func (s *Screen) Draw(window frame.Area) ui.Page {
	page := ui.NewPage(window, s.visit.Display.BodySize(), 0)
	page.Title = s.roomName() + ": " + words.Rules(s.view.Setup.Rules)
	page.Corner = s.programme.roundName()
	if event := words.LaterEvent(s.view.Event); event != "" && s.view.Phase == room.Results {
		page.Corner += " (" + event + ")"
	}
	if s.lost != nil {
		page.Corner = "closed"
	} else if s.view.Phase == room.Racing {
		page.Corner += "  " + s.race.clockWords()
	}
	page.Status = s.note()
	s.drawSlide(page.Body)
	return page
}

func (s *Screen) drawSlide(body frame.Area) (hasPages bool) {
	theme := s.visit.Display.Theme
	t := turning{theme: theme, turns: s.pager.turns, hasPages: &hasPages}
	scores := results{theme: theme, round: s.round, programme: s.programme, invitation: s.invitation}
	season := raceview.Season{View: &s.view, Theme: theme}
	together := s.programme.together()
	switch phase := s.view.Phase; {
	case phase == room.Results && together && s.race != nil:
		scores.drawTeam(body, s.race.board.Team())
	case s.lost != nil:
		scores.drawClosed(body, t)
	case phase == room.Counting:
		s.race.drawCountdown(body)
	case phase == room.Racing:
		s.race.drawRace(body, t)
	case phase == room.Results && s.programme.cupIsOver():
		t.alternateWithSeason(body, scores.drawPodium, season, "The season")
	case phase == room.Results:
		scores.drawRound(s.inviteLatecomers(body), t)
	case s.programme.cupGoesOn() && !together:
		scores.drawStandings(s.inviteLatecomers(body), t)
	default:
		slide := welcome{theme: theme, venue: s.visit.Server.Venue, programme: s.programme, invitation: s.invitation}
		slide.draw(body, s.qr, season, t)
	}
	return hasPages
}

// inviteLatecomers puts the QR code in a corner while a cup goes on, and returns the rest of the body.
func (s *Screen) inviteLatecomers(body frame.Area) frame.Area {
	if !s.programme.cupGoesOn() {
		return body
	}
	return s.qr.drawInCorner(body, s.visit.Display.Theme, "Scan to "+string(s.invitation.verb()))
}

// note returns the words of the status line.
func (s *Screen) note() ui.Text {
	clock := s.visit.Clock
	theme := s.visit.Display.Theme
	width := s.visit.Display.TextWidth()
	switch {
	case s.lost != nil:
		return ui.Text{Words: text.Sentence(s.lost.Error()), Style: theme.Dim}.Clipped(width)
	case s.view.StartsAt.After(clock.Now):
		seconds := clock.SecondsUntil(s.view.StartsAt)
		return ui.Text{Words: fmt.Sprintf("The next round starts in %d s.", seconds), Style: theme.Accent}
	case s.view.Phase == room.Racing && !s.view.Round.Closes.IsZero():
		seconds := max(0, clock.SecondsUntil(s.view.Round.Closes))
		return ui.Text{Words: fmt.Sprintf("The round ends in %d s.", seconds), Style: theme.Accent}
	case s.view.Phase == room.Racing && s.programme.together() && s.race.board.Team().News(theme).Words != "":
		return s.race.board.Team().News(theme).Clipped(width)
	case s.view.Phase == room.Waiting && s.programme.teamIsFull():
		return ui.Text{Words: "The team is full.", Style: theme.Dim}
	case s.view.Locked:
		return ui.Text{Words: "The room is locked.", Style: theme.Dim}
	case s.view.Phase == room.Waiting && !s.programme.cupGoesOn():
		return ui.Text{} // the body has the invitation
	case s.view.Phase == room.Results && s.programme.cupIsOver():
		return ui.Text{Words: s.invitation.resultsInStatus(width), Style: ui.Bold}
	}
	return ui.Text{Words: s.invitation.inStatus(width), Style: ui.Bold}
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

// withNamesNow copies what a stage shows of a room that has closed, in which nobody else follows renames.
func withNamesNow(view room.View) room.View {
	view.Round.Racers = slices.Clone(view.Round.Racers)
	for i, racer := range view.Round.Racers {
		view.Round.Racers[i].Member = new(racer.Renamed())
	}

	view.Snapshot = new(*view.Snapshot)
	if view.Champion != nil {
		view.Champion = new(view.Champion.Renamed())
	}
	if view.Tally != nil {
		view.Tally = new(*view.Tally)
		view.Tally.Standings = slices.Clone(view.Tally.Standings)
		for i, standing := range view.Tally.Standings {
			view.Tally.Standings[i].Racer = standing.Racer.Renamed()
		}
	}
	return view
}
