package menu

import (
	"slices"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// newOptions returns the screen that sets up a solo game. The menu keeps the rules, but not the seed.
func newOptions(v visit.Visit, rules *games.Rules) ui.Screen {
	var form ui.Form
	setup := visit.RulesForm{Status: v.Status, Rules: *rules, Mode: games.Solo}
	setup.Set = func(newRules games.Rules, seed games.Seed) error {
		*rules = newRules
		setup.Rules = newRules
		setup.Seed = seed
		return nil
	}
	play := func() { v.Screens.Go(command.Command{Verb: command.Solo, Rules: setup.Rules, Seed: setup.Seed}) }

	return v.NewScreen(func() visit.Outline {
		outline := v.FormOutline(setup.Rules.Game().Info().Title+" options", &form, setup.Fields())
		outline.Keys = slices.Insert(outline.Keys, 0, ui.Key{Name: "enter", Does: "play"}.Runs(play))
		outline.About = "A seed is any text. The same seed always gives the same board, " +
			"so friends can compare times on it. Only random boards count for the main leaderboard."
		return outline
	})
}
