package session

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/menu"
)

// openDaily leads into a try that is under way, to the result of one that is over, or else to the board.
// A browser is asked first, since a tap, a link or a page that reconnects must not spend the try.
func (s *stack) openDaily(c command.Command) error {
	game := c.Rules.Game()
	enter := func() { s.visit.Status.Report(s.enterTry(c)) }
	switch {
	case s.hasHadTry(game):
		s.Push(menu.NewPlayedDaily(s.visit, game, enter))
	case s.visit.Player.InBrowser() && !s.isInTry(c):
		s.Push(menu.NewDailyReady(s.visit, game.Info().Name, enter))
	default:
		return s.enterTry(c)
	}
	return nil
}

// hasHadTry reports whether the player's try at today's daily is over.
func (s *stack) hasHadTry(game games.Game) bool {
	dailies := s.visit.Server.Scores.Dailies
	player := s.visit.Player.Identity
	name := game.Info().Name
	return dailies.Tried(player, name, s.visit.Clock.Today()) && !dailies.InTry(player, name)
}

func (s *stack) enterTry(c command.Command) error {
	if s.isInTry(c) {
		return s.returnToTry(c)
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
