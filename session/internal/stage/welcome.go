package stage

import (
	"image"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/room"
	"play.example/warren/internal/venue"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// welcome is the slide that gathers a crowd before the first round.
type welcome struct {
	theme      *ui.Theme
	venue      *venue.Venue
	programme  programme
	invitation invitation
}

func (w welcome) draw(body frame.Area, code qrCode, season raceview.Season, t turning) {
	area := withMargins(body)
	link := ui.Text{Words: w.invitation.link(), Style: w.theme.Accent}
	if width, _ := code.widthBeside(area.Size(), w.theme); len(link.Words) > width {
		// A long link goes under everything, where the QR code does not make it wrap.
		lines := link.Wrap(area.Size().X)
		above := area.Size().Y - len(lines)
		ui.DrawCentred(area.Below(above), lines)
		area = area.Rows(0, above)
		link = ui.Text{}
	}

	area = w.drawServerName(code.drawLarge(area, w.theme))
	size := area.Size()
	racers := lists.Where(w.programme.view.Members, func(m room.Member) bool { return !m.SittingOut })

	// The names get the rows that they or the season need, from a fifth to a third of all, and a heading.
	columns := ui.ColumnsIn(size.X, arrivalWidth(racers), columnGap)
	needed := ui.DivideUp(len(racers), columns)
	if season.View.HasSeason() {
		needed = max(needed, season.Rows())
	}
	nameRows := 1 + ui.Clamp(needed, size.Y/5, size.Y/3)
	w.drawInvitation(area.Rows(0, size.Y-nameRows), link)

	// The invitation stays up while the season has its turn, since someone may be copying it.
	drawArrivals := func(names frame.Area, t turning) { w.drawArrivals(names, racers, t) }
	t.alternateWithSeason(area.Below(size.Y-nameRows), drawArrivals, season, "")
}

// drawServerName returns what is left below. The header has the name too, so it is drawn here only in large type.
func (w welcome) drawServerName(area frame.Area) frame.Area {
	if !w.venue.IsNamed() {
		return area
	}
	name := w.theme.FitHeadline(w.venue.Name(), image.Pt(area.Size().X, area.Size().Y/8))
	if !name.IsLarge() {
		return area
	}

	name.Draw(area, w.theme.LargeBlue)
	return area.Below(name.Rows + 1)
}

// drawInvitation fills an area of any shape with the room's code, its ssh line and any link.
func (w welcome) drawInvitation(area frame.Area, link ui.Text) {
	size := area.Size()
	line := w.invitation.line()

	// The first way is in large type, and also in ordinary text, where nobody can mistake a character.
	exact := ui.Text{Words: line, Style: ui.Bold}.Wrap(size.X)
	exact = append(exact, link.Wrap(size.X)...)
	if w.invitation.linkFirst {
		exact = append(link.Wrap(size.X), ui.Text{Words: line, Style: w.theme.Dim}.Wrap(size.X)...)
		line = withoutScheme(w.invitation.link())
	}
	free := size.Y - len(exact)
	const gaps, leastCodeRows = 2, 4
	space := image.Pt(size.X, min(free*3/5, free-gaps-leastCodeRows))
	large := w.theme.FitHeadline(line, space)
	if w.invitation.linkFirst && !large.IsLarge() { // A link has no space to wrap at, so it breaks after its host.
		large = w.theme.FitHeadline(strings.Replace(line, "/", " /", 1), space)
	}
	if large.IsLarge() {
		free -= large.Rows + 1
	}
	code := w.theme.FitHeadline(string(w.programme.view.Code), image.Pt(size.X, free-1))

	gap := max(0, free-code.Rows) / 3
	area = area.Below(gap)
	code.Draw(area, w.theme.LargeGold)
	area = area.Below(code.Rows + max(1, gap))
	if large.IsLarge() {
		large.Draw(area, w.theme.LargePlain)
		area = area.Below(large.Rows + 1)
	}
	ui.DrawCentred(area, exact)
}

func arrivalWidth(racers []room.Member) int {
	widest := 0
	for _, m := range racers {
		widest = max(widest, ui.NameWidth(&m))
	}
	return ui.ChipWidth + min(widest, raceview.MostLaneName)
}

// drawArrivals goes along each row in turn, so that a newcomer moves nobody to another row.
func (w welcome) drawArrivals(area frame.Area, racers []room.Member, t turning) {
	size := area.Size()
	width := arrivalWidth(racers)
	columns := ui.Clamp(len(racers), 1, ui.ColumnsIn(size.X, width, columnGap))
	height := max(1, size.Y-1)
	grid := ui.Grid{Columns: columns, Rows: height}
	noun := "racer"
	if w.programme.together() {
		noun = "player"
	}
	list, page := t.drawHeading(area, ui.Count(len(racers), noun)+" here", grid.Pages(len(racers)))

	pitch := 1
	if 2*ui.DivideUp(len(racers), columns) <= height {
		pitch = 2
		list = list.Below(1)
	}
	left := (size.X + columnGap - columns*(width+columnGap)) / 2
	for i, index := range grid.OnPage(page, len(racers)) {
		m := &racers[index]
		style := ui.Bold
		if m.Away {
			style = w.theme.Dim
		}
		line := list.Line(i / columns * pitch)
		line.X = left + i%columns*(width+columnGap)
		w.theme.DrawChip(&line, ui.MarkerOf(m, w.programme.view.Me))
		ui.DrawName(&line, m, width-ui.ChipWidth, style)
	}
}
