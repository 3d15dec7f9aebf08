package play

import (
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

// alonePage lays out the results of a game without rivals.
type alonePage struct {
	display  *ui.Display
	bulletin bulletin
	review   raceview.Review
	share    []ui.Text
	drawTime func(frame.Area) // nil unless the game was won
}

func (p alonePage) draw(window frame.Area) ui.Page {
	width := p.display.TextWidth()
	height := p.display.BodySize().Y
	news := ui.Centred(ui.WrapAll(p.bulletin.news, width))
	share := ui.Centred(p.share)
	review := ui.Fixed(p.review.Rows(), p.review.Draw)
	banner := ui.Fixed(ui.BannerHeight, p.drawTime).If(p.drawTime != nil)
	rabbit := ui.Fixed(ui.RabbitHeight, p.bulletin.drawRabbit)
	ui.FitSpaced(height, 1, news, share, review, banner, rabbit)

	page := ui.Stack{rabbit, banner, news, review, share}.Spaced(height).DrawPage(window, width)
	if len(p.share) > 0 && !p.display.Abilities.Touch { // A phone has no prompt to return to.
		page.Status = ui.Text{Words: "This stays on screen when you leave.", Style: p.display.Theme.Dim}
	}
	return page
}
