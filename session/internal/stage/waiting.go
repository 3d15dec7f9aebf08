package stage

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// mostNameWidth keeps one long name from costing a crowd its columns.
const mostNameWidth = 18

func (s *Screen) drawWaiting(body frame.Area) {
	area := withMargins(body)
	link := ui.Text{Words: s.link(), Style: s.theme().Accent}
	if width, _ := s.besideLargeQR(area.Size()); len(link.Words) > width {
		// A long link goes under everything, where the QR code does not make it wrap.
		lines := link.Wrap(area.Size().X)
		above := area.Size().Y - len(lines)
		ui.DrawCentred(area.Below(above), lines)
		area = area.Rows(0, above)
		link = ui.Text{}
	}

	area = s.drawServerName(s.drawLargeQR(area))
	size := area.Size()
	racers := s.arrivals()

	// The names get the rows that they need, from a fifth to a third of all, and a heading.
	columns := max(1, (size.X+columnGap)/(arrivalWidth(racers)+columnGap))
	nameRows := 1 + ui.Clamp(ui.DivideUp(len(racers), columns), size.Y/5, size.Y/3)
	s.drawInvitation(area.Rows(0, size.Y-nameRows), link)
	s.drawArrivals(area.Below(size.Y-nameRows), racers)
}

// drawServerName returns what is left below. The header has the name too, so it is drawn here only in large type.
func (s *Screen) drawServerName(area frame.Area) frame.Area {
	venue := s.visit.Server.Venue
	if !venue.IsNamed() {
		return area
	}
	name := s.theme().FitHeadline(venue.Name(), image.Pt(area.Size().X, area.Size().Y/8))
	if !name.IsLarge() {
		return area
	}

	name.Draw(area, s.theme().LargeBlue)
	return area.Below(name.Rows + 1)
}

// drawInvitation fills an area of any shape with the room's code, its ssh line and any link.
func (s *Screen) drawInvitation(area frame.Area, link ui.Text) {
	theme := s.theme()
	size := area.Size()
	line := s.inviteLine()

	// The line is also given in ordinary text, where nobody can mistake a character.
	exact := ui.Text{Words: line, Style: ui.Bold}.Wrap(size.X)
	exact = append(exact, link.Wrap(size.X)...)
	free := size.Y - len(exact)
	const gaps, leastCodeRows = 2, 4
	large := theme.FitHeadline(line, image.Pt(size.X, min(free*3/5, free-gaps-leastCodeRows)))
	if large.IsLarge() {
		free -= large.Rows + 1
	}
	code := theme.FitHeadline(string(s.view.Code), image.Pt(size.X, free-1))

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
func (s *Screen) arrivals() []*room.Member {
	var racers []*room.Member
	for i := range s.view.Members {
		if m := &s.view.Members[i]; !m.SittingOut {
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
	return ui.ChipWidth + min(widest, mostNameWidth)
}

// drawArrivals goes along each row in turn, so that a newcomer moves nobody to another row.
func (s *Screen) drawArrivals(area frame.Area, racers []*room.Member) {
	size := area.Size()
	width := arrivalWidth(racers)
	columns := ui.Clamp((size.X+columnGap)/(width+columnGap), 1, max(1, len(racers)))
	height := max(1, size.Y-1)
	pages := max(1, ui.DivideUp(len(racers), columns*height))
	page := s.pageOf(s.turns, pages)
	noun := "racer"
	if s.together() {
		noun = "player"
	}
	list := s.theme().DrawHeading(area, withPage(ui.Count(len(racers), noun)+" here", page, pages))

	pitch := 1
	if 2*ui.DivideUp(len(racers), columns) <= height {
		pitch = 2
		list = list.Below(1)
	}
	left := (size.X + columnGap - columns*(width+columnGap)) / 2
	first := page * columns * height
	for i, m := range racers[first:min(len(racers), first+columns*height)] {
		style := ui.Bold
		if m.Away {
			style = s.theme().Dim
		}
		line := list.Line(i / columns * pitch)
		line.X = left + i%columns*(width+columnGap)
		s.theme().DrawChip(&line, markerOf(m))
		ui.DrawName(&line, m, width-ui.ChipWidth, style)
	}
}
