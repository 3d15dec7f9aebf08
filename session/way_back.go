package session

import (
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/play"
	"play.example/warren/session/internal/stage"
	"play.example/warren/session/internal/visit"
)

// roomPlace is the place of a room's screen, with all that it depends on.
type roomPlace struct {
	facts roomPlaceFacts
	place frame.Place
}

type roomPlaceFacts struct {
	snapshot *room.Snapshot // a new one comes with any change but a move
	server   string
}

// place says where the player is, for a browser's address bar, tab and Back button.
// A room's place is cached until its snapshot changes.
func (s *stack) place(server, heading string) frame.Place {
	r, isRoom := s.top().(*play.Room)
	if !isRoom {
		return s.buildPlace(server, heading)
	}
	facts := roomPlaceFacts{snapshot: r.View().Snapshot, server: server}
	if facts != s.roomPlace.facts || facts.snapshot == nil {
		s.roomPlace = roomPlace{facts: facts, place: s.buildPlace(server, r.Title())}
	}
	return s.roomPlace.place
}

func (s *stack) buildPlace(server, heading string) frame.Place {
	place := frame.Place{Title: server, Inside: !s.atMenu() || s.status.Prompt != nil}
	if heading != "" && !s.atMenu() {
		place.Title = heading + " - " + server
	}
	if where, ok := s.whereabouts(); ok {
		place.Path = where.Path()
	}
	return place
}

// whereabouts returns what leads back to the player's stage, to their room, or else to the top screen
// that has a link. It reports false if that is whatever led them here.
func (s *stack) whereabouts() (visit.Destination, bool) {
	switch screen, isStage := s.showing().(*stage.Screen); {
	case isStage:
		return visit.Destination{Verb: command.Stage, Argument: string(screen.Code())}, true
	case s.room() != nil:
		return s.wayToRoom(), s.room().View().Snapshot != nil
	}
	for _, screen := range slices.Backward(s.screens) {
		if linked, ok := screen.(visit.Linked); ok && linked.Destination().Verb != command.Menu {
			return linked.Destination(), true
		}
	}
	return visit.Destination{}, s.atMenu()
}

func (s *stack) wayToRoom() visit.Destination {
	switch view := s.room().View(); {
	case view.Snapshot == nil:
		return visit.Destination{}
	case view.IsWatcher:
		return visit.Destination{Verb: command.Watch, Argument: string(view.Code)}
	case view.Kind.Shared:
		return visit.Destination{Verb: command.Join, Argument: string(view.Code)}
	case view.Round.Ghost != nil:
		return visit.Destination{Verb: command.Ghost, Argument: view.Round.Ghost.ID.String()}
	case view.Kind.Daily:
		return visit.Destination{Verb: command.Daily, Argument: string(view.Setup.Rules.Game().Info().Name)}
	}
	return visit.Destination{}
}
