// Package games is what every game shares: seeds, settings, timed moves, and
// the interfaces through which rooms and scores see a game.
//
// Invariants, here and in the rules packages below this one:
//   - No I/O, goroutine, terminal or clock. Time is an argument.
//   - The same Rules and Seed deal the same Board on every machine and in every
//     release. Changing a board or the effect of a move needs a new Info.Version.
//   - Rules, Boards and Plays never change, so they are shared without locks.
package games

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Name identifies a game in commands, leaderboard names and stored runs.
type Name string

// Game is the entry point of a rules package.
type Game interface {
	// Info returns a description that callers share, and must not change.
	Info() Info
	// Rules checks a player's choices. An option left out takes its default.
	Rules(Choices) (Rules, error)
}

// Info is what menus, commands and the leaderboard need to offer a game.
type Info struct {
	Name    Name
	Title   string
	Pitch   string // a few words for the menu
	Boards  string // what several of its boards are called, such as "mazes"
	Version int
	// Options lists the settings. The first is the size of the board.
	Options []Option
	// Ranked lists the settings that have a leaderboard for boards that the player had not seen.
	Ranked []Choices
	// Shared is the setting for dailies and quick matches.
	Shared Choices
	// Plain reports that the game's Boards are Talkers, and its Plays are Typed.
	Plain bool
	// WorkName, such as "3BV", is what the game's Plays count if they are Measured.
	WorkName string
}

// Rules is a game with its settings fixed. Implementations are comparable.
type Rules interface {
	Game() Game
	// Choices returns every option's value in its one canonical spelling.
	Choices() Choices
	Category() Category
	// Secret reports whether seeing a rival's play would give the board away.
	Secret() bool
	// Deal makes the board for a seed, or says why these settings have none.
	Deal(Seed) (Board, error)
}

// Category says which runs can be compared with each other.
type Category struct {
	Name     string // the leaderboard, such as "maze/medium"
	Variant  string // other settings that differ from the default, such as "dfs fog"
	Standard bool   // a named size under default rules
}

func (c Category) String() string { return strings.TrimSpace(c.Name + " " + c.Variant) }

// Board is one dealt puzzle. It marshals to the JSON of the print command.
type Board interface {
	json.Marshaler
	// Print draws the board as lines of ASCII. If solved is set, it shows the solution too.
	Print(solved bool) string
	// Start returns the position before the first move.
	Start(Mode) Play
	// Bot makes a computer player for a Play started in Race mode.
	Bot(Skill, *Rand) Bot
}

// Default returns a game's rules with no option chosen.
func Default(g Game) Rules { return mustRules(g, nil) }

// Shared returns the rules of a game's dailies and quick matches.
func Shared(g Game) Rules { return mustRules(g, g.Info().Shared) }

// mustRules is for the choices that a game itself declares, so a refusal is a bug in the game.
func mustRules(g Game, c Choices) Rules {
	rules, err := g.Rules(c)
	if err != nil {
		panic(fmt.Sprintf("%s refuses its own settings: %v", g.Info().Name, err))
	}
	return rules
}
