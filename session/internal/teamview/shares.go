package teamview

import (
	"cmp"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// leastShareColumn holds a marker, a short name, a share and the lives lost.
	leastShareColumn = 20
	shareGap         = 3
	// lostWidth is a space and the shapes of the lives that one mate lost.
	lostWidth     = 4
	leastBarWidth = 4
	// barGap follows the longest name, since proportional type can be wider than its columns.
	barGap = 2
)

// SharesRows returns the height at which DrawShares needs only one column.
func (t *Team) SharesRows() int { return 1 + len(t.Mates) }

// DrawShares draws a heading, and each mate's share and the lives that they lost, the largest share first.
func (t *Team) DrawShares(area frame.Area, theme *ui.Theme) {
	list := theme.DrawHeading(area, "Shares, and lives lost")
	mates := slices.Clone(t.Mates)
	slices.SortStableFunc(mates, func(a, b Mate) int { return cmp.Compare(b.Work, a.Work) })
	grid := ui.FitGrid(list.Size(), len(mates), leastShareColumn, shareGap)
	mates = mates[:countTheRest(list, grid, len(mates), theme)]

	nameWidth := 0
	for i := range mates {
		nameWidth = max(nameWidth, frame.Width(mates[i].label()))
	}
	for i := range mates {
		t.drawShare(grid.Slot(list, i).Line(0), &mates[i], nameWidth, mates[0].Work, theme)
	}
}

// drawShare fills a row. Its bar is full for the most work that anyone did.
func (t *Team) drawShare(line frame.Line, mate *Mate, nameWidth, mostWork int, theme *ui.Theme) {
	theme.DrawChip(&line, mate.Marker)

	free := line.Left() - 1 - percentWidth - lostWidth
	if barWidth := free - nameWidth - barGap - 1; barWidth >= leastBarWidth {
		line.Fit(mate.label(), nameWidth+barGap, nameStyle(mate, theme))
		theme.DrawMeter(&line, mate.Work*barWidth/max(1, mostWork), barWidth, mate.Marker)
	} else {
		line.Fit(mate.label(), free, nameStyle(mate, theme))
	}

	line.Right(words.Percent(t.percentOf(mate)), line.Left()-lostWidth, frame.Normal)
	line.X++
	line.Repeat(lostLife(theme), mate.Mistakes, theme.Bad)
}
