package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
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
	l.body = image.Pt(min(most.X, max(l.width, w.invitation.ways().Width())), display.TextHeight())
	l.intro = w.invitation.intro(l.body, !w.options.unfolded)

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
	least := max(w.options.rows(), room.SmallRoom/2) + boxBorders
	boxes := &ui.Part{Least: least, Preferred: max(least, needed+boxBorders), Draw: func(area frame.Area) {
		left, right := optionsAndRest(area)
		w.options.drawInBox(left)
		w.roster.drawInBox(right)
	}}
	if w.seating.Display.Abilities.Touch { // A phone that is sideways cannot be made higher to show the chat.
		boxes.Least = 1 + boxBorders
	}
	ui.FitAll(height, boxes, ui.Blank(leastHeadedChatRows))
	return ui.Stack{boxes}, boxes.Rows() - boxBorders
}

// inQuarters is sideBySide for a room with a season. That stands under the racers, and the chat under the options.
func (w *waiting) inQuarters(height, needed int, season *ui.Part) (panels ui.Stack, rosterRows int) {
	options := ui.Fixed(w.options.rows()+boxBorders, w.options.drawInBox)
	chat := &ui.Part{Least: leastChatRows, Preferred: height, Draw: w.seating.chat.draw}
	ui.FitAll(height, options, chat)

	least := min(height, leastRoster+boxBorders)
	racers := &ui.Part{Least: least, Preferred: needed + boxBorders, Draw: w.roster.drawInBox}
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
	form := &ui.Part{Least: leastForm, Preferred: w.options.rows(), Draw: w.options.draw}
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

func optionsAndRest(area frame.Area) (left, right frame.Area) {
	size := area.Size()
	return area.Part(0, 0, optionsWidth, size.Y), area.Part(racersLeft, 0, size.X-racersLeft, size.Y)
}
