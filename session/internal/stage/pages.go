package stage

import (
	"fmt"
	"image"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// pageTime is how long each page of a long list stays up.
const pageTime = 8 * time.Second

// pager turns the pages of whatever is too long for the window.
type pager struct {
	began time.Time
	turns int
}

// catchUp counts the turns so far, and returns when the next is due.
func (p *pager) catchUp(now time.Time) (next time.Time) {
	p.turns = int(now.Sub(p.began) / pageTime)
	return p.began.Add(time.Duration(p.turns+1) * pageTime)
}

// turn goes on or back by some pages, and gives the new one its whole time.
func (p *pager) turn(by int, now time.Time) {
	if p.turns+by >= 0 {
		p.began = now.Add(-time.Duration(p.turns+by) * pageTime)
	}
}

// turning is how often pages have turned, for one drawing.
type turning struct {
	theme    *ui.Theme
	turns    int
	hasPages *bool // is set if the drawing has more than one
}

// drawing fills an area with the page that has its turn.
type drawing func(frame.Area, turning)

// page returns which of some pages shows. Whatever has pages must choose one with it.
func (t turning) page(pages int) int {
	if pages > 1 {
		*t.hasPages = true
	}
	return t.turns % pages
}

// at is for a list that takes turns with something else, and so counts its own.
func (t turning) at(turns int) turning {
	t.turns = turns
	return t
}

// alternate shows the first drawing again after every page of the second.
func (t turning) alternate(area frame.Area, first, second drawing) {
	draw := first
	if t.page(2) == 1 {
		draw = second
	}
	draw(area, t.at(t.turns/2))
}

// drawHeading heads a list, with the number of its page if it has several. It returns the rest, and that page.
func (t turning) drawHeading(area frame.Area, heading string, pages int) (frame.Area, int) {
	page := t.page(pages)
	if pages > 1 {
		heading += fmt.Sprintf(" (%d/%d)", page+1, pages)
	}
	return t.theme.DrawHeading(area, heading), page
}

// underHeading returns the size that drawHeading leaves.
func underHeading(area frame.Area) image.Point { return area.Below(1).Size() }

// alternateWithSeason shares an area between a drawing and a kept room's season, if there is one and it has room.
func (t turning) alternateWithSeason(area frame.Area, other drawing, season raceview.Season, title string) {
	const leastRows = 3 // a heading, the columns' names and one standing
	if !season.View.HasSeason() || area.Size().Y < leastRows {
		other(area, t)
		return
	}
	t.alternate(area, other, func(area frame.Area, t turning) {
		if title != "" {
			area = drawTitle(t.theme, area, title, t.theme.LargePlain)
		}
		table := season.Table(underHeading(area))
		table.DrawPage(t.drawHeading(area, "Season of "+season.Length(), table.Pages()))
	})
}
