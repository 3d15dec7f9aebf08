package raceview

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// blockGap parts the blocks of a Listing.
const blockGap = 2

// Listing is a table of ranks, laid out for one size. One that is too long runs on in blocks side by side.
type Listing struct {
	theme *ui.Theme
	grid  ui.Grid // under the headings
	count int
	// These indexes stay in view, as the leaders do. own is -1 if the viewer has no row.
	focus, own int

	title     string // over the chips and the names
	indent    int    // leaves room for a pointer
	nameWidth int
	barWidth  int // is left free after the names
	columns   []ui.Column
	// beginRow draws what only this table has. It returns who is on the row, and appends a figure for each column.
	beginRow func(row frame.Area, index int, figures []ui.Text) (entry, []ui.Text)
}

// underHeading returns the space that a Listing of a size has for its rows.
func underHeading(size image.Point) image.Point { return image.Pt(size.X, max(1, size.Y-1)) }

// Size returns how much of its space the listing takes.
func (l Listing) Size() image.Point {
	return image.Pt(l.grid.Columns*(l.grid.Width+blockGap)-blockGap, 1+l.grid.Rows)
}

// Pages returns how many pages hold everyone.
func (l Listing) Pages() int { return l.grid.Pages(l.count) }

// Draw draws as many as fit, at the top of the area and in the middle of its width.
func (l Listing) Draw(area frame.Area) {
	l.draw(area, ui.Excerpt(l.count, l.grid.Capacity(), l.focus, l.own))
}

// DrawPage is Draw for a screen that turns pages, which count from 0.
func (l Listing) DrawPage(area frame.Area, page int) { l.draw(area, l.grid.OnPage(page, l.count)) }

func (l Listing) draw(area frame.Area, indexes []int) {
	size := area.Size()
	area = area.Part(max(0, size.X-l.Size().X)/2, 0, l.Size().X, size.Y)
	table := ui.Table{
		Title:     ui.Text{Words: l.title},
		Indent:    l.indent + headWidth - ui.ChipWidth,
		NameWidth: ui.ChipWidth + l.nameWidth + l.barWidth,
		Columns:   l.columns,
	}
	figures := make([]ui.Text, 0, len(l.columns))
	for i, index := range indexes {
		if i%l.grid.Rows == 0 {
			table.DrawHeading(l.grid.Slot(area, i), l.theme)
		}
		if row := l.grid.Slot(area.Below(1), i); index == ui.Gap {
			l.theme.DrawGap(row)
		} else {
			l.drawRow(row, table, index, figures)
		}
	}
}

func (l Listing) drawRow(row frame.Area, table ui.Table, index int, figures []ui.Text) {
	e, figures := l.beginRow(row, index, figures)
	line := row.Line(0)
	line.X = l.indent
	e.draw(&line, l.nameWidth)
	table.DrawFigures(row, figures, frame.Normal)
}
