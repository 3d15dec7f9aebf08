package ranks

import (
	"slices"
	"time"

	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// profileTab is a page of a profile. There is none for what the player does not have.
type profileTab string

const (
	runsTab       profileTab = "runs"
	statisticsTab profileTab = "statistics"
	rivalsTab     profileTab = "rivals"
)

// profile is the screen of one player's record.
type profile struct {
	visit.Visit

	owner *players.Player

	record scores.Profile
	recent []scores.Recent
	times  []time.Duration // on the leaderboard of the chosen row
	at     int             // among the bests, and then the recent runs

	tab        profileTab
	statistics statistics
	rivals     rivalList
}

// NewProfile returns the screen with a player's bests and recent runs.
func NewProfile(v visit.Visit, owner *players.Player) ui.Screen {
	return &profile{Visit: v, owner: owner, tab: runsTab}
}

func (p *profile) isOwn() bool { return p.owner.Is(p.Player.Identity) }

func (p *profile) Destination() visit.Destination {
	if p.isOwn() {
		return visit.Destination{Verb: command.Profile}
	}
	return visit.Destination{Verb: command.Profile, Argument: p.owner.Name().String()}
}

func (p *profile) Refresh() {
	p.Clock.WakeOnChange(&p.Server.Scores.Changed)
	p.Clock.WakeAtMidnight()
	p.record = p.Server.Scores.Profile(p.owner)
	p.recent = p.Server.Scores.Recent(p.owner)
	p.at = ui.Clamp(p.at, 0, len(p.record.Bests)+len(p.recent)-1)
	p.times = p.Server.Scores.RecentTimes(p.owner, p.chosenLeaderboard())

	p.statistics.refresh(p.record.Levels, p.Display.Theme)
	p.rivals.refresh(p.Server.Archive.Rivals.Of(p.owner))
	if !slices.Contains(p.tabs(), p.tab) {
		p.tab = runsTab
	}
}

func (p *profile) tabs() []profileTab {
	tabs := []profileTab{runsTab}
	if len(p.record.Levels) > 0 {
		tabs = append(tabs, statisticsTab)
	}
	if len(p.rivals.rivals) > 0 {
		tabs = append(tabs, rivalsTab)
	}
	return tabs
}

func (p *profile) nextTab() profileTab {
	tabs := p.tabs()
	return tabs[ui.Cycle(slices.Index(tabs, p.tab), 1, len(tabs))]
}

func (p *profile) tabKey() ui.Key { return ui.Key{Name: "tab", Does: string(p.nextTab())} }

// chosenLeaderboard returns that of the chosen row, or the usual one if there are no rows.
func (p *profile) chosenLeaderboard() scores.Leaderboard {
	switch {
	case p.empty():
		return p.Server.Scores.LastLeaderboard(p.owner)
	case p.onBest():
		return p.record.Bests[p.at].Leaderboard
	default:
		return p.recent[p.at-len(p.record.Bests)].Leaderboard
	}
}

func (p *profile) empty() bool { return len(p.recent) == 0 }

func (p *profile) hasTabs() bool { return len(p.tabs()) > 1 }

func (p *profile) onBest() bool { return p.at < len(p.record.Bests) }

func (p *profile) Update(in ui.Input) {
	switch {
	case in.IsBack():
		p.Screens.Back()
	case in.Key == "tab" && p.hasTabs():
		p.turnTab(in)
	case p.tab == statisticsTab:
		p.statistics.update(in, p.Screens)
	case p.tab == rivalsTab:
		if p.rivals.update(in) {
			p.Screens.Push(NewProfile(p.Visit, p.rivals.rivals[p.rivals.at].Player))
		}
	default:
		p.updateRuns(in)
	}
}

// turnTab shows the tab that was clicked, or else the next one. Statistics open on the level of the chosen run.
func (p *profile) turnTab(in ui.Input) {
	if item, clicked := in.Chosen(); clicked {
		p.tab = p.tabs()[min(item, len(p.tabs())-1)] // A tab may have gone since it was drawn.
	} else {
		p.tab = p.nextTab()
	}
	p.statistics.turnTo(p.chosenLeaderboard().Rules)
}

func (p *profile) updateRuns(in ui.Input) {
	if item, ok := in.Chosen(); ok {
		p.at = item
	}

	enter := in.Key == "enter"
	switch {
	case enter && p.empty():
		p.Screens.Go(command.Command{Verb: command.Solo, Rules: p.chosenLeaderboard().Rules})
	case enter && p.onBest():
		p.Screens.Go(command.Command{Verb: command.Leaderboard, Leaderboard: p.chosenLeaderboard()})
	case enter:
		p.Screens.Go(command.Command{Verb: command.Replay, Run: p.recent[p.at-len(p.record.Bests)].ID})
	default:
		p.at += in.RowsMoved(leastListHeight)
	}
}

func (p *profile) Keys() []ui.Key {
	if p.tab == statisticsTab {
		return statisticsKeys(p.tabKey())
	}
	if p.tab == rivalsTab {
		open := ui.Key{Name: "enter", Does: "profile"}
		return []ui.Key{open, p.tabKey(), {Name: "arrows", Does: "choose"}, ui.HelpKey, ui.BackKey}
	}
	if p.empty() {
		return []ui.Key{{Name: "enter", Does: "play"}, ui.HelpKey, ui.BackKey}
	}
	enter := ui.Key{Name: "enter", Does: "replay"}
	if p.onBest() {
		enter.Does = "leaderboard"
	}
	keys := []ui.Key{enter}
	if p.hasTabs() {
		keys = append(keys, p.tabKey())
	}
	return append(keys, ui.Key{Name: "arrows", Does: "choose"}, ui.HelpKey, ui.BackKey)
}

func (p *profile) Help() ui.Help {
	if p.tab == statisticsTab {
		return statisticsHelp()
	}
	if p.tab == rivalsTab {
		return ui.Help{About: "Won and lost against the people met most, in races and against their ghosts. " +
			"Only the first try at a ghost counts, and giving it up is a loss."}
	}
	return ui.Help{About: "The chart has the latest times on the chosen row's leaderboard, oldest first. " +
		"Lower is faster. The average is of the last five times that counted for that leaderboard. " +
		"If there are fewer, their number is in brackets. " +
		"The daily streak counts the days in a row on which the player finished a daily at the first try."}
}
