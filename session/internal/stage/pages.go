package stage

import (
	"fmt"
	"time"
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

// withPage adds the number of a page to a heading, if there are several.
func withPage(heading string, page, pages int) string {
	if pages == 1 {
		return heading
	}
	return fmt.Sprintf("%s (%d/%d)", heading, page+1, pages)
}
