package session

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/menu"
)

// openDaily leads into a try that is under way, to the result of one that is over, or else to the board.
func (s *stack) openDaily(c command.Command) error {
	if s.isInTry(c) {
		return s.returnToTry(c)
	}

	game := c.Rules.Game()
	if s.visit.Server.Scores.Dailies.Tried(s.visit.Player.Identity, game.Info().Name, s.visit.Clock.Today()) {
		s.Push(menu.NewPlayedDaily(s.visit, game, func() { s.visit.Status.Report(s.askToEnter(c)) }))
		return nil
	}
	return s.askToEnter(c)
}

// isInTry reports whether a command asks for a daily at which the player's ranked try is under way.
func (s *stack) isInTry(c command.Command) bool {
	dailies := s.visit.Server.Scores.Dailies
	return c.Verb == command.Daily && dailies.InTry(s.visit.Player.Identity, c.Rules.Game().Info().Name)
}

func (s *stack) returnToTry(c command.Command) error {
	held, found := s.visit.Server.Lobby.Held(s.visitor(c))
	if !found { // It is under another login name, or has just ended.
		return s.askToEnter(c)
	}
	return s.offerHeld(held, c, "leave it there", func() error { return scores.ErrTryOpen })
}
