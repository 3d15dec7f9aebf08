package stage

import (
	"fmt"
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
	turns    int
	hasPages *bool // is set if the drawing has more than one
}

// page returns which of some pages shows. Whatever has pages must choose one with it.
func (t turning) page(pages int) int {
	if pages > 1 {
		*t.hasPages = true
	}
	return t.turns % pages
}

// at is for a list that takes turns with something else, and so counts its own.
func (t turning) at(turns int) turning { return turning{turns: turns, hasPages: t.hasPages} }

// drawHeading heads a list, with the number of its page if it has several. It returns the rest, and that page.
func (t turning) drawHeading(theme *ui.Theme, area frame.Area, heading string, pages int) (frame.Area, int) {
	page := t.page(pages)
	if pages > 1 {
		heading += fmt.Sprintf(" (%d/%d)", page+1, pages)
	}
	return theme.DrawHeading(area, heading), page
}

// drawListing draws one page of a listing that was laid out for all but the area's first row.
func (t turning) drawListing(theme *ui.Theme, area frame.Area, heading string, listing raceview.Listing) {
	listing.DrawPage(t.drawHeading(theme, area, heading, listing.Pages()))
}
