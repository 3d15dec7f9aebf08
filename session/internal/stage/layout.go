package stage

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// columnGap parts things that stand side by side.
const columnGap = 3

// withMargins leaves the edges of the body free, as far as its size allows.
func withMargins(body frame.Area) frame.Area {
	size := body.Size()
	margin := image.Pt(max(1, size.X/60), min(2, size.Y/20))
	return body.Part(margin.X, margin.Y, size.X-2*margin.X, size.Y-margin.Y)
}

// drawHeadline draws a text at the top of the area in at most that many rows, and returns what is left below.
func (s *Screen) drawHeadline(area frame.Area, text string, rows int, ink ui.HeadlineInk) frame.Area {
	headline := s.theme().FitHeadline(text, image.Pt(area.Size().X, rows))
	headline.Draw(area, ink)
	if headline.IsLarge() {
		return area.Below(headline.Rows + 1)
	}
	return area.Below(headline.Rows)
}

// drawCentredHeadline draws a text as large as the area allows, in the middle of it.
func (s *Screen) drawCentredHeadline(area frame.Area, text string, ink ui.HeadlineInk) {
	headline := s.theme().FitHeadline(text, area.Size())
	headline.Draw(area.Below(max(0, area.Size().Y-headline.Rows)/2), ink)
}

// markerOf gives everyone their letter, since nobody is the viewer of a stage.
func markerOf(m *room.Member) ui.Marker { return ui.MarkerOf(m, 0) }

// grid lays a list out in columns and, if those are not enough, in pages.
type grid struct {
	columns, rows int
	width         int // of a column
	pitch         int // the rows from one item to the next
	pages         int
}

// newGrid uses as few columns as hold the items with ease. Each is at least leastWidth wide.
func newGrid(size image.Point, items, leastWidth int) grid {
	height := max(1, size.Y)
	items = max(1, items)
	mostColumns := max(1, (size.X+columnGap)/(leastWidth+columnGap))

	var g grid
	g.columns = min(ui.DivideUp(items, height), mostColumns)
	if spaced := ui.DivideUp(2*items, height+1); spaced <= mostColumns/2 { // there is room for a gap under each
		g.columns = max(g.columns, spaced)
	}
	g.pages = ui.DivideUp(items, g.columns*height)
	g.rows = min(height, ui.DivideUp(items, g.columns))
	g.width = (size.X+columnGap)/g.columns - columnGap
	g.pitch = ui.Clamp((height+1)/g.rows, 1, 2)
	return g
}

// onPage returns the index of a page's first item, and that after its last.
func (g grid) onPage(page, items int) (from, to int) {
	from = page * g.columns * g.rows
	return from, min(items, from+g.columns*g.rows)
}

// slot returns the row that a page's item has, counting down each column in turn.
func (g grid) slot(area frame.Area, item int) frame.Area {
	return area.Part(item/g.rows*(g.width+columnGap), item%g.rows*g.pitch, g.width, 1)
}
