package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// The results of a duel grow with the window, up to this size.
var mostDuelSize = image.Pt(110, 36)

// duelPage lays out the results of a round of two.
type duelPage struct {
	display *ui.Display
	duel    func(width int) raceview.Duel
	score   []ui.Text // who won and by how much, and the tally
	news    []ui.Text
	panels  panels
}

func (p duelPage) draw(window frame.Area) ui.Page {
	size := p.display.BodyUpTo(mostDuelSize)
	duel := p.duel(size.X)
	faces := ui.Fixed(duel.Rows(), duel.Draw)
	score := ui.Centred(ui.WrapAll(p.score, size.X))
	news := ui.Centred(ui.WrapAll(p.news, size.X))
	panels := &ui.Part{Least: p.panels.leastRows(), Preferred: size.Y, Draw: p.panels.draw}
	withReview := p.panels.review(size.X).Rows()
	if size.X >= columnsFrom {
		withReview = p.panels.review(columnWidth(size.X)).Rows() - raceview.LeastChartRows // which is beside it
		panels.Draw = p.panels.drawWide
	}

	// Large type and gaps get only the rows that everything else can spare.
	large, above, between, below := ui.Blank(duel.RowsToEnlarge()), ui.Blank(1), ui.Blank(1), ui.Blank(1)
	spare := ui.FitAll(size.Y-panels.Least, faces, score, news)
	ui.Fit(spare, large)
	ui.Fit(spare-large.Rows()-withReview, below, between, above)
	faces.Preferred += large.Rows()
	ui.FitAll(size.Y-ui.Stack{above, between, below}.Height(), faces, score, news, panels)

	return ui.Stack{above, faces, between, score, news, below, panels}.DrawPage(window, size.X)
}
