package replay

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// The standings beside a board take between these widths.
	leastSide, mostSide = 28, 44
	// roomyFrom is the width of window from which the board leaves room for them.
	roomyFrom = 130
)

// layOut puts the standings beside the board or, as letters alone, before the progress bar.
func (s *race) layOut() {
	display := s.visit.Display
	s.sideWidth = min(mostSide, display.BodySize().X-s.picture.Size.X-1)
	if s.sideWidth < leastSide {
		s.sideWidth = 0
	}
	s.transport.barWidth = display.TextWidth() - len(s.caption) - ui.ChipWidth*s.chipsShown()
}

func (s *race) chipsShown() int {
	if s.sideWidth > 0 {
		return 0
	}
	half := (s.visit.Display.TextWidth() - len(s.caption)) / 2
	return min(len(s.racers), half/ui.ChipWidth)
}

func (s *race) Draw(window frame.Area) ui.Page {
	display := s.visit.Display
	board := s.picture.Size
	body := board
	if s.sideWidth > 0 {
		rows := min(len(s.racers), display.BodySize().Y-len(s.picture.Report))
		body = image.Pt(board.X+s.sideWidth, max(board.Y, rows))
	}

	page := ui.NewPage(window, body, len(s.picture.Report))
	place := slices.Index(s.standings, s.followed)
	page.Title = "Replay: " + words.Member(*s.followed.final.Member)
	rank := s.rankAt(place)
	if rank > 1 {
		ahead := s.standings[rank-2] // Ranks count from 1, and those in between are level.
		page.Title += ", behind " + words.Member(*ahead.final.Member)
	}
	page.Corner = fmt.Sprintf("%s of %d", words.Ordinal(rank), len(s.racers))
	s.view.Draw(page.Body.Part(0, 0, board.X, board.Y), s.scene)
	ui.DrawCentred(page.Below, s.picture.Report)
	if s.sideWidth > 0 {
		s.drawStandings(page.Body.Part(board.X, 0, s.sideWidth, body.Y))
	}

	line := page.StatusRows(1).Line(0)
	for _, shown := range s.excerpt(s.chipsShown()) {
		if shown == ui.Gap {
			line.Repeat(display.Theme.Glyphs.Dot, 1, display.Theme.Dim)
			line.X++
			continue
		}
		r := s.standings[shown]
		start := line.X
		display.Theme.DrawChip(&line, r.marker)
		line.Since(start).OnClick(ui.Chooses(r.place, ""))
	}
	s.transport.draw(&line, display.Theme, s.caption)
	return page
}

// drawStandings gives a row to each racer, or to an excerpt of them.
func (s *race) drawStandings(area frame.Area) {
	const placeWidth, standingWidth, mostName = 4, 9, 17
	theme := s.visit.Display.Theme
	size := area.Size()
	free := size.X - 2 - placeWidth - ui.ChipWidth - standingWidth
	nameWidth := min(free, mostName)
	barWidth := free - nameWidth

	for y, place := range s.excerpt(size.Y) {
		if place == ui.Gap {
			theme.DrawGap(area.Rows(y, 1))
			continue
		}
		r := s.standings[place]
		area.Rows(y, 1).OnClick(ui.Chooses(r.place, ""))
		line := area.Line(y)
		line.X = 1
		if r == s.followed {
			line.Repeat(theme.Glyphs.Pointer, 1, theme.Accent)
		}
		line.X = 2
		line.Right(strconv.Itoa(s.rankAt(place))+" ", placeWidth, theme.Dim)
		theme.DrawChip(&line, r.marker)
		ui.DrawName(&line, r.final.Member, nameWidth, frame.Normal)
		theme.DrawMeter(&line, r.run.Status.Progress*barWidth/100, barWidth, r.marker)
		line.Right(r.standing(), standingWidth, frame.Normal)
	}
}

func (r *racer) standing() string {
	if r.run.Outcome == room.OnCourse {
		return strconv.Itoa(r.run.Status.Progress) + "%"
	}
	return words.Standing(&r.final)
}
