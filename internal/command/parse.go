package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/anmitsu/go-shlex"
	"github.com/spf13/pflag"

	"play.example/warren/games"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/lists"
)

const byteOrderMark = "\uFEFF"

// Parse reads a command line. Words and flags may be in any letter case.
func Parse(catalog games.Catalog, line string) (Command, error) {
	if len(line) > limits.CommandBytes {
		return Command{}, fmt.Errorf("the command has %d bytes: use at most %d", len(line), limits.CommandBytes)
	}
	line = unwrap(strings.TrimSpace(strings.TrimPrefix(line, byteOrderMark)))
	words := splitWords(line)
	if len(words) == 0 {
		return Command{Verb: Menu}, nil
	}
	undecorate(words)

	p := parser{catalog: catalog, line: line}
	switch err := p.parse(words); {
	case errors.Is(err, pflag.ErrHelp):
		return Command{Verb: Help}, nil
	case err != nil:
		return Command{}, err
	}
	return p.command, nil
}

// splitWords splits a line as a shell would. If a quote is never closed, it splits
// at spaces alone: the client's shell has taken the quotes off a word like "ana's".
func splitWords(line string) []string {
	const posix = true
	words, err := shlex.Split(line, posix)
	if err != nil {
		return strings.Fields(line)
	}
	return words
}

// parser turns the words of one line into a command.
type parser struct {
	catalog games.Catalog
	line    string

	spec    spec
	game    games.Game // nil if the verb names none
	command Command
}

func (p *parser) parse(words []string) error {
	rest, err := p.readVerbAndGame(strings.ToLower(words[0]), words[1:])
	if err != nil {
		return err
	}
	p.command.Verb = p.spec.verb

	switch p.spec.form {
	case verbThenIgnored:
		return nil
	case verbThenText:
		if verbEnd := strings.IndexFunc(p.line, unicode.IsSpace); verbEnd >= 0 {
			p.command.Rest = strings.TrimSpace(p.line[verbEnd:])
		}
		return nil
	default:
		return p.readFlagsAndArgument(rest)
	}
}

// readVerbAndGame sets p.spec and p.game from the first word or two, and returns the words that are left.
func (p *parser) readVerbAndGame(first string, words []string) (rest []string, err error) {
	for _, p.spec = range specs {
		if p.spec.beginsWith(first) {
			return p.readGameAfterVerb(words)
		}
	}

	p.game, err = p.catalog.Find(first)
	if err != nil {
		return nil, p.unknownCommand(first)
	}
	p.command.Typed.Game = true
	for _, p.spec = range specs {
		isNext := len(words) > 0 && p.spec.verb == Verb(strings.ToLower(words[0]))
		if isNext && p.spec.form == gameThenVerb && p.spec.isFor(p.game) {
			return words[1:], nil
		}
	}
	p.spec = Solo.spec()
	return words, nil
}

func (p *parser) readGameAfterVerb(words []string) (rest []string, err error) {
	if p.spec.form != verbThenGame {
		return words, nil
	}
	offered := p.spec.gamesIn(p.catalog)
	if len(offered) == 0 {
		return nil, p.unknownCommand(string(p.spec.verb))
	}

	if len(words) == 0 || strings.HasPrefix(words[0], "-") {
		p.game = offered[0]
		return words, nil
	}
	p.command.Typed.Game = true
	if game, err := p.catalog.Find(words[0]); err == nil && !p.spec.isFor(game) {
		return nil, fmt.Errorf("%s is not for %s: use %s", p.spec.verb, game.Info().Name, p.spec.opening(offered))
	}
	p.game, err = offered.Find(words[0])
	return words[1:], err
}

func (p *parser) unknownCommand(word string) error {
	if program := findProgram(p.line); program != nil {
		return program
	}
	known := strings.Join(firstWords(p.catalog), ", ")
	return fmt.Errorf("no command %.40q: choose %s, or give none for the menu", word, known)
}

func (p *parser) readFlagsAndArgument(words []string) (err error) {
	if err := checkPastedSeed(p.line); err != nil {
		return err
	}

	optionFlags := p.optionFlags()
	set := newFlagSet(slices.Concat(p.spec.flags, optionFlags))
	if err := set.Parse(words); err != nil {
		return p.withUsage(err)
	}
	if err := p.checkArgumentCount(set); err != nil {
		return p.withUsage(err)
	}

	options := givenIn(set, optionFlags)
	p.command.Typed.Options = len(options) > 0
	if p.game != nil && p.spec.options == noOptions {
		p.command.Rules = games.Shared(p.game)
	} else if p.game != nil {
		p.command.Rules, err = p.game.Rules(options.choices())
	}

	flags := givenIn(set, p.spec.flags)
	if err := cmp.Or(err, p.command.readFlags(flags)); err != nil {
		return err
	}
	if err := p.command.checkFlags(); err != nil {
		return err
	}
	return p.readArgument(strings.Join(set.Args(), " "), flags, options)
}

// optionFlags returns the flags for the options of the game that was named, or
// for those of every game if none was.
func (p *parser) optionFlags() []flag {
	candidates := p.catalog
	if p.game != nil {
		candidates = games.Catalog{p.game}
	}

	var flags []flag
	for _, game := range candidates {
		flags = append(flags, lists.Map(p.spec.optionsOf(game), optionFlag)...)
	}
	return flags
}

func (p *parser) checkArgumentCount(set *pflag.FlagSet) error {
	allowed := 0
	if argument := p.spec.argument; argument != nil {
		allowed = 1
		if set.NArg() == 0 && !argument.optional {
			return fmt.Errorf("%s is missing", argument.name)
		}
		if argument.hasSpaces {
			return nil
		}
	}
	if set.NArg() <= allowed {
		return nil
	}

	extra := set.Arg(allowed)
	if set.Changed(seedFlag.name) {
		const advice = `ssh drops one pair of quotes, so write a seed with spaces as --seed "'two words'"`
		return fmt.Errorf("unexpected %q: %s", extra, advice)
	}
	if p.game != nil {
		for _, option := range p.spec.optionsOf(p.game) {
			if !option.IsSwitch() && slices.Contains(option.Values, strings.ToLower(extra)) {
				return fmt.Errorf("unexpected %q: write --%s %s", extra, option.Name, extra)
			}
		}
	}
	return fmt.Errorf("unexpected %q", extra)
}

func (p *parser) withUsage(err error) error {
	return fmt.Errorf("%w. Usage: %s", err, p.spec.syntax(p.catalog, p.game))
}
