package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/format"
)

// flag is a flag that verbs may list in their specs. Command.readFlags says where its value goes.
type flag struct {
	name  string
	value string // what the help calls the value; empty for a switch
	help  string // a line at the foot of the help, if the flag needs one
}

var (
	seedFlag = flag{
		name:  "seed",
		value: "SEED",
		help:  "any text of up to 64 characters; a seed always gives the same board",
	}
	roomFlag     = flag{name: "room", value: "NAME"}
	keepFlag     = flag{name: "keep", help: "make the named room yours, with a season"}
	eventFlag    = flag{name: "event", value: "N", help: "one of a room's events, counted from 1 (default the latest)"}
	roundsFlag   = flag{name: "rounds", value: "N", help: "a cup of up to 20 rounds, for points"}
	programsFlag = flag{name: "programs", help: "let programs take seats, with the command bot"}
	knockoutFlag = flag{name: "knockout", help: "a cup in which the slowest go out"}
	periodFlag   = flag{name: "period", value: "PERIOD", help: "today, week or all; for a daily, today or yesterday"}
	pageFlag     = flag{name: "page", value: "N"}
	solveFlag    = flag{name: "solve"}
	yesFlag      = flag{name: "yes"}
	jsonFlag     = flag{name: "json"}
	csvFlag      = flag{name: "csv"}
	markdownFlag = flag{name: "markdown"}
)

// optionFlag returns the flag for one of a game's options.
func optionFlag(option games.Option) flag {
	if option.IsSwitch() {
		return flag{name: option.Name}
	}
	return flag{name: option.Name, value: strings.ToUpper(option.Name)}
}

func (f flag) syntax() string {
	if f.value == "" {
		return "[--" + f.name + "]"
	}
	return "[--" + f.name + " " + f.value + "]"
}

// newFlagSet returns a set that accepts the flags in any letter case, and prints nothing.
// It is pflag's and not kong's, as the server's flags are, since a game's options are known only at run time.
func newFlagSet(flags []flag) *pflag.FlagSet {
	set := pflag.NewFlagSet("", pflag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})

	for _, f := range flags {
		if set.Lookup(f.name) != nil {
			continue // two games may each have an option of this name
		}
		if f.value == "" {
			set.Bool(f.name, false, "")
		} else {
			set.String(f.name, "", "")
		}
	}
	return set
}

// given is flags that were on a line, with their values as typed.
type given map[flag]string

// givenIn picks some flags out of a parsed set.
func givenIn(set *pflag.FlagSet, flags []flag) given {
	found := given{}
	for _, f := range flags {
		if set.Changed(f.name) {
			found[f] = set.Lookup(f.name).Value.String()
		}
	}
	return found
}

func (g given) has(f flag) bool {
	_, has := g[f]
	return has
}

func (g given) isOn(f flag) bool { return g[f] == "true" }

// choices takes the flags for a game's options.
func (g given) choices() games.Choices {
	choices := games.Choices{}
	for f, typed := range g {
		if f.value != "" {
			choices[f.name] = typed
		} else if g.isOn(f) {
			choices[f.name] = games.On
		}
	}
	return choices
}

// readFlags stores every flag but --period, which only a leaderboard can make sense of.
func (c *Command) readFlags(g given) error {
	const maxPage, maxEvent = 1_000_000, 1_000_000_000 // Nothing gets that far.

	c.Keep = g.isOn(keepFlag)
	c.Programs = g.isOn(programsFlag)
	c.Plan.Knockout = g.isOn(knockoutFlag)
	c.Solve = g.isOn(solveFlag)
	c.Yes = g.isOn(yesFlag)
	c.JSON = g.isOn(jsonFlag)
	c.CSV = g.isOn(csvFlag)
	c.Markdown = g.isOn(markdownFlag)
	c.Typed.Plan = g.has(roundsFlag) || g.has(knockoutFlag)
	return cmp.Or(
		readValue(g, seedFlag, &c.Seed, games.ParseSeed),
		readValue(g, roomFlag, &c.Room, room.ParseCode),
		readCount(g, roundsFlag, &c.Plan.Rounds, format.MaxRounds),
		readCount(g, eventFlag, &c.Event, maxEvent),
		readCount(g, pageFlag, &c.Page, maxPage),
	)
}

// readValue does nothing if the flag was not given.
func readValue[T any](g given, f flag, into *T, parse func(typed string) (T, error)) (err error) {
	if g.has(f) {
		*into, err = parse(g[f])
	}
	return err
}

// readCount is readValue for a number from 1 to most.
func readCount(g given, f flag, into *int, most int) error {
	return readValue(g, f, into, func(typed string) (int, error) {
		count, err := strconv.Atoi(strings.TrimSpace(typed))
		if err != nil || count < 1 || count > most {
			return 0, fmt.Errorf("--%s cannot be %.40q: use a number from 1 to %d", f.name, typed, most)
		}
		return count, nil
	})
}

// checkFlags refuses flags that do not go together. It is called once all are read.
func (c Command) checkFlags() error {
	badSeed := c.Plan.CheckSeed(c.Seed)
	switch {
	case c.Plan.Knockout && c.Plan.Rounds > 0:
		return errors.New("a knockout sets its own number of rounds: use --rounds or --knockout, not both")
	case badSeed != nil:
		return badSeed
	case c.Keep && c.Room == "":
		return errors.New("--keep needs a name for the room: add --room NAME, such as --room friday")
	case c.JSON && c.CSV, c.JSON && c.Markdown, c.CSV && c.Markdown:
		return errors.New("results are printed in one form at a time: use one of --json, --csv and --markdown")
	}
	return nil
}

// SpellSolo returns the shortest command that plays alone by some rules.
func SpellSolo(rules games.Rules) string {
	info := rules.Game().Info()
	words := []string{string(info.Name)}
	for _, option := range info.Options {
		switch value := rules.Choices().Value(option); {
		case value == option.Default:
		case option.IsSwitch():
			words = append(words, "--"+option.Name)
		default:
			words = append(words, "--"+option.Name, value)
		}
	}
	return strings.Join(words, " ")
}
