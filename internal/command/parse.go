package command

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/anmitsu/go-shlex"
	"github.com/spf13/pflag"

	"play.example/warren/games"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
)

// maxLength is the most bytes in a command line.
const maxLength = 1024

// Parse reads a command line. Words and flags may be in any letter case.
func Parse(catalog games.Catalog, line string) (Command, error) {
	if len(line) > maxLength {
		return Command{}, fmt.Errorf("the command has %d bytes: use at most %d", len(line), maxLength)
	}
	line = strings.TrimSpace(strings.TrimPrefix(line, "\uFEFF"))
	words, err := shlex.Split(line, true)
	if err != nil { // the client's shell has taken the quotes off something like ana's
		words = strings.Fields(line)
	}
	if len(words) == 0 {
		return Command{}, nil
	}
	p := parser{catalog: catalog, line: line, words: words[1:], flags: pflag.NewFlagSet("", pflag.ContinueOnError)}
	p.flags.SetOutput(io.Discard)
	p.flags.SetNormalizeFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ToLower(name))
	})
	first := strings.ToLower(words[0])
	if Verb(first) == Admin {
		_, rest, _ := strings.Cut(line, " ")
		return Command{Verb: Admin, Rest: rest}, nil
	}
	if err = p.parse(first); errors.Is(err, pflag.ErrHelp) {
		return Command{Verb: Help}, nil
	}
	return p.Command, err
}

type parser struct {
	Command
	catalog games.Catalog
	line    string
	words   []string
	flags   *pflag.FlagSet
	usage   string // how the command's line in the help begins
}

func (p *parser) parse(first string) (err error) {
	p.Verb, p.usage = Verb(first), first
	switch p.Verb {
	case Help, "--help", "-h", "?":
		return pflag.ErrHelp
	case Whoami:
		p.flags.BoolVar(&p.JSON, "json", false, "")
		_, err = p.arguments(0, 0)
	case Profile:
		_, err = p.arguments(0, 0)
	case Join, Watch:
		if first, err = p.arguments(1, 1); err == nil {
			p.Room, err = room.ParseCode(first)
		}
	case Replay, Ghost:
		if first, err = p.arguments(1, 1); err == nil {
			p.Run, err = scores.ParseRunID(first)
		}
	case Leaderboard:
		err = p.parseLeaderboard()
	case Race, Quick, Daily:
		err = p.parseShared()
	default:
		err = p.parseGame(first)
	}
	return err
}

// arguments reads the flags, and returns the one other word if there is one.
func (p *parser) arguments(least, most int) (string, error) {
	err := p.flags.Parse(p.words)
	switch n := p.flags.NArg(); {
	case err != nil:
	case n < least:
		err = errors.New("something is missing")
	case n > most && p.flags.Changed("seed"):
		err = fmt.Errorf(`unexpected %q: ssh drops one pair of quotes, so write a seed with spaces as --seed "'two words'"`, p.flags.Arg(most))
	case n > most:
		err = fmt.Errorf("unexpected %q", p.flags.Arg(most))
	default:
		return p.flags.Arg(0), nil
	}
	usages := Usages(p.catalog)
	i := slices.IndexFunc(usages, func(u Usage) bool { return strings.HasPrefix(u.Syntax, p.usage) })
	return "", fmt.Errorf("%w. Usage: %s", err, usages[i].Syntax)
}

func (p *parser) parseGame(name string) error {
	game, err := p.catalog.Find(name)
	if err != nil {
		if program := findProgram(p.line); program != nil {
			return program
		}
		var verbs []string
		for _, u := range Usages(p.catalog) {
			if verb, _, _ := strings.Cut(u.Syntax, " "); !slices.Contains(verbs, verb) {
				verbs = append(verbs, verb)
			}
		}
		return fmt.Errorf("no command %.40q: choose %s, or give none for the menu", name, strings.Join(verbs, ", "))
	}
	p.Verb = Solo
	if len(p.words) > 0 {
		if verb := Verb(strings.ToLower(p.words[0])); verb == Print || verb == Plain && game.Info().Plain {
			p.Verb, p.words, p.usage = verb, p.words[1:], name+" "+string(verb)
		}
	}
	if p.Verb == Print {
		p.flags.BoolVar(&p.JSON, "json", false, "")
		p.flags.BoolVar(&p.Solve, "solve", false, "")
	}
	return p.parseSettings(game)
}

// parseShared reads the verbs that a game's name follows. Without one, they take the first game.
func (p *parser) parseShared() (err error) {
	game := p.catalog[0]
	if len(p.words) > 0 && !strings.HasPrefix(p.words[0], "-") {
		if game, err = p.catalog.Find(p.words[0]); err != nil {
			return err
		}
		p.words = p.words[1:]
	}
	if p.Verb != Race {
		p.Rules = games.Shared(game)
		_, err = p.arguments(0, 0)
		return err
	}
	p.usage = "race " + string(game.Info().Name)
	name := p.flags.String("room", "", "")
	if err = p.parseSettings(game); err == nil && p.flags.Changed("room") {
		p.Room, err = room.ParseCode(*name)
	}
	return err
}

func (p *parser) parseSettings(game games.Game) (err error) {
	p.declare(game.Info().Options)
	if _, err = p.arguments(0, 0); err != nil {
		return err
	}
	if p.Rules, err = game.Rules(p.choices(game.Info().Options)); err != nil {
		return err
	}
	return p.readSeed()
}

func (p *parser) declare(options []games.Option) {
	for _, o := range append([]games.Option{{Name: "seed"}}, options...) {
		switch {
		case !takes(p.Verb, o) || p.flags.Lookup(o.Name) != nil:
		case o.IsSwitch():
			p.flags.Bool(o.Name, false, "")
		default:
			p.flags.String(o.Name, "", "")
		}
	}
}

func (p *parser) choices(options []games.Option) games.Choices {
	choices := games.Choices{}
	for _, o := range options {
		switch f := p.flags.Lookup(o.Name); {
		case f == nil || !f.Changed:
		case !o.IsSwitch():
			choices[o.Name] = f.Value.String()
		case f.Value.String() == "true":
			choices[o.Name] = games.On
		}
	}
	return choices
}

func (p *parser) readSeed() (err error) {
	if f := p.flags.Lookup("seed"); f.Changed {
		p.Seed, err = games.ParseSeed(f.Value.String())
	}
	return err
}
