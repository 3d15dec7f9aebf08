package command

import (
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

// maxLength is the most bytes in a command line.
const maxLength = limits.CommandBytes

const byteOrderMark = "\uFEFF"

// Parse reads a command line. Words and flags may be in any letter case.
func Parse(catalog games.Catalog, line string) (Command, error) {
	if len(line) > maxLength {
		return Command{}, fmt.Errorf("the command has %d bytes: use at most %d", len(line), maxLength)
	}
	line = unwrap(strings.TrimSpace(strings.TrimPrefix(line, byteOrderMark)))
	words := splitWords(line)
	if len(words) == 0 {
		return Command{Verb: Menu}, nil
	}
	undecorate(words)

	p := parser{catalog: catalog, line: line, words: words, choices: games.Choices{}}
	err := p.parse()
	if errors.Is(err, pflag.ErrHelp) {
		return Command{Verb: Help}, nil
	}
	if err != nil {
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

// parser holds what is known so far about one command line.
type parser struct {
	catalog games.Catalog
	line    string
	words   []string // those that are not yet read

	spec    spec
	game    games.Game    // nil if the verb names none
	choices games.Choices // the game options that were given
	period  string        // the value of --period, as typed
	command Command
}

func (p *parser) parse() error {
	if err := p.readVerbAndGame(); err != nil {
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
		return p.readFlagsAndArgument()
	}
}

func (p *parser) takeWord() string {
	word := p.words[0]
	p.words = p.words[1:]
	return word
}

// readVerbAndGame reads the first word or two, which set p.spec and p.game.
func (p *parser) readVerbAndGame() error {
	first := strings.ToLower(p.takeWord())
	for _, s := range specs {
		if s.beginsWith(first) {
			p.spec = s
			return p.readGameAfterVerb()
		}
	}

	game, err := p.catalog.Find(first)
	if err != nil {
		return p.unknownCommand(first)
	}
	p.game = game
	p.command.Typed.Game = true
	p.readVerbAfterGame()
	return nil
}

func (p *parser) readGameAfterVerb() (err error) {
	if p.spec.form != verbThenGame {
		return nil
	}
	offered := p.spec.gamesIn(p.catalog)
	if len(offered) == 0 {
		return p.unknownCommand(string(p.spec.verb))
	}

	if len(p.words) == 0 || strings.HasPrefix(p.words[0], "-") {
		p.game = offered[0]
		return nil
	}
	name := p.takeWord()
	p.command.Typed.Game = true
	if game, err := p.catalog.Find(name); err == nil && !p.spec.isFor(game) {
		return fmt.Errorf("%s is not for %s: use %s", p.spec.verb, game.Info().Name, p.spec.opening(offered))
	}
	p.game, err = offered.Find(name)
	return err
}

func (p *parser) readVerbAfterGame() {
	var next Verb
	if len(p.words) > 0 {
		next = Verb(strings.ToLower(p.words[0]))
	}
	for _, s := range specs {
		if s.form == gameThenVerb && s.verb == next && s.isFor(p.game) {
			p.takeWord()
			p.spec = s
			return
		}
	}

	p.spec = lists.First(specs, func(s spec) bool { return s.form == gameAlone })
}

func (p *parser) unknownCommand(word string) error {
	if program := findProgram(p.line); program != nil {
		return program
	}
	known := strings.Join(firstWords(p.catalog), ", ")
	return fmt.Errorf("no command %.40q: choose %s, or give none for the menu", word, known)
}

func (p *parser) readFlagsAndArgument() error {
	if err := checkPastedSeed(p.line); err != nil {
		return err
	}

	optionFlags := p.optionFlags()
	set := newFlagSet(slices.Concat(p.spec.flags, optionFlags))
	if err := set.Parse(p.words); err != nil {
		return p.withUsage(err)
	}
	if err := p.checkArgumentCount(set); err != nil {
		return p.withUsage(err)
	}

	if err := p.readFlags(set, optionFlags); err != nil {
		return err
	}
	if err := p.chooseRules(); err != nil {
		return err
	}
	if err := p.readFlags(set, p.spec.flags); err != nil {
		return err
	}
	if err := p.command.checkFlags(); err != nil {
		return err
	}
	p.command.Typed.Options = slices.ContainsFunc(optionFlags, func(f flag) bool { return set.Changed(f.name) })
	p.command.Typed.Plan = set.Changed(roundsFlag.name) || set.Changed(knockoutFlag.name)

	if p.spec.argument == nil {
		return nil
	}
	return p.spec.argument.read(p, strings.Join(set.Args(), " "))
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

func (p *parser) chooseRules() (err error) {
	if p.game == nil {
		return nil
	}
	if p.spec.options == noOptions {
		p.command.Rules = games.Shared(p.game)
		return nil
	}
	p.command.Rules, err = p.game.Rules(p.choices)
	return err
}
