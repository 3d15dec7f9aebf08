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
	ui.Grid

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

	space := underHeading(size)
	narrowest := fixed + leastNameWidth + roundWidth
	blocks := max(1, ui.DivideUp(len(standings), space.Y))
	if blocks > ui.ColumnsIn(size.X, narrowest, blockGap) { // not everyone fits, so the rounds get their room
		blocks = ui.ColumnsIn(size.X, narrowest+(roomyRounds-1)*roundWidth, blockGap)
	}
	l := cupLayout{Grid: ui.NewGrid(space, len(standings), blocks, blockGap)}

	free := l.Width - fixed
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
	l.Width = fixed + l.nameWidth + l.barWidth + l.rounds*roundWidth
	return l
}

// roundColumns counts the rounds that a cup has still to play too, so that its table keeps its shape.
func (c Cup) roundColumns() int { return max(len(c.Tally.Rounds), c.Tally.Plan.Rounds) }

// Table lays the standings out for a size.
func (c Cup) Table(size image.Point) Listing {
	l := c.layOut(size)
	table := Listing{
		theme:       c.Theme,
		grid:        l.Grid,
		count:       len(c.Tally.Standings),
		focus:       min(c.Focus, len(c.Tally.Standings)-1),
		own:         c.OwnRow(),
		drawHeading: func(row frame.Area) { c.drawHeading(row, l) },
		drawRow:     func(row frame.Area, index int) { c.drawRow(row, l, &c.Tally.Standings[index]) },
	}
	if c.Focus == 0 && table.own >= l.Capacity() {
		table.focus = table.own
	}
	return table
}

// Scrolled returns the Focus of a table of that size, once it has moved down by some rows.
func (c Cup) Scrolled(size image.Point, by int) int {
	table := c.Table(size)
	half := table.grid.Capacity() / 2
	least := max(1, half-2)
	most := max(least, len(c.Tally.Standings)-half+2)
	return ui.Clamp(ui.Clamp(table.focus, least, most)+by, least, most)
}

// DrawTable draws as many standings as fit, if there is room under the heading.
func (c Cup) DrawTable(area frame.Area) {
	if area.Size().Y > 1 {
		c.Table(area.Size()).Draw(area)
	}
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
