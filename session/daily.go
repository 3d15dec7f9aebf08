package session

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/menu"
)

// openDaily leads into a try that is under way, to the result of one that is over, or else to the board.
// It asks first, since a stray key, a link or a page that reconnects must not spend the try. A guest has none.
func (u *usher) openDaily(c command.Command) error {
	game := c.Rules.Game()
	enter := func() { u.visit.Status.Report(u.enterTry(c)) }
	switch {
	case u.hasHadTry(game):
		u.stack.Push(menu.NewPlayedDaily(u.visit, game, enter))
	case !u.visit.Player.Identity.Guest() && !u.isInTry(c):
		u.stack.Push(menu.NewDailyReady(u.visit, game.Info().Name, enter))
	default:
		return u.enterTry(c)
	}
	return nil
}

// hasHadTry reports whether the player's try at today's daily is over.
func (u *usher) hasHadTry(game games.Game) bool {
	dailies := u.visit.Server.Scores.Dailies
	player := u.visit.Player.Identity
	name := game.Info().Name
	return dailies.Tried(player, name, u.visit.Clock.Today()) && !dailies.InTry(player, name)
}

// enterTry returns to a try that is under way. One that is under another login name, or has just ended, is not found.
func (u *usher) enterTry(c command.Command) error {
	if held, found := u.visit.Server.Lobby.Finder.Held(u.visitor(c)); found && u.isInTry(c) {
		return u.offerHeld(held, c, "leave it there", func() error { return scores.ErrTryOpen })
	}
	return u.askToEnter(c)
}

// isInTry reports whether a command asks for a daily at which the player's ranked try is under way.
func (u *usher) isInTry(c command.Command) bool {
	dailies := u.visit.Server.Scores.Dailies
	return c.Verb == command.Daily && dailies.InTry(u.visit.Player.Identity, c.Rules.Game().Info().Name)
}
