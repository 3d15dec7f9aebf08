package ui

import (
	"maps"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"play.example/warren/games"
	"play.example/warren/internal/text"
)

// Field is one row of a Form.
type Field struct {
	Label, Value, Help string
	Step               func(by int) // on left and right, if it has named values
	Edit               func()       // on e, if any text may be typed
}

// Form is a list of settings. Its screen makes the Fields anew for each frame.
type Form struct {
	Fields []Field
	at     int
}

// Current returns the row that the cursor is on.
func (f *Form) Current() Field {
	f.at = min(f.at, len(f.Fields)-1)
	return f.Fields[f.at]
}

// CursorRow returns the line of a View of that height which has the cursor.
func (f *Form) CursorRow(height int) int { return RowAround(len(f.Fields), f.at, height) }

// Update moves through the form and changes its values.
func (f *Form) Update(msg tea.Msg) {
	field := f.Current()
	step, _ := Direction(msg)
	f.at = Cycle(f.at, step.Y, len(f.Fields))
	switch key := KeyName(msg); {
	case field.Edit != nil && (key == "e" || field.Step == nil && (key == "space" || step.X > 0)):
		field.Edit()
	case field.Step != nil && key == "space":
		field.Step(1)
	case field.Step != nil && step.X != 0:
		field.Step(step.X)
	}
}

// Keys returns the keys that work on the current row.
func (f *Form) Keys() []Key {
	keys := []Key{{"arrows", "change"}}
	if f.Current().Edit != nil {
		keys = append(keys, Key{"e", "type"})
	}
	return keys
}

// View draws at most height rows. Without focus it shows no cursor.
func (f *Form) View(t *Theme, width, height int, focus bool) []string {
	f.Current()
	labels := 0
	for _, field := range f.Fields {
		labels = max(labels, len(field.Label))
	}
	lines := make([]string, len(f.Fields))
	for i, field := range f.Fields {
		label, value := Fit(field.Label, labels), Clip(field.Value, width-labels-8)
		switch {
		case !focus || i != f.at:
			lines[i] = Fit("  "+t.Dim.Paint(label)+"   "+value, width)
		case field.Step != nil:
			lines[i] = t.Selected.Paint(Fit("> "+label+" < "+value+" >", width))
		default:
			lines[i] = t.Selected.Paint(Fit("> "+label+"   "+value, width))
		}
	}
	shown := Around(lines, f.at, height)
	if last := len(shown) - 1; last >= 0 && &shown[last] != &lines[len(lines)-1] {
		shown[last] = ansi.Truncate(shown[last], width-6, "") + t.Dim.Paint(" +more")
	}
	return shown
}

// Choice makes a Field that steps through named values.
func Choice(label, help string, values []string, at int, set func(i int)) Field {
	return Field{Label: label, Help: help, Value: values[at], Step: func(by int) { set(Cycle(at, by, len(values))) }}
}

// Switch makes a Field with two values.
func Switch(label, help, off, on string, is bool, set func(bool)) Field {
	if is {
		off = on
	}
	return Field{Label: label, Help: help, Value: off, Step: func(int) { set(!is) }}
}

// With returns rules with one option changed.
func With(rules games.Rules, o games.Option, value string) (games.Rules, error) {
	choices := maps.Clone(rules.Choices())
	choices[o.Name] = value
	return rules.Game().Rules(choices)
}

// Stepped returns rules with an option moved along its named values.
func Stepped(rules games.Rules, o games.Option, by int) games.Rules {
	at := max(0, slices.Index(o.Values, rules.Choices()[o.Name]))
	if next, err := With(rules, o, o.Values[Cycle(at, by, len(o.Values))]); err == nil {
		return next
	}
	return rules
}

// RuleFields makes the rows for a game's options and its seed.
func (v *Visit) RuleFields(rules games.Rules, seed games.Seed, mode games.Mode, set func(games.Rules, games.Seed) error) []Field {
	var fields []Field
	for _, o := range rules.Game().Info().Options {
		if o.Solo && mode == games.Race {
			continue
		}
		field := Field{
			Label: strings.ToUpper(o.Name[:1]) + o.Name[1:], Value: rules.Choices()[o.Name], Help: o.Help,
			Step: func(by int) { v.Report(set(Stepped(rules, o, by), seed)) },
		}
		if o.Custom != "" {
			field.Help += "; press e to type your own"
			field.Edit = func() {
				v.Ask(field.Label+" as "+o.Custom+":", "", func(typed string) error {
					next, err := With(rules, o, typed)
					if err != nil {
						return err
					}
					return set(next, seed)
				})
			}
		}
		fields = append(fields, field)
	}
	field := Field{Label: "Seed", Value: text.Clean(string(seed)), Help: "press e to name a board; only random ones rank on first sight"}
	if seed == "" {
		field.Value = "random"
	}
	field.Edit = func() { v.AskSeed(seed, func(next games.Seed) error { return set(rules, next) }) }
	return append(fields, field)
}

// AskSeed asks for a seed, or for nothing.
func (v *Visit) AskSeed(seed games.Seed, set func(games.Seed) error) {
	v.Ask("Seed (or none):", string(seed), func(typed string) error {
		if strings.TrimSpace(typed) == "" {
			return set("")
		}
		next, err := games.ParseSeed(typed)
		if err != nil {
			return err
		}
		return set(next)
	})
}
