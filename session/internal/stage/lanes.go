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
	racers     int
	leastWidth int
}

func (l laneList) grid(size image.Point) grid {
	return newGrid(image.Pt(size.X, size.Y-1), l.racers, l.leastWidth)
}

func (l laneList) draw(area frame.Area, heading string, t turning) {
	g := l.grid(area.Size())
	page := t.page(g.pages)
	list := l.theme.DrawHeading(area, withPage(heading, page, g.pages))

	lanes := l.round.Lanes(g.width)
	from, to := g.onPage(page, l.racers)
	for index := from; index < to; index++ {
		lanes.Draw(g.slot(list, index-from), index)
	}
}
