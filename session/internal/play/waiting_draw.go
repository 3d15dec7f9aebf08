package play

import (
	"fmt"
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

const (
	// sideBySideFrom is the width of text at which two panels fit beside each other.
	sideBySideFrom = 76
	optionsWidth   = 32
	// racersLeft is where the racers' box starts, and besideRoster the width that is not for their names.
	racersLeft   = optionsWidth + 1
	besideRoster = racersLeft + 4
	// leastRoster is the rows that a long list of racers keeps, whatever else needs room.
	leastRoster = 4
)

// waitingLayout is the sizes of the waiting room's parts.
type waitingLayout struct {
	body   image.Point
	width  int // of all but the line to send
	intro  ui.Stack
	panels ui.Stack // the options, the racers and any season; the chat has the rest
	roster image.Point
}

func (w *waiting) layOut() waitingLayout {
	// comfortableRows is how long a column of names gets before a wide window gives it another.
	const comfortableRows, fullChat = 16, 8

	display := w.seating.Display
	most := display.BodySize()
	l := waitingLayout{width: display.TextWidth()}
	sideBySide := l.width >= sideBySideFrom
	if columns := ui.DivideUp(len(w.roster.entries), comfortableRows); sideBySide && columns > 2 {
		l.width = min(most.X-2, besideRoster+columns*rosterColumn)
	}

	// The line to send is never wrapped or cut while the terminal could hold it.
	l.body = image.Pt(min(most.X, max(l.width, w.invite().Width())), display.TextHeight())
	l.intro = w.intro(l.body)

	l.roster.X = l.width
	if sideBySide {
		l.roster.X -= besideRoster
	}
	needed := w.roster.rowsNeeded(l.roster.X)
	season := w.seasonPart(sideBySide)
	wanted := l.intro.Height() + needed + boxBorders + fullChat + min(season.Preferred, comfortableRows)
	l.body.Y = ui.Clamp(wanted, l.body.Y, most.Y)

	free := l.body.Y - l.intro.Height()
	switch {
	case !sideBySide:
		l.panels, l.roster.Y = w.stacked(free, needed, season)
	case w.seating.view.HasSeason():
		l.panels, l.roster.Y = w.inQuarters(free, needed, season)
	default:
		l.panels, l.roster.Y = w.sideBySide(free, needed)
	}
	return l
}

// sideBySide fits the form beside racers who need so many rows, and returns how many they get.
func (w *waiting) sideBySide(height, needed int) (panels ui.Stack, rosterRows int) {
	least := max(w.formRows(), room.SmallRoom/2) + boxBorders
	boxes := &ui.Part{Least: least, Preferred: max(least, needed+boxBorders), Draw: w.drawSideBySide}
	if w.seating.Display.Abilities.Touch { // A phone that is sideways cannot be made higher to show the chat.
		boxes.Least = 1 + boxBorders
	}
	ui.FitAll(height, boxes, ui.Blank(leastHeadedChatRows))
	return ui.Stack{boxes}, boxes.Rows() - boxBorders
}

// inQuarters is sideBySide for a room with a season. That stands under the racers, and the chat under the options.
func (w *waiting) inQuarters(height, needed int, season *ui.Part) (panels ui.Stack, rosterRows int) {
	options := ui.Fixed(w.formRows()+boxBorders, w.drawOptions)
	chat := &ui.Part{Least: leastChatRows, Preferred: height, Draw: w.seating.chat.draw}
	ui.FitAll(height, options, chat)

	racers := &ui.Part{Least: min(height, leastRoster+boxBorders), Preferred: needed + boxBorders, Draw: w.drawRacers}
	racers.Preferred += max(0, height-racers.Preferred-season.Preferred)
	ui.Fit(height, racers, season)

	both := ui.Fixed(height, func(area frame.Area) {
		left, right := optionsAndRest(area)
		ui.Stack{options, chat}.Draw(left)
		ui.Stack{racers, season}.Draw(right)
	})
	ui.Fit(height, both)
	return ui.Stack{both}, racers.Rows() - boxBorders
}

// stacked is sideBySide for a narrow window, where the racers stand above the form.
func (w *waiting) stacked(height, needed int, season *ui.Part) (panels ui.Stack, rosterRows int) {
	const leastForm = 2
	roster := &ui.Part{Least: min(needed, leastRoster), Preferred: needed, Draw: w.roster.draw}
	form := &ui.Part{Least: leastForm, Preferred: w.formRows(), Draw: w.drawForm}
	gap := ui.Blank(1)
	chat := ui.Blank(leastChatRows)
	ui.FitAll(height, roster, form, gap, chat)
	ui.Fit(height, roster, form, gap, chat, season) // The season is left out sooner than cut short.
	return ui.Stack{roster, gap, form, season}, roster.Rows()
}

// seasonPart has the season in a box, or else under a heading. It is empty if the room has none to show.
func (w *waiting) seasonPart(inBox bool) *ui.Part {
	s := w.seating
	if !s.view.HasSeason() {
		return new(ui.Part)
	}
	theme := s.Display.Theme
	season := raceview.Season{View: &s.view, Theme: theme, Viewer: s.Player.Identity}
	around := 1
	leastTable := 3 // the columns' names, the leader and the viewer
	draw := func(area frame.Area) { season.DrawTable(theme.DrawHeading(area, "Season of "+season.Length())) }
	if inBox {
		around = boxBorders
		leastTable = 5
		draw = func(area frame.Area) { season.DrawTable(theme.DrawBox(area, "season of "+season.Length())) }
	}
	return &ui.Part{Least: around + min(season.Rows(), leastTable), Preferred: around + season.Rows(), Draw: draw}
}

func (w *waiting) Draw(window frame.Area) ui.Page {
	s := w.seating
	l := w.layOut()
	page := ui.NewPage(window, l.body, 0)
	page.Title = "Room " + string(s.view.Code)
	if s.view.Locked {
		page.Title += " (locked)"
	}
	if owner := s.view.Owner; owner != nil {
		page.Title += ", kept by " + owner.Name().String()
	}
	page.Corner = w.headcount()
	page.Status = ui.Text{Words: w.statusWords(), Style: s.Display.Theme.Dim}.Clipped(s.Display.TextWidth())

	// The line to send has no border, which would be selected with it.
	top := l.intro.Height()
	page.Body.Rows(0, top).OnClick(ui.Presses(ui.CopyKey.Name))
	l.intro.Draw(page.Body)

	rest := page.Body.Part(0, top, l.width, l.body.Y-top)
	l.panels.Draw(rest)
	s.chat.draw(rest.Below(l.panels.Height()))
	return page
}

func (w *waiting) headcount() string {
	view := w.seating.view
	racers := 0
	for _, m := range view.Members {
		if !m.SittingOut {
			racers++
		}
	}
	count := ui.Count(racers, memberNoun(&w.seating.view))
	if len(view.Watchers) > 0 {
		count += fmt.Sprintf(", %d watching", len(view.Watchers))
	}
	return count
}

func (w *waiting) statusWords() string {
	s := w.seating
	switch {
	case s.view.StandingIn || s.view.AwaitsOwner():
		return standInNote(&s.view)
	case s.view.IsHost():
		return text.Sentence(w.form.Current().Help)
	}
	return "Waiting for " + s.view.HostName() + " to start."
}

// intro has the line to send and, in a cup, which round is next. Its heading and margins give way to the panels.
func (w *waiting) intro(size image.Point) ui.Stack {
	s := w.seating
	theme := s.Display.Theme
	invite := ui.Lines(append(w.invite().Lines(size.X, theme.Accent), w.programLines(size.X)...))
	heading := ui.Lines([]ui.Text{{}, {Words: w.inviteHeading(size.X), Style: theme.Dim}})
	stage := links{s}.stageLine(size.X)
	gap := ui.Blank(1)
	panels := &ui.Part{Least: 9, Preferred: 11}
	if !w.unfolded && s.Display.Abilities.Touch { // A phone has few rows, and the heading says what the link is for.
		panels = ui.Blank(6)
	}
	if setup := s.view.Setup; !setup.Plan.IsCup() || !setup.Way.Traits().Scored {
		free := ui.FitAll(size.Y, invite, panels, gap)
		ui.Fit(free, heading, stage)
		return ui.Stack{heading, invite, stage, gap}
	}

	// The news parts the invitation from the panels, so the gap comes last.
	news := ui.Lines([]ui.Text{{Words: w.cupNews(size.X), Style: ui.Bold}})
	free := ui.FitAll(size.Y, invite, news, panels)
	free = ui.Fit(free, heading, stage)
	ui.Fit(free-leastHeadedChatRows, gap)
	return ui.Stack{heading, invite, stage, gap, news}
}

// programLines has the line that seats a program, if the room allows them.
func (w *waiting) programLines(width int) []ui.Text {
	s := w.seating
	if !s.view.Setup.SeatsPrograms() {
		return nil
	}
	line := s.Server.Address.TextLine("bot " + string(s.view.Code))
	labelled := ui.FirstThatFits(width, "For a program: "+line, line)
	return visit.Invite{labelled}.Lines(width, s.Display.Theme.Accent)
}

func (w *waiting) inviteHeading(width int) string {
	const full = "Send a friend this line (y copies it; Shift or Fn with a drag selects):"
	switch {
	case w.seating.view.Locked:
		return "Locked: newcomers can only watch."
	case w.seating.Player.InBrowser():
		return "Send a friend this link (" + w.seating.Display.Wording("a click", "a tap") + " copies it):"
	case len(w.invite()) > 1:
		return "Send a friend either (y copies both):"
	case len(full) > width:
		return "Send a friend this line (y copies it):"
	}
	return full
}

// cupNews says which round is next, and then as much of how things stand as fits.
func (w *waiting) cupNews(width int) string {
	s := w.seating
	plan := s.view.Setup.Plan
	next := nextCupRound(&s.view)

	news := words.Round(next, plan.Rounds) + " is next."
	if plan.Knockout {
		news = fmt.Sprintf("Knockout round %d is next.", next)
	}
	for _, sentence := range w.cupDetails() {
		if len(news)+1+len(sentence) <= width {
			news += " " + sentence
		}
	}
	return news
}

func (w *waiting) cupDetails() []string {
	s := w.seating
	own := w.roster.ownStanding()
	if !s.view.Setup.Plan.Knockout {
		if own == nil {
			return nil
		}
		return []string{"You have " + ui.Count(own.Points, "point") + ".", "You are " + words.Ordinal(own.Rank) + "."}
	}

	var details []string
	if own != nil && own.Out {
		details = append(details, "You are out.")
	}
	if tally := s.view.Tally; s.view.CupUnderWay() {
		details = append(details, fmt.Sprintf("%d of %d go on.", tally.Survivors, tally.Alive))
	}
	return details
}

func optionsAndRest(area frame.Area) (left, right frame.Area) {
	size := area.Size()
	return area.Part(0, 0, optionsWidth, size.Y), area.Part(racersLeft, 0, size.X-racersLeft, size.Y)
}

// drawSideBySide draws the form beside the racers.
func (w *waiting) drawSideBySide(area frame.Area) {
	left, right := optionsAndRest(area)
	w.drawOptions(left)
	w.drawRacers(right)
}

func (w *waiting) drawOptions(area frame.Area) {
	w.drawForm(w.seating.Display.Theme.DrawBox(area, "options"))
}

func (w *waiting) drawRacers(area frame.Area) {
	view := &w.seating.view
	title := memberNoun(view) + "s"
	if view.CupUnderWay() {
		title = "racers and points"
	}
	racers := w.seating.Display.Theme.DrawBox(area, title)
	w.roster.draw(racers)
	if len(view.Members) == 1 && !view.HasSeason() {
		w.drawNobodyYet(racers.Below(2))
	}
}

func (w *waiting) drawNobodyYet(area frame.Area) {
	ui.DrawCentred(area, ui.Rabbit(ui.Curious))
	area.Centre(4, "Waiting for friends.", w.seating.Display.Theme.Dim)
}

func (w *waiting) drawForm(area frame.Area) {
	w.form.Draw(area, w.seating.Display.Theme, w.settingUp())
	if under := area.Below(w.form.Len() + 1); w.hasStartButton() && !w.onMore() && under.Size().Y > 0 {
		ui.DrawButton(under, "start", w.seating.Display)
	}
}

// hasStartButton reports whether a button stands under the form. A touch screen has its own.
func (w *waiting) hasStartButton() bool {
	return !w.unfolded && w.settingUp() && !w.seating.Display.Abilities.Touch
}

// formRows has room for that button, whether or not it shows, so that the cursor moves nothing.
func (w *waiting) formRows() int {
	if !w.hasStartButton() {
		return w.form.Len()
	}
	return w.form.Len() + 2
}
