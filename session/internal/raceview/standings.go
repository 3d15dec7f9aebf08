package raceview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// standingsChrome is what a row of the standings needs besides its name, with the shortest bar.
const standingsChrome = 22

// The standings of a large round take between these many rows, with their caption.
const (
	leastLargeRows = 6
	mostLargeRows  = 10
)

// Standings lists the racers of a round under way, each with a meter.
type Standings struct{ round *Round }

// Standings returns the round's standings.
func (r *Round) Standings() Standings { return Standings{round: r} }

// LeastWidth leaves the names of bots and ghosts whole. In a large round they may be cut, though never their tags.
func (s Standings) LeastWidth() int {
	width := 28
	if s.round.view.Round.IsLarge() {
		return width
	}
	for index := range s.round.Count() {
		if racer := s.round.racer(index); racer.Role != room.Person {
			width = max(width, standingsChrome+ui.NameWidth(racer.Member))
		}
	}
	return width
}

// hasCaption reports whether a last row gives the viewer's rank and explains the marks.
func (s Standings) hasCaption() bool {
	return s.round.view.Round.IsLarge() || s.round.view.InKnockoutRound()
}

// WholeRows returns how many rows it takes to show every racer.
func (s Standings) WholeRows() int {
	if s.hasCaption() {
		return s.round.Count() + 1
	}
	return s.round.Count()
}

// RowsIn returns how much of a height the standings take next to a board, or 0 if they do not fit.
func (s Standings) RowsIn(height int) int {
	part := ui.Part{Least: s.WholeRows()}
	if s.round.view.Round.IsLarge() {
		part = ui.Part{Least: leastLargeRows, Preferred: mostLargeRows}
	}
	ui.Fit(height, &part)
	return part.Rows()
}

// Draw gives each racer a row. If not all fit, the leaders do, and those around the index in focus.
// With a focus of -1, the rows after the leaders are scrolled by a number of racers instead.
func (s Standings) Draw(area frame.Area, focus, scrolled int) {
	count := s.round.Count()
	rows := area.Size().Y
	if s.hasCaption() {
		rows--
		s.drawCaption(area.Line(rows), focus)
	}

	leaders := ui.Clamp(rows-4, 1, 3)
	around := rows - leaders - 1 // one row says how many are left out
	first := ui.FirstShown(count, focus, around)
	if focus < 0 {
		first = min(leaders+1+scrolled, count-around)
	}
	if count <= rows || first <= leaders+1 {
		s.drawRows(area.Rows(0, min(count, rows)), 0)
		return
	}

	s.drawRows(area.Rows(0, leaders), 0)
	s.drawGap(area.Line(leaders), first-leaders)
	s.drawRows(area.Rows(leaders+1, around), first)
}

func (s Standings) drawGap(line frame.Line, leftOut int) {
	theme := s.round.theme()
	line.X = 1 + s.round.marksWidth()
	line.Repeat(theme.Glyphs.Dot, rankWidth, theme.Dim)
	line.X++
	line.Put(numeral(leftOut), theme.Dim)
	line.Put(" more", theme.Dim)
}

// standing is one row of the standings. It is drawn from these fields alone, so it can be kept while they are the same.
type standing struct {
	entry     entry
	progress  progress
	nameWidth int
	// In a knockout each row begins with room for a mark.
	hasStakes bool
	stakes    frame.Cell
}

func (s *standing) draw(line frame.Line) {
	line.X = 1
	if s.hasStakes {
		drawMark(&line, s.stakes)
		line.X++
	}
	s.entry.draw(&line, s.nameWidth)
	line.X++
	s.progress.draw(&line, &s.entry)
}

// drawRows fills the area, from the racer at an index.
func (s Standings) drawRows(area frame.Area, first int) {
	const leastName = 6
	r := s.round
	nameWidth := min(max(r.nameRoom(), leastName), area.Size().X-standingsChrome)
	for y := range area.Size().Y {
		index := first + y
		row := standing{entry: r.entry(index), progress: r.progress(index), nameWidth: nameWidth}
		row.entry.saysYou = true
		if r.view.InKnockoutRound() {
			row.hasStakes = true
			row.stakes = r.stakesMark(index)
		}
		area.Rows(y, 1).Band(r.rowMemo(index).Stamp(row), func() { row.draw(area.Line(y)) })
	}
}

// rowMemo returns the memo for the racer at an index. Those of a large round share a few, which costs only redraws.
func (r *Round) rowMemo(index int) *frame.Memo[standing] {
	if memos := min(r.Count(), room.SmallRoom); len(r.rows) < memos {
		r.rows = make([]frame.Memo[standing], memos)
	}
	return &r.rows[index%len(r.rows)]
}

// drawCaption gives the rank of the racer in focus, if there is one, and what it means in a knockout.
func (s Standings) drawCaption(line frame.Line, focus int) {
	r := s.round
	line.X = 1
	if focus >= 0 {
		r.drawRankOfAll(&line, focus)
	} else {
		line.Put(numeral(r.Count()), r.theme().Dim)
		line.Put(" racers", r.theme().Dim)
	}
	if r.view.InKnockoutRound() {
		stakes := s.stakesAt(focus)
		line.Right(stakes.Words, line.Left(), stakes.Style)
	}
}

// stakesAt says how a racer stands in a knockout. For an index of -1 it explains the mark of danger.
func (s Standings) stakesAt(index int) ui.Text {
	theme := s.round.theme()
	switch {
	case index < 0:
		return ui.Text{Words: string(dangerMark) + " marks danger", Style: theme.Dim}
	case s.round.view.Round.InDanger(index):
		return ui.Text{Words: string(dangerMark) + " in danger", Style: theme.Bad}
	case s.round.racer(index).Out:
		return ui.Text{Words: "just for fun", Style: theme.Dim}
	}
	return ui.Text{Words: "safe so far", Style: theme.Good}
}
