package stage

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// laneList lays a round's lanes out in columns and pages, under a heading.
type laneList struct {
	round      *raceview.Round
	theme      *ui.Theme
	leastWidth int
}

// grid uses as few columns as hold the racers with ease.
func (l laneList) grid(size image.Point) ui.Grid {
	size.Y = max(1, size.Y-1)
	racers := l.round.Count()
	leastWidth := l.leastWidth + l.round.TagWidth()
	g := ui.FitGrid(size, racers, leastWidth, columnGap)
	withBlankRows := ui.DivideUp(2*racers, size.Y+1)
	if withBlankRows > g.Columns && withBlankRows <= ui.ColumnsIn(size.X, leastWidth, columnGap)/2 {
		g = ui.NewGrid(size, racers, withBlankRows, columnGap)
	}
	g.Spacing = ui.Clamp((size.Y+1)/g.Rows-1, 0, 1)
	return g
}

func (l laneList) draw(area frame.Area, heading string, t turning) {
	g := l.grid(area.Size())
	list, page := t.drawHeading(l.theme, area, heading, g.Pages(l.round.Count()))
	lanes := l.round.Lanes(g.Width)
	for i, index := range g.OnPage(page, l.round.Count()) {
		lanes.Draw(g.Slot(list, i), index)
	}
}
