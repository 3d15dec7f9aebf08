package play

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// panels are what the recap of a race has besides who won.
type panels struct {
	chart     raceview.Chart
	review    raceview.Review
	chat      *chatBox
	leastChat int // its rows, which are none in a room that nobody else can enter
}

// newPanels are about the racer at an index.
func newPanels(s *seating, chosen int) panels {
	recap := s.view.Round.Recap
	p := panels{review: s.round.Review(recap.Review(s.Player.Budget, chosen), chosen), chat: s.chat}
	if !s.view.Kind.Alone {
		p.chart = s.round.Chart(recap.Chart(s.Player.Budget), chosen)
	}
	if s.view.Kind.Shared {
		p.leastChat = leastChatRows
	}
	return p
}

func (p panels) leastRows() int { return raceview.LeastChartRows + p.leastChat }

// draw stacks the chart, the review if it fits, and the chat.
func (p panels) draw(area frame.Area) {
	size := area.Size()
	review := p.review.Part(size.X)
	ui.Fit(size.Y-p.leastRows(), review)

	forChart := size.Y - review.Rows()
	if p.leastChat > 0 {
		forChart -= max(leastChatRows, forChart/4)
	}
	chart := plottedChart(p.chart)
	if ui.Fit(forChart, chart); chart.Rows() == 0 {
		chart = &ui.Part{Least: raceview.LeastChartRows, Preferred: raceview.LeastChartRows + 1, Draw: p.chart.Draw}
		ui.Fit(forChart, chart)
	}

	above := ui.Stack{chart, review}
	above.Draw(area)
	p.chat.draw(area.Below(above.Height()))
}

// drawWide has the review and the chat on the left, and the chart on the right.
func (p panels) drawWide(area frame.Area) {
	size := area.Size()
	width := columnWidth(size.X)
	left := area.Part(0, 0, width, size.Y)
	review := p.review.Part(width)
	ui.Fit(size.Y-p.leastChat, review)

	ui.Stack{review}.Draw(left)
	p.chat.draw(left.Below(review.Rows()))
	p.chart.Draw(area.Part(size.X-width, 0, width, min(size.Y, raceview.MostChartRows)))
}

func columnWidth(width int) int { return (width - columnGap) / 2 }

func plottedChart(chart raceview.Chart) *ui.Part {
	return &ui.Part{Least: raceview.LeastPlottedRows, Preferred: raceview.MostChartRows, Draw: chart.Draw}
}

// drawBeside has a table on the left, and the chat under it if there is room.
// A short table leaves the chart the whole width below both columns.
func (p panels) drawBeside(area frame.Area, table raceview.Table) {
	size := area.Size()
	leftWidth := max(table.LeastWidth(), size.X*2/5)
	left := area.Part(0, 0, leftWidth, size.Y)
	right := area.Part(leftWidth+columnGap, 0, size.X-leftWidth-columnGap, size.Y)
	table.Draw(left)

	review := p.review.Part(right.Size().X)
	ui.FitAll(size.Y, review)
	tableRows := table.Rows()
	chatRows := max(leastChatRows+2, size.Y/5)
	top := max(tableRows+chatRows, review.Rows())
	switch {
	case top <= size.Y/2:
		p.chat.draw(left.Rows(tableRows, top-tableRows))
		ui.Stack{review}.Draw(right)
		p.chart.Draw(area.Rows(top, min(size.Y-top, raceview.MostChartRows)))
	case top <= size.Y:
		p.chat.draw(left.Below(tableRows))
		chartRows := min(size.Y-review.Rows(), raceview.MostChartRows)
		p.chart.Draw(right.Rows(0, chartRows))
		ui.Stack{review}.Draw(right.Below(chartRows))
	default:
		p.draw(right)
	}
}
