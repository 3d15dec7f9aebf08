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
	var seed games.Seed
	set := func(newRules games.Rules, newSeed games.Seed) error {
		*rules = newRules
		seed = newSeed
		return nil
	}
	play := func() { v.Screens.Go(command.Command{Verb: command.Solo, Rules: *rules, Seed: seed}) }

	return v.NewScreen(func() visit.Outline {
		fields := visit.RulesForm{Status: v.Status, Rules: *rules, Seed: seed, Mode: games.Solo, Set: set}.Fields()
		outline := v.FormOutline((*rules).Game().Info().Title+" options", &form, fields)
		outline.Keys = slices.Insert(outline.Keys, 0, ui.Key{Name: "enter", Does: "play"}.Runs(play))
		outline.About = "A seed is any text. The same seed always gives the same board, " +
			"so friends can compare times on it. Only random boards count for the main leaderboard."
		return outline
	})
}
