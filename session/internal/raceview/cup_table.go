package raceview

import (
	"fmt"
	"image"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/room/format"
	"play.example/warren/session/internal/ui"
)

// The widths of a table's parts.
const (
	roundWidth  = 4
	pointsWidth = 7
	fateWidth   = 11

	leastNameWidth, mostNameWidth = 12, 24
	leastBarWidth, mostBarWidth   = 8, 44
	// roomyRounds is how many rounds matter more than the ends of long names.
	roomyRounds = 5
)

// cupLayout is how a table fits an area.
type cupLayout struct {
	blocks

	nameWidth int
	barWidth  int // 0 if there is no room to draw the points as bars
	rounds    int // how many of the latest have a column
}

func (c Cup) layOut(size image.Point) cupLayout {
	standings := c.Tally.Standings
	fixed := 1 + headWidth + pointsWidth
	if c.Tally.Plan.Knockout {
		fixed += fateWidth
	}
	longest := leastNameWidth
	for i := range standings {
		longest = max(longest, ui.NameWidth(&standings[i].Racer)+1)
	}

	height := max(1, size.Y-1)
	narrowest := fixed + leastNameWidth + roundWidth
	needed := ui.DivideUp(len(standings), height)
	var l cupLayout
	l.count = max(1, needed)
	if needed*(narrowest+blockGap)-blockGap > size.X { // not everyone fits, so the rounds get their room
		l.count = max(1, (size.X+blockGap)/(narrowest+(roomyRounds-1)*roundWidth+blockGap))
	}
	l.rows = min(height, ui.DivideUp(len(standings), l.count))

	free := (size.X+blockGap)/l.count - blockGap - fixed
	besideWholeNames := (free - min(longest, mostNameWidth)) / roundWidth
	besideCutNames := min((free-leastNameWidth)/roundWidth, len(c.Tally.Rounds), roomyRounds)
	l.rounds = ui.Clamp(max(besideWholeNames, besideCutNames), 0, c.roundColumns())
	free -= l.rounds * roundWidth
	if spare := free - min(longest, mostNameWidth); spare >= leastBarWidth {
		l.barWidth = min(spare, mostBarWidth)
	}
	l.nameWidth = ui.Clamp(free-l.barWidth, 1, mostNameWidth+leastBarWidth)
	if l.barWidth > 0 {
		l.nameWidth = min(longest, mostNameWidth)
	}
	l.width = fixed + l.nameWidth + l.barWidth + l.rounds*roundWidth
	return l
}

// roundColumns counts the rounds that a cup has still to play too, so that its table keeps its shape.
func (c Cup) roundColumns() int { return max(len(c.Tally.Rounds), c.Tally.Plan.Rounds) }

// TableSize returns how much of a space the table takes.
func (c Cup) TableSize(space image.Point) image.Point { return c.layOut(space).size() }

func (c Cup) focus(l cupLayout) int {
	if own := c.OwnRow(); c.Focus == 0 && own >= l.capacity() {
		return own
	}
	return min(c.Focus, len(c.Tally.Standings)-1)
}

// Scrolled returns the Focus of a table of that size, once it has moved down by some rows.
func (c Cup) Scrolled(size image.Point, by int) int {
	l := c.layOut(size)
	half := l.capacity() / 2
	least := max(1, half-2)
	most := max(least, len(c.Tally.Standings)-half+2)
	return ui.Clamp(ui.Clamp(c.focus(l), least, most)+by, least, most)
}

// DrawTable draws the standings at the top of the area, and in the middle of its width.
// If they are too many for its height, they run on in blocks side by side.
func (c Cup) DrawTable(area frame.Area) {
	size := area.Size()
	standings := c.Tally.Standings
	if size.Y < 2 || len(standings) == 0 {
		return
	}
	l := c.layOut(size)
	c.drawRows(area, l, ui.Excerpt(len(standings), l.capacity(), c.focus(l), c.OwnRow()))
}

// TablePages returns how many pages of that size hold all the standings.
func (c Cup) TablePages(size image.Point) int { return c.layOut(size).pages(len(c.Tally.Standings)) }

// DrawTablePage is DrawTable for a screen that turns pages, which count from 0.
func (c Cup) DrawTablePage(area frame.Area, page int) {
	l := c.layOut(area.Size())
	c.drawRows(area, l, l.onPage(page, len(c.Tally.Standings)))
}

func (c Cup) drawRows(area frame.Area, l cupLayout, indexes []int) {
	drawHeading := func(block frame.Area) { c.drawHeading(block, l) }
	drawRow := func(row frame.Area, index int) { c.drawRow(row, l, &c.Tally.Standings[index]) }
	l.draw(area, c.Theme, indexes, drawHeading, drawRow)
}

// firstRound returns the index among the tally's Rounds of the first that has a column.
func (c Cup) firstRound(l cupLayout) int { return max(0, len(c.Tally.Rounds)-l.rounds) }

func (c Cup) drawHeading(block frame.Area, l cupLayout) {
	dim := c.Theme.Dim
	line := block.Line(0)
	line.X = 1 + headWidth - ui.ChipWidth
	line.Fit(ui.Count(len(c.Tally.Standings), "racer"), ui.ChipWidth+l.nameWidth+l.barWidth, dim)

	first := c.Tally.Played - len(c.Tally.Rounds) + c.firstRound(l) + 1
	for number := first; number < first+l.rounds; number++ {
		style := dim
		if number == c.Tally.Played {
			style = ui.Bold
		}
		line.Right("R"+strconv.Itoa(number), roundWidth, style)
	}
	line.Right("points", pointsWidth, dim)
}

func (c Cup) drawRow(row frame.Area, l cupLayout, s *room.Standing) {
	theme := c.Theme
	e := c.entry(s)
	faint := theme.Dim
	e.rankStyle = theme.RankStyle(s.Rank)
	points := ui.Bold
	fate := c.fateOf(s)
	switch {
	case s.Racer.ID == c.Viewer:
		theme.DrawChosen(row)
		row.PlaceCursor(0, 0)
		e.nameStyle = theme.Selected
		faint = theme.Selected
		e.rankStyle = theme.Selected
		points = theme.Selected
		fate.Style = theme.Selected
	case s.Out && !c.justWentOut(s):
		e.nameStyle = theme.Dim
		points = theme.Dim
	}

	line := row.Line(0)
	line.X = 1
	e.draw(&line, l.nameWidth)
	c.drawBar(line, l.barWidth-1, s)
	line.X += l.barWidth

	first := c.firstRound(l)
	for i := first; i < first+l.rounds; i++ {
		switch {
		case i >= len(s.Scores):
			line.X += roundWidth - 1
			line.Repeat(theme.Glyphs.Dot, 1, faint)
		case s.Scores[i].Won && s.Racer.ID != c.Viewer:
			line.Right(pointsOf(s.Scores[i]), roundWidth, theme.Accent)
		default:
			line.Right(pointsOf(s.Scores[i]), roundWidth, faint)
		}
	}
	line.Right(strconv.Itoa(s.Points), pointsWidth, points)
	if c.Tally.Plan.Knockout {
		line.Right(fate.Words, fateWidth, fate.Style)
	}
}

// drawBar draws a racer's points against the most that anyone has. The latest round's are the thick end.
func (c Cup) drawBar(line frame.Line, width int, s *room.Standing) {
	if width <= 0 || s.Points == 0 {
		return
	}
	most := 0
	for i := range c.Tally.Standings {
		most = max(most, c.Tally.Standings[i].Points)
	}
	whole := max(1, s.Points*width/most)
	earlier := (s.Points - s.Scores[len(s.Scores)-1].Points) * width / most

	style := c.Theme.LineOf(ui.MarkerOf(&s.Racer, c.Viewer))
	if s.Racer.ID == c.Viewer {
		style = c.Theme.Selected
	}
	line.Repeat(c.Theme.Glyphs.Thin, earlier, style)
	line.Repeat(c.Theme.Glyphs.Thick, whole-earlier, style)
}

func pointsOf(score format.Score) string {
	if score.Points == 0 {
		return "-"
	}
	return strconv.Itoa(score.Points)
}

func (c Cup) justWentOut(s *room.Standing) bool { return s.OutIn > 0 && s.OutIn == c.Tally.Played }

// fateOf says how a racer stands in a knockout.
func (c Cup) fateOf(s *room.Standing) ui.Text {
	switch {
	case !s.Out && c.Tally.Over:
		return ui.Text{Words: "winner", Style: c.Theme.Accent}
	case !s.Out:
		return ui.Text{Words: "in", Style: c.Theme.Good}
	case s.Disqualified:
		return ui.Text{Words: "removed", Style: c.Theme.Dim}
	case s.OutIn == 0:
		return ui.Text{Words: "came late", Style: c.Theme.Dim}
	case c.justWentOut(s) && !c.Tally.Over:
		return ui.Text{Words: "just out", Style: c.Theme.Bad}
	}
	return ui.Text{Words: fmt.Sprintf("out in R%d", s.OutIn), Style: c.Theme.Dim}
}
