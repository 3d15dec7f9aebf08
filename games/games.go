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

// Name identifies a game in commands, board names and stored runs.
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
	Version int
	// Options lists the settings. The first is the size of the board.
	Options []Option
	// Ranked lists the settings that have a first-sight leaderboard.
	Ranked []Choices
	// Shared is the setting for dailies and quick matches.
	Shared Choices
	// Plain reports that the game's Boards are Talkers.
	Plain bool
}

// Option is one setting: a flag of the game's commands and a row in its forms.
type Option struct {
	Name    string
	Help    string
	Default string
	Values  []string // the named values; Off and On for a switch
	Custom  string   // the form of any other value, such as "WxH"
	Solo    bool     // it has no meaning in a race or in print
}

// The values of an option that is a switch.
const (
	Off = "off"
	On  = "on"
)

// IsSwitch reports whether the option is a flag without a value.
func (o Option) IsSwitch() bool { return o.Default == Off }

// Choices maps option names to values as a player typed them.
type Choices map[string]string

// Value returns the choice for o without regard to case or spaces, or o's default.
func (c Choices) Value(o Option) string {
	if v := strings.ToLower(strings.Join(strings.Fields(c[o.Name]), "")); v != "" {
		return v
	}
	return o.Default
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
	// Print draws the board as lines of ASCII, if asked with its solution.
	Print(solved bool) string
	Start(Mode) Play
	// Bot makes a computer player for a Play started in Race mode.
	Bot(Skill, *Rand) Bot
}

// Talker is a Board that can be played by typed lines.
type Talker interface {
	Talk() (opening string, d Dialogue)
}

// Dialogue answers one typed line at a time until the game is over.
type Dialogue interface {
	Say(line string) (reply string, over bool)
}

// Default returns a game's rules with no option chosen.
func Default(g Game) Rules { return ownRules(g, nil) }

// Shared returns the rules of a game's dailies and quick matches.
func Shared(g Game) Rules { return ownRules(g, g.Info().Shared) }

func ownRules(g Game, c Choices) Rules {
	rules, err := g.Rules(c)
	if err != nil {
		panic(fmt.Sprintf("%s refuses its own settings: %v", g.Info().Name, err))
	}
	return rules
}
