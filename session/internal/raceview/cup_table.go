package raceview

import (
	"fmt"
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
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

// Table lays the standings out for a size. The latest rounds get columns, and then the points get bars.
func (c Cup) Table(size image.Point) Listing {
	tally := c.Tally
	var fate ui.Column
	if tally.Plan.Knockout {
		fate.Width = fateWidth
	}
	fixed := 1 + headWidth + pointsWidth + fate.Width
	l := Listing{
		theme: c.Theme, grid: c.grid(underHeading(size), fixed),
		count: len(tally.Standings), focus: min(c.Focus, len(tally.Standings)-1), own: c.OwnRow(),
		title: ui.Count(len(tally.Standings), "racer"), indent: 1, nameWidth: c.wholeNames(),
	}
	if c.Focus == 0 && l.own >= l.grid.Capacity() {
		l.focus = l.own
	}

	free := l.grid.Width - fixed
	besideWholeNames := (free - l.nameWidth) / roundWidth
	besideCutNames := min((free-leastNameWidth)/roundWidth, len(tally.Rounds), roomyRounds)
	// The rounds that are still to be played count too, so that the table keeps its shape.
	rounds := ui.Clamp(max(besideWholeNames, besideCutNames), 0, max(len(tally.Rounds), tally.Plan.Rounds))
	free -= rounds * roundWidth
	if spare := free - l.nameWidth; spare >= leastBarWidth {
		l.barWidth = min(spare, mostBarWidth)
	} else {
		l.nameWidth = max(1, free)
	}
	l.grid.Width = fixed + l.nameWidth + l.barWidth + rounds*roundWidth

	first := tally.Played - min(len(tally.Rounds), rounds) + 1
	for n := first; n < first+rounds; n++ {
		round := ui.Column{Heading: "R" + numeral(n), Width: roundWidth, IsBold: n == tally.Played}
		l.columns = append(l.columns, round)
	}
	l.columns = append(l.columns, pointsColumn, fate)
	l.beginRow = func(row frame.Area, index int, figures []ui.Text) (entry, []ui.Text) {
		s := &tally.Standings[index]
		e, figures := c.beginRow(row, s, c.appendScores(figures, s, rounds))
		c.drawBar(row.Part(1+headWidth+l.nameWidth, 0, l.barWidth-1, 1), s)
		return e, figures
	}
	return l
}

// grid has as many blocks as hold everyone, where a row takes a fixed width besides its name and its rounds.
func (c Cup) grid(space image.Point, fixed int) ui.Grid {
	count := len(c.Tally.Standings)
	narrowest := fixed + leastNameWidth + roundWidth
	blocks := max(1, ui.DivideUp(count, space.Y))
	if blocks > ui.ColumnsIn(space.X, narrowest, blockGap) { // not everyone fits, so the rounds get their room
		blocks = ui.ColumnsIn(space.X, narrowest+(roomyRounds-1)*roundWidth, blockGap)
	}
	return ui.NewGrid(space, count, blocks, blockGap)
}

// wholeNames returns the width at which only a very long name is cut.
func (c Cup) wholeNames() int {
	longest := leastNameWidth
	for i := range c.Tally.Standings {
		longest = max(longest, ui.NameWidth(&c.Tally.Standings[i].Racer)+1)
	}
	return min(longest, mostNameWidth)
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

// appendScores appends a racer's points in so many of the latest rounds, and a dot for each that is to come.
func (c Cup) appendScores(figures []ui.Text, s *room.Standing, rounds int) []ui.Text {
	first := max(0, len(c.Tally.Rounds)-rounds)
	for i := first; i < first+rounds; i++ {
		figure := ui.Text{Words: "-", Style: c.Theme.Dim}
		switch {
		case i >= len(s.Scores):
			figure.Words = string(rune(c.Theme.Glyphs.Dot))
		case s.Scores[i].Points > 0:
			figure.Words = numeral(s.Scores[i].Points)
		}
		if i < len(s.Scores) && s.Scores[i].Won {
			figure.Style = c.Theme.Accent
		}
		figures = append(figures, figure)
	}
	return figures
}

// beginRow appends a racer's total and fate. The viewer's whole row is in one style.
func (c Cup) beginRow(row frame.Area, s *room.Standing, figures []ui.Text) (entry, []ui.Text) {
	theme := c.Theme
	e := c.entry(s)
	e.rankStyle = theme.RankStyle(s.Rank)
	points := ui.Text{Words: numeral(s.Points), Style: ui.Bold}
	if s.Out && !c.justWentOut(s) {
		e.nameStyle = theme.Dim
		points.Style = theme.Dim
	}
	figures = append(figures, points, c.fateOf(s))

	if s.Racer.ID == c.Viewer {
		theme.DrawChosen(row)
		row.PlaceCursor(0, 0)
		e.nameStyle = theme.Selected
		e.rankStyle = theme.Selected
		for i := range figures {
			figures[i].Style = theme.Selected
		}
	}
	return e, figures
}

// drawBar draws a racer's points against the most that anyone has. The latest round's are the thick end.
func (c Cup) drawBar(area frame.Area, s *room.Standing) {
	width := area.Size().X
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
	line := area.Line(0)
	line.Repeat(c.Theme.Glyphs.Thin, earlier, style)
	line.Repeat(c.Theme.Glyphs.Thick, whole-earlier, style)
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
