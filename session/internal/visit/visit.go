// Package visit holds what a screen may use of one player's stay: the server, the
// player, the clock, the status line and the way to other screens.
//
// Invariants:
//   - Screens do not import each other. They lead to one another with a command.Command.
package visit

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// Navigator moves a visit between screens.
type Navigator interface {
	// Open goes where a command leads, or returns why it cannot.
	Open(command.Command) error
	// Go is Open, but shows the error in the status line.
	Go(command.Command)
	// ReplayRace plays a round that has ended, and follows the racer at an index.
	ReplayRace(view room.View, index int)
	// Reply starts a game for one, whose first finish is a challenge to a rival.
	Reply(to *players.Player, rules games.Rules)
	Push(ui.Screen)
	// Back closes the top screen, unless that is the menu.
	Back()
	// Close closes a screen, wherever it is.
	Close(ui.Screen)
	// Raise closes whatever hides a screen, prompts and help too.
	Raise(ui.Screen)
	Quit()
	// Reopen moves a host from their room to one with that name and setup. After an error they stay.
	Reopen(code room.Code, setup room.Setup) error
}

// Visit is the parts of one player's stay. A screen has all of them, and gives
// its own parts only those that they use. They belong to the goroutine of the player's program.
type Visit struct {
	Server  *Server
	Player  *Player
	Display *ui.Display
	Clock   *Clock
	Status  *Status
	Screens Navigator
}

// FollowScores refreshes the screen when a run comes in, and when "today" changes.
func (v Visit) FollowScores() {
	v.Clock.WakeOnChange(&v.Server.Scores.Changed)
	v.Clock.WakeAtMidnight()
}
