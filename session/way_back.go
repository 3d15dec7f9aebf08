package session

import (
	"play.example/warren/internal/command"
	"play.example/warren/session/internal/menu"
)

// destination is a command that has a link. The zero one is the menu, which leads to any seat that is held.
type destination struct {
	verb     command.Verb
	argument string
}

// path returns the destination's address on the page.
func (d destination) path() string {
	if d.verb == command.Menu {
		return "/"
	}
	return "/" + string(d.verb) + "/" + d.argument
}

// whereabouts returns what leads back to the player's game, room or stage. It reports false if they have none.
func (s *stack) whereabouts() (destination, bool) {
	switch screen, isStage := s.stage(); {
	case isStage:
		return destination{verb: command.Stage, argument: string(screen.Code())}, true
	case s.room() != nil:
		return s.wayToRoom(), s.room().View().Snapshot != nil
	}
	if daily, ok := s.showing().(*menu.PlayedDaily); ok {
		return destination{verb: command.Daily, argument: string(daily.Game())}, true
	}
	return destination{}, false
}

func (s *stack) wayToRoom() destination {
	switch view := s.room().View(); {
	case view.Snapshot == nil:
		return destination{}
	case view.IsWatcher():
		return destination{verb: command.Watch, argument: string(view.Code)}
	case view.Kind.Shared:
		return destination{verb: command.Join, argument: string(view.Code)}
	case view.Kind.Daily:
		return destination{verb: command.Daily, argument: string(view.Setup.Rules.Game().Info().Name)}
	}
	return destination{}
}

// lineTo returns the ssh line of a destination or, in a browser, its link.
func (m *Model) lineTo(d destination) string {
	server := m.visit.Server
	switch {
	case d.verb != command.Menu:
		return server.InviteTo(m.visit.Player, d.verb, d.argument)[0]
	case m.visit.Player.InBrowser():
		return server.Address.Site
	}
	return server.Address.Line("")
}
