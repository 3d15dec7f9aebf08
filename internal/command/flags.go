package command

import (
	"cmp"
	"errors"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
)

// flag is a flag that verbs may list in their specs. Exactly one of its read
// functions is set, and that decides what kind of value it takes. The function
// is called only if the flag was given, and for a switch only if it is on.
type flag struct {
	name  string
	value string // what the help calls the value; empty for a switch
	help  string // a line at the foot of the help, if the flag needs one

	readSwitch func(p *parser)
	readText   func(p *parser, typed string) error
	readNumber func(p *parser, number int) error
}

var (
	seedFlag = flag{
		name:     "seed",
		value:    "SEED",
		help:     "any text of up to 64 characters; one seed is always one board",
		readText: (*parser).readSeed,
	}
	roomFlag = flag{
		name:     "room",
		value:    "NAME",
		readText: (*parser).readRoom,
	}
	roundsFlag = flag{
		name:       "rounds",
		value:      "N",
		help:       "a cup of up to 20 rounds, for points",
		readNumber: (*parser).readRounds,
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
		name:       "page",
		value:      "N",
		readNumber: (*parser).readPage,
	}
	solveFlag = flag{
		name:       "solve",
		readSwitch: func(p *parser) { p.command.Solve = true },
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

func (p *parser) readRounds(rounds int) error {
	cup, err := format.CupOf(rounds)
	p.command.Plan.Rounds = cup.Rounds
	return err
}

// checkPlan refuses a cup that cannot be played. It is called once all flags are read.
func (p *parser) checkPlan() error {
	plan := p.command.Plan
	if plan.Knockout && plan.Rounds > 0 {
		return errors.New("a knockout sets its own number of rounds: use --rounds or --knockout, not both")
	}
	return plan.CheckSeed(p.command.Seed)
}

// checkOneForm refuses to print in two forms at once.
func (p *parser) checkOneForm() error {
	c := p.command
	if c.JSON && c.CSV || c.JSON && c.Markdown || c.CSV && c.Markdown {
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
		switch {
		case f.readSwitch != nil:
			set.Bool(f.name, false, "")
		case f.readNumber != nil:
			set.Int(f.name, 0, "")
		default:
			set.String(f.name, "", "")
		}
	}
	return set
}

// readFlags calls the read function of each flag that was given in a parsed set.
func (p *parser) readFlags(set *pflag.FlagSet, flags []flag) error {
	for _, f := range flags {
		if !set.Changed(f.name) {
			continue
		}
		if err := p.readFlag(set, f); err != nil {
			return err
		}
	}
	return cmp.Or(p.checkPlan(), p.checkOneForm())
}

func (p *parser) readFlag(set *pflag.FlagSet, f flag) error {
	typed := set.Lookup(f.name).Value.String()
	switch {
	case f.readSwitch != nil:
		if typed == "true" {
			f.readSwitch(p)
		}
		return nil
	case f.readNumber != nil:
		number, err := set.GetInt(f.name)
		if err != nil {
			return err
		}
		return f.readNumber(p, number)
	default:
		return f.readText(p, typed)
	}
}
