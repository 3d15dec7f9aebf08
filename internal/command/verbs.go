package command

import (
	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// Verb is what a Command does.
type Verb string

// The verbs. Menu is the empty command line, and Solo is a game's name alone.
const (
	Menu        Verb = ""
	Solo        Verb = "solo"
	Race        Verb = "race"
	Coop        Verb = "coop"
	Friends     Verb = "friends"
	Join        Verb = "join"
	Watch       Verb = "watch"
	Stage       Verb = "stage"
	Quick       Verb = "quick"
	Daily       Verb = "daily"
	Replay      Verb = "replay"
	Ghost       Verb = "ghost"
	You         Verb = "you"
	Profile     Verb = "profile"
	News        Verb = "news"
	Leaderboard Verb = "leaderboard"
	Settings    Verb = "settings"
	Results     Verb = "results"
	Season      Verb = "season"
	Print       Verb = "print"
	Plain       Verb = "plain"
	Bot         Verb = "bot"
	Whoami      Verb = "whoami"
	Link        Verb = "link"
	Keys        Verb = "keys"
	Unlink      Verb = "unlink"
	Claim       Verb = "claim"
	Help        Verb = "help"
	Admin       Verb = "admin"
)

// specs describes every verb but Menu, in the order of the help.
//
// To add a verb, give it a constant above, an entry here, and a row in docs/commands.md.
// Then carry it out: in session if it shows a screen, and in the server if it prints text.
var specs = []spec{
	{
		verb:    Solo,
		form:    gameAlone,
		options: allOptions,
		flags:   []flag{seedFlag},
		help:    "play {game} alone",
	},
	{
		verb:    Race,
		form:    verbThenGame,
		options: boardOptions,
		flags:   []flag{seedFlag, roomFlag, keepFlag, roundsFlag, knockoutFlag, programsFlag},
		help:    "open a room, or join the one with that name",
	},
	{
		verb:    Coop,
		form:    verbThenGame,
		onlyFor: func(game games.Game) bool { return games.CanShare(games.Shared(game)) },
		options: boardOptions,
		flags:   []flag{seedFlag, roomFlag, keepFlag},
		help:    "play {game} together, on one board",
	},
	{verb: Friends, help: "open a room, or choose a public one"},
	{verb: Join, argument: roomArgument, help: "take a seat in a room"},
	{verb: Watch, argument: roomArgument, help: "watch a room"},
	{verb: Stage, argument: roomArgument, help: "show a room on a big screen"},
	{verb: Quick, form: verbThenGame, help: "race whoever is here, or bots"},
	{verb: Daily, form: verbThenGame, help: "play today's board"},
	{verb: Replay, argument: runArgument, help: "watch a recorded run"},
	{verb: Ghost, argument: runArgument, help: "race a recorded run"},
	{verb: You, help: "choose your profile or your settings"},
	{
		verb:     Profile,
		argument: nameArgument,
		flags:    []flag{jsonFlag},
		output:   screenOrText,
		help:     "see a player's bests and recent runs, or your own",
	},
	{
		verb:   News,
		flags:  []flag{jsonFlag},
		output: screenOrText,
		help:   "see who has beaten or challenged you",
	},
	{
		verb:     Leaderboard,
		argument: leaderboardArgument,
		options:  variantOptions,
		flags:    []flag{seedFlag, periodFlag, pageFlag, jsonFlag},
		output:   screenOrText,
		help:     "see a leaderboard, such as {leaderboard}",
	},
	{verb: Settings, help: "change your name, colours and devices"},
	{
		verb:     Results,
		argument: roomArgument,
		flags:    []flag{eventFlag, jsonFlag, csvFlag, markdownFlag},
		output:   textOnly,
		help:     "print a room's standings",
	},
	{
		verb:     Season,
		argument: roomArgument,
		flags:    []flag{jsonFlag, csvFlag, markdownFlag},
		output:   textOnly,
		help:     "print a kept room's events, added up",
	},
	{
		verb:    Print,
		form:    gameThenVerb,
		options: boardOptions,
		flags:   []flag{seedFlag, solveFlag, jsonFlag},
		output:  textOnly,
		help:    "print a board",
	},
	{
		verb:    Plain,
		form:    gameThenVerb,
		onlyFor: func(game games.Game) bool { return game.Info().Plain },
		options: allOptions,
		flags:   []flag{seedFlag},
		output:  textOnly,
		help:    "play by typed lines, unranked",
	},
	{
		verb:     Bot,
		argument: roomArgument,
		output:   textOnly,
		help:     "seat a program in a room, which it plays by JSON lines",
	},
	{
		verb:   Whoami,
		flags:  []flag{jsonFlag},
		output: textOnly,
		help:   "show your name and key",
	},
	{
		verb:     Link,
		argument: linkCodeArgument,
		flags:    []flag{yesFlag, jsonFlag},
		output:   textOnly,
		help:     "get a code for your other device, or enter one",
	},
	{
		verb:   Keys,
		flags:  []flag{jsonFlag},
		output: textOnly,
		help:   "list your keys",
	},
	{
		verb:     Unlink,
		argument: fingerprintArgument,
		output:   textOnly,
		help:     "remove one of your keys",
	},
	{
		verb:     Claim,
		argument: ticketArgument,
		output:   textOnly,
		help:     "keep the results that you had as a guest",
	},
	{
		verb:    Help,
		aliases: []string{"--help", "-h", "?"},
		form:    verbThenIgnored,
		output:  textOnly,
		help:    "show this",
	},
	{
		verb:   Admin,
		form:   verbThenText,
		output: textOnly,
		help:   "manage the server, with an admin's key",
	},
}

// Verbs lists every verb.
var Verbs = append([]Verb{Menu}, lists.Map(specs, func(s spec) Verb { return s.verb })...)

// spec is the zero value for Menu.
func (v Verb) spec() spec { return lists.First(specs, func(s spec) bool { return s.verb == v }) }
