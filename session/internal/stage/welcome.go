package stage

import (
	"image"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/venue"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// welcome is the slide that gathers a crowd before the first round.
type welcome struct {
	display    *ui.Display
	venue      *venue.Venue
	programme  programme
	invitation invitation
}

func (w welcome) draw(body frame.Area, code qrCode, season season, t turning) {
	theme := w.display.Theme
	area := withMargins(body)
	link := ui.Text{Words: w.invitation.link(), Style: theme.Accent}
	if width, _ := code.widthBeside(area.Size(), theme); len(link.Words) > width {
		// A long link goes under everything, where the QR code does not make it wrap.
		lines := link.Wrap(area.Size().X)
		above := area.Size().Y - len(lines)
		ui.DrawCentred(area.Below(above), lines)
		area = area.Rows(0, above)
		link = ui.Text{}
	}

	area = w.drawServerName(code.drawLarge(area, theme))
	size := area.Size()
	racers := w.arrivals()

	// The names get the rows that they or the season need, from a fifth to a third of all, and a heading.
	columns := ui.ColumnsIn(size.X, arrivalWidth(racers), columnGap)
	needed := max(ui.DivideUp(len(racers), columns), season.rows()-1)
	nameRows := 1 + ui.Clamp(needed, size.Y/5, size.Y/3)
	w.drawInvitation(area.Rows(0, size.Y-nameRows), link)

	// The invitation stays up while the season has its turn, since someone may be copying it.
	drawArrivals := func(names frame.Area, t turning) { w.drawArrivals(names, racers, t) }
	season.takeTurns(area.Below(size.Y-nameRows), t, drawArrivals, season.drawTable)
}

// drawServerName returns what is left below. The header has the name too, so it is drawn here only in large type.
func (w welcome) drawServerName(area frame.Area) frame.Area {
	theme := w.display.Theme
	if !w.venue.IsNamed() {
		return area
	}
	name := theme.FitHeadline(w.venue.Name(), image.Pt(area.Size().X, area.Size().Y/8))
	if !name.IsLarge() {
		return area
	}

	name.Draw(area, theme.LargeBlue)
	return area.Below(name.Rows + 1)
}

// drawInvitation fills an area of any shape with the room's code, its ssh line and any link.
func (w welcome) drawInvitation(area frame.Area, link ui.Text) {
	theme := w.display.Theme
	size := area.Size()
	line := w.invitation.line()

	// The first way is in large type, and also in ordinary text, where nobody can mistake a character.
	exact := ui.Text{Words: line, Style: ui.Bold}.Wrap(size.X)
	exact = append(exact, link.Wrap(size.X)...)
	if w.invitation.linkFirst {
		exact = append(link.Wrap(size.X), ui.Text{Words: line, Style: theme.Dim}.Wrap(size.X)...)
		line = withoutScheme(w.invitation.link())
	}
	free := size.Y - len(exact)
	const gaps, leastCodeRows = 2, 4
	space := image.Pt(size.X, min(free*3/5, free-gaps-leastCodeRows))
	large := theme.FitHeadline(line, space)
	if w.invitation.linkFirst && !large.IsLarge() { // A link has no space to wrap at, so it breaks after its host.
		large = theme.FitHeadline(strings.Replace(line, "/", " /", 1), space)
	}
	if large.IsLarge() {
		free -= large.Rows + 1
	}
	code := theme.FitHeadline(string(w.programme.view.Code), image.Pt(size.X, free-1))

	gap := max(0, free-code.Rows) / 3
	area = area.Below(gap)
	code.Draw(area, theme.LargeGold)
	area = area.Below(code.Rows + max(1, gap))
	if large.IsLarge() {
		large.Draw(area, theme.LargePlain)
		area = area.Below(large.Rows + 1)
	}
	ui.DrawCentred(area, exact)
}

// arrivals lists those who will race, in the order that they came.
func (w welcome) arrivals() []*room.Member {
	var racers []*room.Member
	for i := range w.programme.view.Members {
		if m := &w.programme.view.Members[i]; !m.SittingOut {
			racers = append(racers, m)
		}
	}
	return racers
}

func arrivalWidth(racers []*room.Member) int {
	widest := 0
	for _, m := range racers {
		widest = max(widest, ui.NameWidth(m))
	}
	return ui.ChipWidth + min(widest, raceview.MostLaneName)
}

// drawArrivals goes along each row in turn, so that a newcomer moves nobody to another row.
func (w welcome) drawArrivals(area frame.Area, racers []*room.Member, t turning) {
	theme := w.display.Theme
	size := area.Size()
	width := arrivalWidth(racers)
	columns := ui.Clamp(len(racers), 1, ui.ColumnsIn(size.X, width, columnGap))
	height := max(1, size.Y-1)
	grid := ui.Grid{Columns: columns, Rows: height}
	noun := "racer"
	if w.programme.together() {
		noun = "player"
	}
	list, page := t.drawHeading(theme, area, ui.Count(len(racers), noun)+" here", grid.Pages(len(racers)))

	pitch := 1
	if 2*ui.DivideUp(len(racers), columns) <= height {
		pitch = 2
		list = list.Below(1)
	}
	left := (size.X + columnGap - columns*(width+columnGap)) / 2
	for i, index := range grid.OnPage(page, len(racers)) {
		m := racers[index]
		style := ui.Bold
		if m.Away {
			style = theme.Dim
		}
		line := list.Line(i / columns * pitch)
		line.X = left + i%columns*(width+columnGap)
		theme.DrawChip(&line, ui.MarkerOf(m, w.programme.view.Me))
		ui.DrawName(&line, m, width-ui.ChipWidth, style)
	}
}
