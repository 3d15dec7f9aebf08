package ranks

import (
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// statistics is the page of a profile that compares the levels which a player has tried.
type statistics struct {
	theme  *ui.Theme
	levels []scores.Statistics

	at         int  // among the levels
	plotsSpeed bool // rather than time, where only one chart fits
}

func (s *statistics) chosenLevel() scores.Statistics { return s.levels[s.at] }

func (s *statistics) refresh(levels []scores.Statistics, theme *ui.Theme) {
	s.levels = levels
	s.theme = theme
	s.at = ui.Clamp(s.at, 0, len(levels)-1)
}

// turnTo chooses the level that has some rules, if there is one.
func (s *statistics) turnTo(rules games.Rules) {
	for i, level := range s.levels {
		if level.Leaderboard.Rules == rules {
			s.at = i
		}
	}
}

func (s *statistics) update(in ui.Input, screens visit.Navigator) {
	if item, ok := in.Chosen(); ok {
		s.at = item
	}

	switch {
	case in.Key == "enter":
		screens.Go(command.Command{Verb: command.Leaderboard, Leaderboard: s.chosenLevel().Leaderboard})
	case in.Step.X != 0:
		s.plotsSpeed = !s.plotsSpeed
	default:
		s.at = ui.Clamp(s.at+in.RowsMoved(leastLevelRows), 0, len(s.levels)-1)
	}
}

func statisticsKeys(tab ui.Key) []ui.Key {
	return []ui.Key{
		tab,
		{Name: "arrows", Does: "level, chart"},
		{Name: "enter", Does: "leaderboard"},
		ui.HelpKey,
		ui.BackKey,
	}
}

func statisticsHelp() ui.Help {
	return ui.Help{
		About: "Every game counts, alone or in a race, and one that is not won ends the streak. " +
			"Only wins that count for the main leaderboard add to the streak, the bests and the chart. " +
			"In minesweeper, 3BV is the fewest clicks that clear a board without flags, and 3BV/s is how many " +
			"of those were done in a second. Efficiency is 3BV divided by the clicks made, in the latest wins.",
		Keys: []ui.Key{{Name: "arrows", Does: "up and down choose a level; left and right chart time or speed"}},
	}
}
