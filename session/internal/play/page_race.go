package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// The results of a race grow with the window, up to this size.
var mostRaceSize = image.Pt(150, 44)

const (
	columnGap = 2

	// leastTableRows show the leader, the viewer and the gap between them.
	leastTableRows = 5
	// roomyRaceRows are what the news, the table and the panels keep before there is a podium.
	roomyRaceRows = 24

	podiumRows, leastPodiumWidth = 9, 54
)

// racePage lays out the results of a race.
type racePage struct {
	display    *ui.Display
	bulletin   bulletin
	table      raceview.Table
	panels     panels
	drawPodium func(frame.Area) // nil if nobody finished
	drawWinner func(frame.Area) // nil unless the viewer won
}

func (p racePage) draw(window frame.Area) ui.Page {
	size := p.display.BodyUpTo(mostRaceSize)
	page := ui.NewPage(window, size, 0)
	news := p.bulletin.part(size.X)
	if size.X < columnsFrom {
		table := &ui.Part{Least: min(p.table.Rows(), leastTableRows), Preferred: p.table.Rows(), Draw: p.drawTable}
		panels := &ui.Part{Least: p.panels.leastRows(), Preferred: size.Y, Draw: p.panels.draw}
		ui.FitAll(size.Y, news, table, panels)
		ui.Stack{news, table, panels}.Draw(page.Body)
		return page
	}

	ceremony := ui.Fixed(podiumRows+1, p.drawCeremony).If(p.drawPodium != nil)
	ui.Fit(size.Y-roomyRaceRows, ceremony)

	free := ui.FitAll(size.Y-ceremony.Rows(), news)
	gap := ui.Blank(1)
	ui.Fit(free-p.table.Rows(), gap)

	above := ui.Stack{ceremony, news, gap}
	above.Draw(page.Body)
	p.drawTwoColumns(page.Body.Below(above.Height()))
	return page
}

func (p racePage) drawTable(area frame.Area) { p.table.Draw(area) }

// drawCeremony draws the podium, and beside it a banner for the winner.
func (p racePage) drawCeremony(area frame.Area) {
	half := area.Size().X / 2
	if p.drawWinner == nil || half < leastPodiumWidth {
		p.drawPodium(area.Rows(0, podiumRows))
		return
	}
	p.drawWinner(area.Part(0, podiumRows-ui.BannerHeight-1, half, ui.BannerHeight))
	p.drawPodium(area.Part(half, 0, half, podiumRows))
}

// drawTwoColumns has the table on the left, and the chat under it if there is room.
// A short table leaves the chart the whole width below both columns.
func (p racePage) drawTwoColumns(area frame.Area) {
	size := area.Size()
	leftWidth := max(p.table.LeastWidth(), size.X*2/5)
	left := area.Part(0, 0, leftWidth, size.Y)
	right := area.Part(leftWidth+columnGap, 0, size.X-leftWidth-columnGap, size.Y)
	p.drawTable(left)

	review := p.panels.review(right.Size().X)
	tableRows := p.table.Rows()
	chatRows := max(leastChatRows+2, size.Y/5)
	top := max(tableRows+chatRows, review.Rows())
	switch {
	case top <= size.Y/2:
		p.panels.drawChat(left.Rows(tableRows, top-tableRows))
		review.Draw(right)
		p.panels.chart.Draw(area.Rows(top, min(size.Y-top, raceview.MostChartRows)))
	case top <= size.Y:
		p.panels.drawChat(left.Below(tableRows))
		chartRows := min(size.Y-review.Rows(), raceview.MostChartRows)
		p.panels.chart.Draw(right.Rows(0, chartRows))
		review.Draw(right.Below(chartRows))
	default:
		p.panels.draw(right)
	}
}
