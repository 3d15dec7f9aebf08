package visit

import (
	"maps"
	"slices"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// withOption returns rules with one option changed.
func withOption(rules games.Rules, option games.Option, value string) (games.Rules, error) {
	choices := maps.Clone(rules.Choices())
	choices[option.Name] = value
	return rules.Game().Rules(choices)
}

// Stepped returns rules with an option moved along its named values.
func Stepped(rules games.Rules, option games.Option, by int) games.Rules {
	at := max(0, slices.Index(option.Values, rules.Choices()[option.Name]))
	next, err := withOption(rules, option, option.Values[ui.Cycle(at, by, len(option.Values))])
	if err != nil {
		return rules
	}
	return next
}

// RulesForm makes the fields for a game's options and its seed.
type RulesForm struct {
	Status *Status
	Rules  games.Rules
	Seed   games.Seed
	Mode   games.Mode
	// Set is called with each change that the player makes.
	Set func(games.Rules, games.Seed) error
}

// Fields returns one field for each option of the mode, and then the seed's.
func (f RulesForm) Fields() []ui.Field {
	var fields []ui.Field
	for _, option := range f.Rules.Game().Info().Options {
		if f.Mode == games.Solo || !option.Solo {
			fields = append(fields, f.optionField(option))
		}
	}
	return append(fields, f.seedField())
}

func (f RulesForm) optionField(option games.Option) ui.Field {
	field := ui.Field{
		Label: strings.ToUpper(option.Name[:1]) + option.Name[1:],
		Value: f.Rules.Choices()[option.Name],
		Help:  option.Help,
		Step:  func(by int) { f.Status.Report(f.Set(Stepped(f.Rules, option, by), f.Seed)) },
	}
	if option.Custom == "" {
		return field
	}

	setTyped := func(typed string) error {
		rules, err := withOption(f.Rules, option, command.Undecorated(typed))
		if err != nil {
			return err
		}
		return f.Set(rules, f.Seed)
	}
	field.Help += "; or type your own"
	field.Edit = func() { f.Status.Ask(field.Label+" as "+option.Custom+":", "", setTyped) }
	return field
}

func (f RulesForm) seedField() ui.Field {
	field := ui.Field{
		Label: "Seed",
		Value: text.Clean(string(f.Seed)),
		Help:  "a seed names one board; type any text",
		Edit: func() {
			f.Status.AskSeed(f.Seed, func(seed games.Seed) error { return f.Set(f.Rules, seed) })
		},
	}
	if f.Seed == "" {
		field.Value = "random"
	}
	return field
}

// AskSeed asks for a seed, or for none.
func (s *Status) AskSeed(current games.Seed, set func(games.Seed) error) {
	s.Ask("Seed (or none):", string(current), func(typed string) error {
		if strings.TrimSpace(typed) == "" {
			return set("")
		}
		seed, err := games.ParseSeed(typed)
		if err != nil {
			return err
		}
		return set(seed)
	})
}
