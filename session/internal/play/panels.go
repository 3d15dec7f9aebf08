package play

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// panels are what the results of a race have besides who won.
type panels struct {
	chart    raceview.Chart
	review   func(width int) raceview.Review
	drawChat func(frame.Area)
	hasChat  bool
}

func (p panels) leastChatRows() int {
	if !p.hasChat {
		return 0
	}
	return leastChatRows
}

func (p panels) leastRows() int { return raceview.LeastChartRows + p.leastChatRows() }

// draw stacks the chart, the review if it fits, and the chat.
func (p panels) draw(area frame.Area) {
	size := area.Size()
	run := p.review(size.X)
	review := ui.Fixed(run.Rows(), run.Draw)
	ui.Fit(size.Y-p.leastRows(), review)

	forChart := size.Y - review.Rows()
	if p.hasChat {
		forChart -= max(leastChatRows, forChart/4)
	}
	chart := plottedChart(p.chart)
	if ui.Fit(forChart, chart); chart.Rows() == 0 {
		chart = &ui.Part{Least: raceview.LeastChartRows, Preferred: raceview.LeastChartRows + 1, Draw: p.chart.Draw}
		ui.Fit(forChart, chart)
	}

	above := ui.Stack{chart, review}
	above.Draw(area)
	p.drawChat(area.Below(above.Height()))
}

// drawWide has the review and the chat on the left, and the chart on the right.
func (p panels) drawWide(area frame.Area) {
	size := area.Size()
	width := columnWidth(size.X)
	left := area.Part(0, 0, width, size.Y)
	run := p.review(width)
	review := ui.Fixed(run.Rows(), run.Draw)
	ui.Fit(size.Y-p.leastChatRows(), review)

	ui.Stack{review}.Draw(left)
	p.drawChat(left.Below(review.Rows()))
	p.chart.Draw(area.Part(size.X-width, 0, width, min(size.Y, raceview.MostChartRows)))
}

func columnWidth(width int) int { return (width - columnGap) / 2 }

func plottedChart(chart raceview.Chart) *ui.Part {
	return &ui.Part{Least: raceview.LeastPlottedRows, Preferred: raceview.MostChartRows, Draw: chart.Draw}
}
