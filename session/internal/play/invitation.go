package play

import (
	"image"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// invitation tells those in a waiting room how others can come.
type invitation struct{ seating *seating }

// ways returns the lines that bring a friend here.
func (i invitation) ways() visit.Invite {
	s := i.seating
	return s.Server.InviteTo(s.Player, command.Join, string(s.view.Code))
}

// intro has the line to send and, in a cup, which round is next. Its heading and margins give way to the panels.
func (i invitation) intro(size image.Point, optionsFolded bool) ui.Stack {
	s := i.seating
	theme := s.Display.Theme
	invite := ui.Lines(append(i.ways().Lines(size.X, theme.Accent), i.programLines(size.X)...))
	heading := ui.Lines([]ui.Text{{}, {Words: i.heading(size.X), Style: theme.Dim}})
	stage := i.stageLine(size.X)
	gap := ui.Blank(1)
	panels := &ui.Part{Least: 9, Preferred: 11}
	if optionsFolded && s.Display.Abilities.Touch { // A phone has few rows, and the heading says what the link is for.
		panels = ui.Blank(6)
	}
	if setup := s.view.Setup; !setup.Plan.IsCup() || !setup.Way.Traits().Scored {
		free := ui.FitAll(size.Y, invite, panels, gap)
		ui.Fit(free, heading, stage)
		return ui.Stack{heading, invite, stage, gap}
	}

	// The news parts the invitation from the panels, so the gap comes last.
	news := ui.Lines([]ui.Text{{Words: nextCupNews(&s.view, size.X), Style: ui.Bold}})
	free := ui.FitAll(size.Y, invite, news, panels)
	free = ui.Fit(free, heading, stage)
	ui.Fit(free-leastHeadedChatRows, gap)
	return ui.Stack{heading, invite, stage, gap, news}
}

// programLines has the line that seats a program, if the room allows them.
func (i invitation) programLines(width int) []ui.Text {
	s := i.seating
	if !s.view.Setup.SeatsPrograms() {
		return nil
	}
	line := s.Server.Address.TextLine("bot " + string(s.view.Code))
	labelled := ui.FirstThatFits(width, "For a program: "+line, line)
	return visit.Invite{labelled}.Lines(width, s.Display.Theme.Accent)
}

func (i invitation) heading(width int) string {
	const full = "Send a friend this line (y copies it; Shift or Fn with a drag selects):"
	switch {
	case i.seating.view.Locked:
		return "Locked: newcomers can only watch."
	case i.seating.Player.InBrowser():
		return "Send a friend this link (" + i.seating.Display.Wording("a click", "a tap") + " copies it):"
	case len(i.ways()) > 1:
		return "Send a friend either (y copies both):"
	case len(full) > width:
		return "Send a friend this line (y copies it):"
	}
	return full
}

// stageLine tells a host where the stage is, on a server that has a page.
func (i invitation) stageLine(width int) *ui.Part {
	s := i.seating
	path := command.Path(command.Stage, string(s.view.Code))
	link := s.Server.Address.URL(path)
	ways := []string{"For a projector: " + link, "Stage: " + link}
	if s.Player.InBrowser() {
		ways = append(ways, "Open the stage, for a projector")
	}
	words := ui.FirstThatFits(width, append(ways, "")...)
	return ui.Fixed(1, func(area frame.Area) {
		line := area.Line(0)
		line.Put(words, s.Display.Theme.Link)
		line.Since(0).OnClick(ui.OrOpens(ui.Presses(menuKey.Name), path))
	}).If(words != "" && link != "" && s.view.Kind.Hosted && s.view.IsHost())
}

func (i invitation) help() string {
	switch {
	case i.seating.Player.InBrowser():
		return "Send friends the link, or the room's code for Friends in their menu. "
	case len(i.ways()) > 1:
		return "Send friends the link, the ssh line, or the room's code for Friends in their menu. " +
			"Press y to copy the link and the line. "
	}
	return "Send friends the ssh line, or the room's code for Friends in their menu. " +
		"Press y to copy the line, or hold Shift (Fn in macOS Terminal) and drag over it. "
}
