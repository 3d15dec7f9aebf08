package command

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// spec describes one verb: how it is typed, and what it gives.
type spec struct {
	verb     Verb
	aliases  []string // other words that may stand for the verb
	form     form
	onlyFor  func(games.Game) bool // the games that have this verb; nil means all
	argument *argument             // nil if the verb takes none
	options  optionSet
	flags    []flag
	output   output

	// help is the verb's line in the help. In it, {game} stands for the game's
	// title, and {leaderboard} for the name of a leaderboard.
	help string
}

// form is how a command line begins.
type form int

const (
	verbAlone       form = iota // "join": no game is named
	verbThenGame                // "race maze": if the game is left out, it is the catalog's first
	gameThenVerb                // "maze print"
	gameAlone                   // "maze": the verb is not typed
	verbThenText                // "admin ...": the rest is not parsed, and goes into Command.Rest
	verbThenIgnored             // "help": the rest makes no difference
)

// optionSet is which of a game's options a verb takes as flags.
type optionSet int

const (
	noOptions      optionSet = iota // a game that is named has its shared rules
	allOptions                      // for one player
	boardOptions                    // all but those that only make sense for one player
	variantOptions                  // those of every game, except for the sizes; the help leaves them out
)

// output is what a verb gives, and so whether it needs a terminal.
type output int

const (
	screenOnly   output = iota // it needs a terminal, as a verb does unless its spec says otherwise
	textOnly                   // it prints text, with a terminal or without
	screenOrText               // it prints text if there is no terminal, or if --json is given
)

// beginsWith reports whether a lower-case word, typed first, selects this verb.
func (s spec) beginsWith(word string) bool {
	if s.form == gameAlone || s.form == gameThenVerb {
		return false
	}
	return Verb(word) == s.verb || slices.Contains(s.aliases, word)
}

func (s spec) isFor(game games.Game) bool {
	return s.onlyFor == nil || s.onlyFor(game)
}

// gamesIn returns the games of a catalog that have this verb.
func (s spec) gamesIn(catalog games.Catalog) games.Catalog { return lists.Where(catalog, s.isFor) }

// optionsOf returns the options of a game that this verb takes as flags.
func (s spec) optionsOf(game games.Game) []games.Option {
	options := game.Info().Options
	switch s.options {
	case allOptions:
		return options
	case boardOptions:
		return lists.Where(options, func(o games.Option) bool { return !o.Solo })
	case variantOptions:
		return options[1:] // the first option is the size
	default:
		return nil
	}
}
