package play

import (
	"cmp"
	"strings"

	"play.example/warren/games"
	"play.example/warren/internal/room/format"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// folded returns the game, its size, and a row for the rest. That row's text is wrapped to a width.
func (f *setupForm) folded(width int, unfold func()) []ui.Field {
	const gameAndSize = 2
	fields := f.fields()[:gameAndSize]

	summary := ui.Text{Words: cmp.Or(strings.Join(f.unusual(), ", "), "as usual")}
	label := "More"
	for _, line := range summary.Wrap(width) {
		fields = append(fields, ui.Field{Label: label, Value: line.Words, Help: "shows all the options", Open: unfold})
		label = ""
	}
	return fields
}

// unusual names each folded option that is not as a new room has it.
func (f *setupForm) unusual() (names []string) {
	setup := f.view.Setup
	note := func(differs bool, name string) {
		if differs {
			names = append(names, name)
		}
	}

	note(setup.Way != round.Race, setup.Way.Traits().Name)
	usual := games.Shared(setup.Rules.Game()).Choices()
	for _, option := range setup.Rules.Game().Info().Options[1:] {
		value := setup.Rules.Choices()[option.Name]
		name := value
		switch value {
		case games.On:
			name = option.Name
		case games.Off:
			name = "no " + option.Name
		}
		note(value != usual[option.Name], name)
	}
	note(setup.SeedHidden, "secret seed")
	note(!setup.SeedHidden && setup.Seed != "", "seed "+text.Clean(string(setup.Seed)))

	plan, _ := describePlan(setup.Plan)
	note(setup.Plan != format.Plan{}, plan)
	note(setup.Plan.IsCup() && setup.Pause > 0, "next after "+waitName(setup.Pause))
	note(setup.Public, "public")
	note(setup.Rules.Secret() && setup.OpenBoards, "watchers see boards")
	note(setup.SeatsPrograms(), "programs")
	note(setup.Grace > 0, "grace "+waitName(setup.Grace))
	return names
}
