package command

import (
	"fmt"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
)

// Usage is one line of the help.
type Usage struct {
	Syntax string
	Does   string
}

// Usages lists every command.
func Usages(catalog games.Catalog) []Usage {
	var usages []Usage
	for _, s := range specs {
		usages = append(usages, s.usages(catalog)...)
	}
	return usages
}

// usages returns a verb's lines in the help: one for each game if it takes the
// game's options, and otherwise one in all.
func (s spec) usages(catalog games.Catalog) []Usage {
	offered := s.gamesIn(catalog)
	if len(offered) == 0 {
		return nil
	}
	does := strings.ReplaceAll(s.help, "{leaderboard}", scores.Leaderboards(catalog)[0].Name())
	if !s.differsByGame() {
		return []Usage{{Syntax: s.syntax(catalog, nil), Does: does}}
	}

	return lists.Map(offered, func(game games.Game) Usage {
		title := strings.ToLower(game.Info().Title)
		return Usage{Syntax: s.syntax(catalog, game), Does: strings.ReplaceAll(does, "{game}", title)}
	})
}

func (s spec) differsByGame() bool {
	return s.options == allOptions || s.options == boardOptions
}

// syntax shows how to type the verb. The game is used only if the verb differs by game.
func (s spec) syntax(catalog games.Catalog, game games.Game) string {
	named := s.gamesIn(catalog)
	var options []games.Option
	if s.differsByGame() {
		named = games.Catalog{game}
		options = s.optionsOf(game)
	}

	words := []string{s.opening(named)}
	if s.argument != nil {
		words = append(words, s.argument.syntax())
	}
	flags := slices.Concat(lists.Map(options, optionFlag), s.flags)
	words = append(words, lists.Map(flags, flag.syntax)...)
	return strings.Join(words, " ")
}

// opening shows the verb and its choice of games, such as "daily maze|mines".
func (s spec) opening(named games.Catalog) string {
	names := lists.Map(named, func(game games.Game) string { return string(game.Info().Name) })
	gameNames := strings.Join(names, "|")
	verb := string(s.verb)

	switch s.form {
	case gameAlone:
		return gameNames
	case gameThenVerb:
		return gameNames + " " + verb
	case verbThenGame:
		return verb + " " + gameNames
	case verbThenText:
		return verb + " ..."
	default:
		return verb
	}
}

// firstWords lists the words with which a command line may begin.
func firstWords(catalog games.Catalog) []string {
	var words []string
	for _, usage := range Usages(catalog) {
		word, _, _ := strings.Cut(usage.Syntax, " ")
		if !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	return words
}

// HelpText is the output of the help command.
func HelpText(catalog games.Catalog, server Address) string {
	var out strings.Builder
	out.WriteString("Warren: games over SSH. With no command you get the menu.\n\n")
	fmt.Fprintf(&out, "  %s\n\n", server.Line("COMMAND"))

	for _, usage := range Usages(catalog) {
		out.WriteString(usageLine(usage))
	}
	out.WriteString("\n")

	for _, game := range catalog {
		for _, option := range game.Info().Options {
			out.WriteString(flagLine(option.Name, optionHelp(option)))
		}
	}
	for _, f := range flagsWithHelp() {
		out.WriteString(flagLine(f.name, f.help))
	}
	return out.String()
}

// usageLine puts what a command does beside its syntax, or below a syntax that is too long for that.
func usageLine(usage Usage) string {
	const syntaxWidth = 22
	if len(usage.Syntax) < syntaxWidth {
		return fmt.Sprintf("  %-*s%s\n", syntaxWidth, usage.Syntax, usage.Does)
	}
	return fmt.Sprintf("  %s\n  %s%s\n", usage.Syntax, strings.Repeat(" ", syntaxWidth), usage.Does)
}

func flagLine(name, help string) string {
	return fmt.Sprintf("  --%-10s%s\n", name, help)
}

func optionHelp(option games.Option) string {
	if option.IsSwitch() {
		return option.Help
	}

	values := slices.Clone(option.Values)
	if option.Custom != "" {
		values = append(values, option.Custom)
	}
	return fmt.Sprintf("%s (default %s)", strings.Join(values, ", "), option.Default)
}

// flagsWithHelp lists each flag that has a line at the foot of the help, once.
func flagsWithHelp() []flag {
	var flags []flag
	for _, s := range specs {
		for _, f := range s.flags {
			if f.help != "" && !slices.Contains(flags, f) {
				flags = append(flags, f)
			}
		}
	}
	return flags
}
