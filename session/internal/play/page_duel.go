package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// The results of a duel grow with the window, up to this size.
var mostDuelSize = image.Pt(80, 30)

// drawDuel lays out the recap of a round of two.
func (r *recap) drawDuel(window frame.Area, lines []ui.Text) ui.Page {
	s := r.seating
	size := s.Display.BodyUpTo(mostDuelSize)
	duel := s.round.Duel(r.chosen(), size.X)
	faces := ui.Fixed(duel.Rows(), duel.Draw)
	score := ui.Centred(ui.WrapAll([]ui.Text{r.outcome.margin(), r.rivalry, r.outcome.seriesNote()}, size.X))
	news := ui.Centred(ui.WrapAll(lines, size.X))
	panels := r.panels.part(size.Y)
	withReview := r.panels.review.Part(size.X).Least

	// Large type and gaps get only the rows that everything else can spare.
	large, above, between, below := ui.Blank(duel.RowsToEnlarge()), ui.Blank(1), ui.Blank(1), ui.Blank(1)
	spare := ui.FitAll(size.Y-panels.Least, faces, score, news)
	ui.Fit(spare, large)
	ui.Fit(spare-large.Rows()-withReview, below, between, above)
	faces.Preferred += large.Rows()
	ui.FitAll(size.Y-ui.Stack{above, between, below}.Height(), faces, score, news, panels)

	return ui.Stack{above, faces, between, score, news, below, panels}.DrawPage(window, size.X)
}
