package command

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
)

// flag is a flag that verbs may list in their specs. Exactly one of its read
// functions is set, and that decides whether it takes a value. The function
// is called only if the flag was given, and for a switch only if it is on.
type flag struct {
	name  string
	value string // what the help calls the value; empty for a switch
	help  string // a line at the foot of the help, if the flag needs one

	readSwitch func(p *parser)
	readText   func(p *parser, typed string) error
}

var (
	seedFlag = flag{
		name:     "seed",
		value:    "SEED",
		help:     "any text of up to 64 characters; a seed always gives the same board",
		readText: (*parser).readSeed,
	}
	roomFlag = flag{
		name:     "room",
		value:    "NAME",
		readText: (*parser).readRoom,
	}
	keepFlag = flag{
		name:       "keep",
		help:       "make the named room yours, with a season",
		readSwitch: func(p *parser) { p.command.Keep = true },
	}
	eventFlag = flag{
		name:     "event",
		value:    "N",
		help:     "one of a room's events, counted from 1 (default the latest)",
		readText: (*parser).readEvent,
	}
	roundsFlag = flag{
		name:     "rounds",
		value:    "N",
		help:     "a cup of up to 20 rounds, for points",
		readText: (*parser).readRounds,
	}
	programsFlag = flag{
		name:       "programs",
		help:       "let programs take seats, with the command bot",
		readSwitch: func(p *parser) { p.command.Programs = true },
	}
	knockoutFlag = flag{
		name:       "knockout",
		help:       "a cup in which the slowest go out",
		readSwitch: func(p *parser) { p.command.Plan.Knockout = true },
	}
	periodFlag = flag{
		name:     "period",
		value:    "PERIOD",
		help:     "today, week or all; for a daily, today or yesterday",
		readText: (*parser).readPeriod,
	}
	pageFlag = flag{
		name:     "page",
		value:    "N",
		readText: (*parser).readPage,
	}
	solveFlag = flag{
		name:       "solve",
		readSwitch: func(p *parser) { p.command.Solve = true },
	}
	yesFlag = flag{
		name:       "yes",
		readSwitch: func(p *parser) { p.command.Yes = true },
	}
	jsonFlag = flag{
		name:       "json",
		readSwitch: func(p *parser) { p.command.JSON = true },
	}
	csvFlag = flag{
		name:       "csv",
		readSwitch: func(p *parser) { p.command.CSV = true },
	}
	markdownFlag = flag{
		name:       "markdown",
		readSwitch: func(p *parser) { p.command.Markdown = true },
	}
)

func (p *parser) readSeed(typed string) (err error) {
	p.command.Seed, err = games.ParseSeed(typed)
	return err
}

func (p *parser) readRounds(typed string) (err error) {
	p.command.Plan.Rounds, err = parseCount("rounds", typed, format.MaxRounds)
	return err
}

func (p *parser) readEvent(typed string) (err error) {
	const most = 1_000_000_000 // No room gets that far.
	p.command.Event, err = parseCount("event", typed, most)
	return err
}

// parseCount reads the value of a flag that takes a number from 1 to most.
func parseCount(flagName, typed string, most int) (int, error) {
	count, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || count < 1 || count > most {
		return 0, fmt.Errorf("--%s cannot be %.40q: use a number from 1 to %d", flagName, typed, most)
	}
	return count, nil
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

// optionFlag returns the flag that stores a game's option in the parser's choices.
func optionFlag(option games.Option) flag {
	if option.IsSwitch() {
		return flag{
			name:       option.Name,
			readSwitch: func(p *parser) { p.choices[option.Name] = games.On },
		}
	}
	return flag{
		name:  option.Name,
		value: strings.ToUpper(option.Name),
		readText: func(p *parser, typed string) error {
			p.choices[option.Name] = typed
			return nil
		},
	}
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
		if f.readSwitch != nil {
			set.Bool(f.name, false, "")
		} else {
			set.String(f.name, "", "")
		}
	}
	return set
}

// readFlags calls the read function of each flag that was given in a parsed set.
func (p *parser) readFlags(set *pflag.FlagSet, flags []flag) (err error) {
	for _, f := range flags {
		switch typed := set.Lookup(f.name).Value.String(); {
		case !set.Changed(f.name):
		case f.readText != nil:
			err = f.readText(p, typed)
		case typed == "true":
			f.readSwitch(p)
		}
		if err != nil {
			return err
		}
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
