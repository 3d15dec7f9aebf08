package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// standingsWidth is the most that the standings take on rows of their own.
const standingsWidth = 60

func (b *board) Draw(window frame.Area) ui.Page {
	if b.scene.Play == nil {
		return b.drawProgressOnly(window)
	}
	s := b.seating
	layout := &b.layout
	picture := layout.picture
	racers := len(s.view.Round.Racers)

	body := picture.Size
	if layout.standings == standingsBeside {
		body = image.Pt(body.X+layout.sideWidth, max(body.Y, racers))
	}
	page := ui.NewPage(window, body, b.rowsBelow())
	page.Title = b.header.title.Words
	page.Tone = b.header.title.Style
	page.Corner = b.header.corner
	page.Status = layout.status

	b.subjectView().Draw(page.Body.Part(0, 0, picture.Size.X, picture.Size.Y), b.scene)
	ui.DrawCentred(page.Below, picture.Report)
	switch layout.standings {
	case standingsBeside:
		s.drawStandings(page.Body.Part(picture.Size.X, 0, layout.sideWidth, racers))
	case standingsBelow:
		width := min(standingsWidth, s.display.TextWidth())
		s.drawStandings(page.Below.Part((page.Below.Size().X-width)/2, len(picture.Report)+1, width, racers))
	case standingsInStatus:
		s.drawStandingsLine(page.StatusRows(1), b.subject)
	default:
		// A player who is alone has none.
	}
	return page
}

// drawProgressOnly is for a watcher of a game whose boards would give each other away.
func (b *board) drawProgressOnly(window frame.Area) ui.Page {
	const below = 2
	s := b.seating
	width := min(standingsWidth, s.display.TextWidth())
	height := min(len(s.view.Round.Racers), s.display.BodySize().Y-below)

	page := ui.NewPage(window, image.Pt(width, height), below)
	page.Title = b.title
	page.Corner = text.Clock(b.scene.Now)
	page.Status = ui.Text{Words: s.watcherNote()}
	s.drawStandings(page.Body)
	page.Body.PlaceCursor(0, 0)
	page.Below.Centre(1, "Boards stay hidden until the round ends.", s.display.Theme.Dim)
	return page
}
