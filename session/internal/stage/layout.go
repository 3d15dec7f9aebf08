package stage

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

const (
	// columnGap parts things that stand side by side.
	columnGap = 3
	// bothFrom is the width from which two lists stand side by side. In less, they take turns.
	bothFrom = 110
)

// withMargins leaves the edges of the body free, as far as its size allows.
func withMargins(body frame.Area) frame.Area {
	size := body.Size()
	margin := image.Pt(max(1, size.X/60), min(2, size.Y/20))
	return body.Part(margin.X, margin.Y, size.X-2*margin.X, size.Y-margin.Y)
}

// drawHeadline draws a text at the top of the area in at most that many rows, and returns what is left below.
func drawHeadline(theme *ui.Theme, area frame.Area, text string, rows int, ink ui.HeadlineInk) frame.Area {
	headline := theme.FitHeadline(text, image.Pt(area.Size().X, rows))
	headline.Draw(area, ink)
	if headline.IsLarge() {
		return area.Below(headline.Rows + 1)
	}
	return area.Below(headline.Rows)
}

// drawCentredHeadline draws a text as large as the area allows, in the middle of it.
func drawCentredHeadline(theme *ui.Theme, area frame.Area, text string, ink ui.HeadlineInk) {
	headline := theme.FitHeadline(text, area.Size())
	headline.Draw(area.Below(max(0, area.Size().Y-headline.Rows)/2), ink)
}

// drawTitle draws a screen's headline, and returns the rest of the body.
func drawTitle(theme *ui.Theme, body frame.Area, title string, ink ui.HeadlineInk) frame.Area {
	return drawHeadline(theme, withMargins(body), title, titleSize(body).Y, ink)
}

// titleSize returns the most of the body that a screen's headline may take.
func titleSize(body frame.Area) image.Point {
	size := withMargins(body).Size()
	return image.Pt(size.X, size.Y/4)
}

// split returns a left part of that width, and the rest.
func split(area frame.Area, width int) (left, right frame.Area) {
	size := area.Size()
	return area.Part(0, 0, width, size.Y), area.Part(width+columnGap, 0, size.X-width-columnGap, size.Y)
}
