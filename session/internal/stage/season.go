package stage

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// leastSeasonRows have a heading, the columns' names and one standing.
const leastSeasonRows = 3

// season shows a kept room's season between its events.
type season struct {
	theme     *ui.Theme
	programme programme
}

func (s season) table() raceview.Season {
	return raceview.Season{View: s.programme.view, Theme: s.theme}
}

// rows returns the height at which everyone shows in one block, which is 0 if there is no season.
func (s season) rows() int {
	if !s.programme.view.HasSeason() {
		return 0
	}
	return 1 + s.table().Rows()
}

// takeTurns gives an area to something else and to the season in turn, or for good if there is no season.
func (s season) takeTurns(area frame.Area, t turning, drawOther, drawSeason func(frame.Area, turning)) {
	switch {
	case s.rows() == 0 || area.Size().Y < leastSeasonRows:
		drawOther(area, t)
	case t.page(2) == 0:
		drawOther(area, t.at(t.turns/2))
	default:
		drawSeason(area, t.at(t.turns/2))
	}
}

func (s season) drawSlide(body frame.Area, t turning) {
	s.drawTable(drawTitle(s.theme, body, "The season", s.theme.LargePlain), t)
}

// drawTable draws one page of the standings.
func (s season) drawTable(area frame.Area, t turning) {
	t.drawListing(s.theme, area, "Season of "+s.table().Length(), s.table().Table(area.Below(1).Size()))
}
