// Package command reads what follows the host on an ssh line. The menu builds the
// same Commands, so each destination has one way in.
//
// The table in verbs.go describes every verb. The parser, the help and the error
// messages are all made from it.
//
// Invariants:
//   - A game's commands and flags come from its games.Info. None is named here.
//   - Parsing has no effects, and every error says what would work.
package command

import (
	"fmt"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/scores"
)

// Command is a parsed command line. Each verb uses only some of the fields.
type Command struct {
	Verb        Verb
	Rules       games.Rules
	Seed        games.Seed
	Room        room.Code
	Plan        format.Plan // of a race
	Typed       Typed
	Keep        bool // the player wants to keep the Room
	Programs    bool // programs may take seats in the room
	Event       int  // of the Room; 0 for the latest
	Run         scores.RunID
	Leaderboard scores.Leaderboard // its Rules are nil for the leaderboard of the last game
	Page        int                // counted from 1
	Name        players.Name       // whose profile; empty for the player's own
	Secret      players.Secret     // a link code or a ticket, which must never be logged
	Fingerprint string             // as typed, so perhaps without its "SHA256:"
	JSON        bool
	CSV         bool
	Markdown    bool
	Solve       bool
	Yes         bool   // the player has agreed beforehand, and is not to be asked
	Rest        string // what follows "admin", as typed
}

// Typed tells what the player asked for from what are only defaults. A kept room changes only for the first.
type Typed struct {
	Game    bool // the line names the game of Rules
	Options bool // it has at least one of the game's options
	Plan    bool // it has --rounds or --knockout
}

// ShowsScreen reports whether the command draws a screen when the client has a terminal.
func (c Command) ShowsScreen() bool {
	return c.Verb.spec().output != textOnly && !c.JSON
}

// NeedsTerminal reports whether the command has nothing to give a client without a terminal.
func (c Command) NeedsTerminal() bool {
	return c.Verb.spec().output == screenOnly
}

// Canonical is the same for all spellings of a command that enters a room.
func (c Command) Canonical() string {
	if c.Verb == Menu {
		return ""
	}

	var category games.Category
	switch {
	case c.Verb == Daily || c.Verb == Quick: // Only the game of their rules counts.
		category = games.Shared(c.Rules.Game()).Category()
	case c.Rules != nil:
		category = c.Rules.Category()
	}
	return fmt.Sprintf("%s %s %q %s %v %s", c.Verb, category, c.Seed, c.Room.Folded(), c.Plan, c.Run)
}

// OpensRoom reports whether the command opens a room for friends, unless it names one that is open.
func (c Command) OpensRoom() bool { return c.Verb == Race || c.Verb == Coop }

// SeatRoom returns the room in which the command asks for a racer's seat, if it names one.
func (c Command) SeatRoom() room.Code {
	if c.Verb == Join || c.OpensRoom() {
		return c.Room
	}
	return ""
}
