package ranks

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// profileTab is one of the two pages of a profile. A player without statistics has only the first.
type profileTab int

const (
	runsTab profileTab = iota
	statisticsTab
)

var profileTabNames = []string{runsTab: "runs", statisticsTab: "statistics"}

func (p *profile) hasStatistics() bool { return len(p.record.Levels) > 0 }

func (p *profile) chosenLevel() scores.Statistics { return p.record.Levels[p.level] }

// turnTab shows the tab that was clicked, or else the next one. Statistics open on the level of the chosen run.
func (p *profile) turnTab(in ui.Input) {
	if item, ok := in.Chosen(); ok {
		p.tab = profileTab(item)
	} else {
		p.tab = profileTab(ui.Cycle(int(p.tab), 1, len(profileTabNames)))
	}

	for i, level := range p.record.Levels {
		if level.Leaderboard.Rules == p.chosenLeaderboard().Rules {
			p.level = i
		}
	}
}

func (p *profile) updateStatistics(in ui.Input) {
	if item, ok := in.Chosen(); ok {
		p.level = item
	}

	switch {
	case in.IsBack():
		p.Screens.Back()
	case in.Key == "enter":
		p.Screens.Go(command.Command{Verb: command.Leaderboard, Leaderboard: p.chosenLevel().Leaderboard})
	case in.Step.X != 0:
		p.plotsSpeed = !p.plotsSpeed
	default:
		p.level = ui.Clamp(p.level+in.RowsMoved(leastLevelRows), 0, len(p.record.Levels)-1)
	}
}

func statisticsKeys() []ui.Key {
	return []ui.Key{
		{Name: "tab", Does: "runs"},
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
