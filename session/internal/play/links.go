package play

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// links leads from a room to its stage and its documents, on a server that has a page.
type links struct{ seating *seating }

func (l links) haveSite() bool { return l.seating.Server.Address.Site != "" }

func (l links) offerStage() bool {
	view := &l.seating.view
	return l.haveSite() && view.Kind.Hosted && view.IsHost()
}

func (l links) stagePath() string {
	return command.Path(command.Stage, string(l.seating.view.Code))
}

// eventPath leads to the event that the room's results show, even after later ones.
func (l links) eventPath() string {
	return command.DocumentPath(command.Results, l.seating.view.Code, l.seating.view.Event)
}

// toEvent returns the ways to the same event.
func (l links) toEvent() visit.Invite {
	s := l.seating
	return visit.WaysToResults(s.Server.Address, s.Player, s.view.Code, s.view.Event)
}

// actions returns the rows for the room's menu. There are none during a round, which a new tab would cover.
func (l links) actions() []action {
	view := &l.seating.view
	if !l.haveSite() || !view.Kind.Hosted || !view.BetweenRounds() {
		return nil
	}

	var actions []action
	if l.offerStage() {
		actions = append(actions, l.action("Stage", "for a projector", l.stagePath()))
	}
	results := command.DocumentPath(command.Results, view.Code, 0)
	actions = append(actions, l.action("Results", "to print or download", results))
	if view.Owner != nil {
		season := command.DocumentPath(command.Season, view.Code, 0)
		actions = append(actions, l.action("Season", "to print or download", season))
	}
	return actions
}

// action copies its link if it is chosen by a key, since only a click or a tap may open a tab.
func (l links) action(label, use, path string) action {
	s := l.seating
	link := s.Server.Address.URL(path)
	return action{
		label: label + " " + use,
		help:  "its link is: " + link,
		link:  path,
		do:    func() { s.Status.Copy(s.Player, link) },
	}
}

// stageLine tells a waiting host where the stage is. It has no rows for anyone else.
func (l links) stageLine(width int) *ui.Part {
	if !l.offerStage() {
		return new(ui.Part)
	}

	s := l.seating
	link := s.Server.Address.URL(l.stagePath())
	ways := []string{"For a projector: " + link, "Stage: " + link}
	if s.Player.InBrowser() {
		ways = append(ways, "Open the stage, for a projector")
	}
	words := ui.FirstThatFits(width, append(ways, "")...)
	return ui.Fixed(1, func(area frame.Area) {
		line := area.Line(0)
		line.Put(words, s.Display.Theme.Link)
		line.Since(0).OnClick(ui.OrOpens(ui.Presses(menuKey.Name), l.stagePath()))
	}).If(words != "")
}
