package ranks

import (
	"fmt"
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/players"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// The pages of a profile. There is no tab for what the player does not have.
const (
	runsTab       = "runs"
	statisticsTab = "statistics"
	rivalsTab     = "rivals"
)

// profile turns between the pages of one player's record.
type profile struct {
	visit.Visit

	owner *players.Player
	tab   string

	runs       runs
	statistics statistics
	rivals     rivalList
}

// tabs is what a page of a profile shows of the others.
type tabs struct {
	key  ui.Binding
	draw func(frame.Area) // nil if there are no others
}

// above returns the drawing of a page that fills the body under the tabs.
func (t tabs) above(display *ui.Display, draw func(frame.Area)) func(frame.Area) ui.Page {
	return func(window frame.Area) ui.Page {
		page := ui.NewPage(window, display.BodyUpTo(mostSize), 0)
		t.draw(page.Body.Rows(0, 1))
		draw(page.Body.Below(1))
		return page
	}
}

// NewProfile returns the screen with a player's bests and recent runs.
func NewProfile(v visit.Visit, owner *players.Player) ui.Screen {
	p := &profile{Visit: v, owner: owner}
	p.runs = runs{Visit: v, owner: owner}
	p.statistics = statistics{Visit: v}
	p.rivals = rivalList{Visit: v}
	return v.NewScreen(p.outline)
}

func (p *profile) outline() visit.Outline {
	p.FollowScores()
	record := p.Server.Scores.Profile(p.owner)
	rivals := p.Server.Archive.Rivals.Of(p.owner)
	names := []string{runsTab}
	if len(record.Levels) > 0 {
		names = append(names, statisticsTab)
	}
	if len(rivals) > 0 {
		names = append(names, rivalsTab)
	}
	if !slices.Contains(names, p.tab) {
		p.tab = runsTab
	}

	var others tabs
	if len(names) > 1 {
		others.key.Key = ui.Key{Name: "tab", Does: turnTabs(ui.Input{}, names, p.tab)}
		others.draw = func(row frame.Area) { drawTabs(row, names, slices.Index(names, p.tab), p.Display.Theme) }
	}
	var page visit.Outline
	switch p.tab {
	case statisticsTab:
		page = p.statistics.outline(record.Levels, others)
	case rivalsTab:
		page = p.rivals.outline(rivals, others)
	default:
		page = p.runs.outline(record, others)
	}

	page.Title = "Profile of " + p.owner.Name().String()
	page.Corner = fmt.Sprint("daily streak ", record.Streak)
	page.Link = visit.Destination{Verb: command.Profile}
	if !p.owner.Is(p.Player.Identity) {
		page.Link.Argument = p.owner.Name().String()
	}
	moveOnPage := page.Move
	page.Move = func(in ui.Input) {
		if in.Key != "tab" {
			moveOnPage(in)
			return
		}
		p.tab = turnTabs(in, names, p.tab)
		p.statistics.turnTo(record.Levels, p.runs.board.Rules) // They open on the level of the chosen run.
	}
	return page
}
