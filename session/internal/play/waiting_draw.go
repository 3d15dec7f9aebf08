package play

import (
	"fmt"
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// sideBySideFrom is the width of text at which two panels fit beside each other.
	sideBySideFrom = 76
	optionsWidth   = 32
	// racersLeft is where the racers' box starts, and besideRoster the width that is not for their names.
	racersLeft   = optionsWidth + 1
	besideRoster = racersLeft + 4
)

// waitingLayout is the sizes of the waiting room's parts.
type waitingLayout struct {
	body       image.Point
	width      int // of all but the line to send
	sideBySide bool
	intro      []ui.Text
	roster     image.Point
}

func (w *waiting) layOut() waitingLayout {
	const (
		// comfortableRows is how long a column of names gets before a wide window gives it another.
		comfortableRows     = 16
		leastChat, fullChat = 3, 8
		// A narrow window keeps belowRoster rows for the options and the chat, if the roster has its least.
		belowRoster, leastRoster = 5, 4
	)
	display := w.seating.display
	most := display.BodySize()
	l := waitingLayout{width: display.TextWidth()}
	l.sideBySide = l.width >= sideBySideFrom
	if columns := ui.DivideUp(len(w.roster.entries), comfortableRows); l.sideBySide && columns > 2 {
		l.width = min(most.X-2, besideRoster+columns*rosterColumn)
	}

	// The line to send is never wrapped or cut while the terminal could hold it.
	l.body = image.Pt(min(most.X, max(l.width, w.invite().Width())), display.TextHeight())
	l.intro = w.intro(l.body)

	l.roster.X = l.width
	if l.sideBySide {
		l.roster.X -= besideRoster
	}
	needed := w.roster.rowsNeeded(l.roster.X)
	l.body.Y = ui.Clamp(len(l.intro)+needed+boxBorders+fullChat, l.body.Y, most.Y)
	free := l.body.Y - len(l.intro)
	if l.sideBySide {
		least := max(w.form.Len(), room.SmallRoom/2)
		if display.Abilities.Touch { // A phone that is sideways cannot be made higher to show the chat.
			least = ui.Clamp(free-boxBorders-leastChat, 1, least)
		}
		l.roster.Y = min(free-boxBorders, max(least, min(needed, free-boxBorders-leastChat)))
	} else {
		l.roster.Y = min(needed, max(leastRoster, free-belowRoster))
	}
	return l
}

func (w *waiting) Draw(window frame.Area) ui.Page {
	s := w.seating
	l := w.layOut()
	page := ui.NewPage(window, l.body, 0)
	page.Title = "Room " + string(s.view.Code)
	if s.view.Locked {
		page.Title += " (locked)"
	}
	page.Corner = w.headcount()
	page.Status = ui.Text{Words: w.statusWords(), Style: s.display.Theme.Dim}.Clipped(s.display.TextWidth())

	// The line to send has no border, which would be selected with it.
	ui.DrawLines(page.Body, l.intro)
	top := len(l.intro)
	page.Body.Rows(0, top).OnClick(ui.Presses(ui.CopyKey.Name))

	rest := page.Body.Part(0, top, l.width, l.body.Y-top)
	if l.sideBySide {
		top = w.drawSideBySide(rest, l.roster.Y)
	} else {
		top = w.drawStacked(rest, l.roster.Y)
	}
	s.drawChat(rest.Below(top))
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
	count := ui.Count(racers, w.seating.memberNoun())
	if len(view.Watchers) > 0 {
		count += fmt.Sprintf(", %d watching", len(view.Watchers))
	}
	return count
}

func (w *waiting) statusWords() string {
	s := w.seating
	switch {
	case w.gathering():
		starting := fmt.Sprint("Starting in ", s.clock.SecondsUntil(s.view.StartsAt))
		isRival := func(m room.Member) bool { return m.ID != s.view.Me && !m.Away }
		if slices.ContainsFunc(s.view.Members, isRival) {
			return starting + "."
		}
		return starting + ", with bots if nobody comes."
	case s.hosting():
		return text.Sentence(w.form.Current().Help)
	}
	return "Waiting for " + s.hostName() + " to start."
}

// intro returns the line to send and, in a cup, which round is next. A low window has no heading or margins.
func (w *waiting) intro(size image.Point) []ui.Text {
	s := w.seating
	theme := s.display.Theme
	var lines []ui.Text
	if size.Y > 14 {
		lines = []ui.Text{{}, {Words: w.inviteHeading(size.X), Style: theme.Dim}}
	}
	lines = append(lines, w.invite().Lines(size.X, theme.Accent)...)

	inCup := s.view.Setup.Plan.IsCup() && !s.view.Setup.Together()
	if size.Y > 18 || size.Y > 10 && !inCup {
		lines = append(lines, ui.Text{})
	}
	if inCup {
		lines = append(lines, ui.Text{Words: w.cupNews(size.X), Style: ui.Bold})
	}
	return lines
}

func (w *waiting) inviteHeading(width int) string {
	const full = "Send a friend this line (y copies it; Shift or Fn with a drag selects):"
	switch {
	case w.seating.view.Locked:
		return "Locked: newcomers can only watch."
	case len(w.invite()) > 1:
		return "Send a friend either (" + w.seating.display.Wording("y", "a tap") + " copies both):"
	case len(full) > width:
		return "Send a friend this line (y copies it):"
	}
	return full
}

// cupNews says which round is next, and then as much of how things stand as fits.
func (w *waiting) cupNews(width int) string {
	s := w.seating
	plan := s.view.Setup.Plan
	next := 1
	if s.cupUnderWay() {
		next += s.view.Tally.Played
	}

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
	if tally := s.view.Tally; s.cupUnderWay() {
		details = append(details, fmt.Sprintf("%d of %d go on.", tally.Survivors, tally.Alive))
	}
	return details
}

// drawSideBySide draws the form beside the racers, and returns the rows that it took.
func (w *waiting) drawSideBySide(area frame.Area, rosterRows int) int {
	theme := w.seating.display.Theme
	rows := rosterRows + boxBorders
	w.drawForm(theme.DrawBox(area.Part(0, 0, optionsWidth, rows), "options"))

	title := w.seating.memberNoun() + "s"
	if w.seating.cupUnderWay() {
		title = "racers and points"
	}
	racers := theme.DrawBox(area.Part(racersLeft, 0, area.Size().X-racersLeft, rows), title)
	w.roster.draw(racers)
	if len(w.seating.view.Members) == 1 {
		w.drawNobodyYet(racers.Below(2))
	}
	return rows
}

func (w *waiting) drawNobodyYet(area frame.Area) {
	ui.DrawCentred(area, ui.Rabbit(ui.Curious))
	area.Centre(4, "Waiting for friends.", w.seating.display.Theme.Dim)
}

// drawStacked draws the racers above the form, and returns the rows that it took.
func (w *waiting) drawStacked(area frame.Area, rosterRows int) int {
	w.roster.draw(area.Rows(0, rosterRows))
	formRows := ui.Clamp(area.Size().Y-rosterRows-3, 1, w.form.Len())
	w.drawForm(area.Rows(rosterRows+1, formRows))
	return rosterRows + 1 + formRows
}

func (w *waiting) drawForm(area frame.Area) {
	w.form.Draw(area, w.seating.display.Theme, w.seating.hosting() && !w.gathering())
}
