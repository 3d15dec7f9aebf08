package stage

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/cupview"
	"play.example/warren/session/internal/ui"
)

// bothFrom is the width from which two lists stand side by side. In less, they take turns.
const bothFrom = 110

func (s *Screen) cup() cupview.Cup { return cupview.Cup{Tally: s.view.Tally, Theme: s.theme()} }

// drawTitle draws a screen's headline, and returns the rest of the body.
func (s *Screen) drawTitle(body frame.Area, title string, ink ui.HeadlineInk) frame.Area {
	return s.drawHeadline(withMargins(body), title, titleSize(body).Y, ink)
}

// titleSize returns the most of the body that a screen's headline may take.
func titleSize(body frame.Area) image.Point {
	size := withMargins(body).Size()
	return image.Pt(size.X, size.Y/4)
}

// split returns a left part of that width, and the rest.
func split(area frame.Area, width int) (left, right frame.Area) {
	size := area.Size()
	return area.Part(0, 0, width, size.Y), area.Part(width+columnGap, 0, size.X-width-columnGap, size.Y)
}

// drawResults shows the round that has just ended, and what it has done to the standings.
func (s *Screen) drawResults(body frame.Area) {
	area := s.drawTitle(body, s.roundVerdict(titleSize(body)), s.theme().LargeGold)
	size := area.Size()
	if !s.hasStandings() {
		s.drawLanes(area, s.roundName(), s.turns)
		return
	}
	if size.X >= bothFrom {
		round, overall := split(area, size.X/2)
		s.drawLanes(round, s.roundName(), s.turns)
		s.drawTable(overall, s.turns)
		return
	}

	roundPages := s.laneGrid(size).pages
	if page := s.pageOf(s.turns, roundPages+s.tablePages(size)); page < roundPages {
		s.drawLanes(area, s.roundName(), page)
	} else {
		s.drawTable(area, page-roundPages)
	}
}

func (s *Screen) tablePages(size image.Point) int {
	return s.cup().TablePages(image.Pt(size.X, size.Y-1))
}

// drawTable draws one page of the standings. turns is how often the page has turned.
func (s *Screen) drawTable(area frame.Area, turns int) {
	pages := s.tablePages(area.Size())
	page := s.pageOf(turns, pages)
	s.cup().DrawTablePage(s.theme().DrawHeading(area, withPage("Standings", page, pages)), page)
}

func (s *Screen) drawStandings(body frame.Area, title string) {
	s.drawTable(s.drawTitle(body, title, s.theme().LargePlain), s.turns)
}

func (s *Screen) drawPodium(body frame.Area) {
	area := s.drawResultsLine(s.drawTitle(body, s.cupVerdict(), s.theme().LargeGold))
	size := area.Size()
	if size.X >= bothFrom {
		podium, table := split(area, size.X*11/20)
		s.cup().DrawPodium(podium)
		s.drawTable(table, s.turns)
		return
	}

	// The podium comes back after every page of the table.
	if s.pageOf(s.turns, 2) == 0 {
		s.cup().DrawPodium(area)
	} else {
		s.drawTable(area, s.turns/2)
	}
}

// drawResultsLine says at the bottom of the area how to fetch the results, and returns what is left above.
func (s *Screen) drawResultsLine(area frame.Area) frame.Area {
	theme := s.theme()
	size := area.Size()
	results := s.visit.Server.Address.TextLine("results " + string(s.view.Code))
	line := theme.FitHeadline(results, image.Pt(size.X, size.Y/6))
	top := size.Y - line.Rows
	line.Draw(area.Below(top), theme.LargeBlue)
	return area.Rows(0, top-min(1, top/8))
}

// drawClosed keeps up the last thing worth seeing, once the room has gone.
func (s *Screen) drawClosed(body frame.Area) {
	switch {
	case s.view.Phase == room.Results && s.board.team.Play != nil && s.together():
		s.drawTeamResults(body)
	case s.cupIsOver():
		s.drawPodium(body)
	case s.hasStandings():
		s.drawTable(s.drawResultsLine(s.drawTitle(body, "Last standings", s.theme().LargePlain)), s.turns)
	case s.view.Phase == room.Results:
		s.drawResults(body)
	default:
		s.drawCentredHeadline(withMargins(body), "The show is over", s.theme().LargePlain)
	}
}
