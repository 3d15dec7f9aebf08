package raceview

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// blockGap parts the blocks of a table.
const blockGap = 2

// blocks is the shape of a table of standings, which runs on side by side if it is too long for its height.
type blocks struct {
	count int
	width int // of one
	rows  int // of one, under its heading
}

func (b blocks) capacity() int { return b.count * b.rows }

func (b blocks) size() image.Point { return image.Pt(b.count*(b.width+blockGap)-blockGap, 1+b.rows) }

// pages returns how many pages hold so many standings.
func (b blocks) pages(standings int) int { return max(1, ui.DivideUp(standings, max(1, b.capacity()))) }

// onPage returns the indexes of the standings that a page has.
func (b blocks) onPage(page, standings int) []int {
	var indexes []int
	for i := page * b.capacity(); i < min((page+1)*b.capacity(), standings); i++ {
		indexes = append(indexes, i)
	}
	return indexes
}

// draw draws the standings at some indexes, at the top of the area and in the middle of its width.
func (b blocks) draw(
	area frame.Area, theme *ui.Theme, indexes []int, drawHeading func(frame.Area), drawRow func(frame.Area, int),
) {
	size := area.Size()
	left := max(0, size.X-b.size().X) / 2

	for i, index := range indexes {
		block := area.Part(left+i/b.rows*(b.width+blockGap), 0, b.width, size.Y)
		if i%b.rows == 0 {
			drawHeading(block)
		}
		row := block.Rows(1+i%b.rows, 1)
		if index == ui.Gap {
			theme.DrawGap(row)
		} else {
			drawRow(row, index)
		}
	}
}
