package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// standingsWidth is the most that the standings take on rows of their own.
const standingsWidth = 60

// hiddenNoteRows are under the standings of a round whose boards are hidden.
const hiddenNoteRows = 2

func (b *board) Draw(window frame.Area) ui.Page {
	if b.seating.together() {
		return b.drawTeam(window)
	}
	if b.scene.Play == nil {
		return b.drawProgressOnly(window)
	}
	s := b.seating
	layout := &b.layout
	picture := layout.picture

	page := b.drawPicture(window, b.bodySize(), b.rowsBelow())
	switch layout.standings {
	case standingsBeside:
		s.drawStandings(page.Body.Part(picture.Size.X, 0, layout.sideWidth, layout.standingsRows), b.place, 0)
	case standingsBelow:
		width := min(standingsWidth, s.display.TextWidth())
		left := (page.Below.Size().X - width) / 2
		s.drawStandings(page.Below.Part(left, len(picture.Report)+1, width, layout.standingsRows), b.place, 0)
	case standingsInStatus:
		s.drawStandingsLine(page.StatusRows(1), b.place)
	default:
		// A player who is alone has none.
	}
	b.drawChat(page.Below)
	return page
}

// drawPicture returns a page that has the header's words, the board and its report.
func (b *board) drawPicture(window frame.Area, body image.Point, rowsBelow int) ui.Page {
	picture := b.layout.picture
	page := ui.NewPage(window, body, rowsBelow)
	page.Title = b.header.title.Words
	page.Tone = b.header.title.Style
	page.Corner = b.header.corner
	page.Status = b.layout.status

	b.subjectView().Draw(page.Body.Part(0, 0, picture.Size.X, picture.Size.Y), b.scene)
	ui.DrawCentred(page.Below, picture.Report)
	return page
}

// drawChat uses the last of the rows below the board, but for those kept for the status.
func (b *board) drawChat(below frame.Area) {
	size := below.Size()
	rows := b.layout.chatRows
	if rows > leastBoardChat {
		rows-- // a blank row parts it from the board
	}
	if rows > 0 {
		b.seating.drawLatestMessages(below.Part(1, size.Y-b.layout.spareRows-rows, size.X-2, rows))
	}
}

// drawProgressOnly is for a watcher of a game whose boards would give each other away.
func (b *board) drawProgressOnly(window frame.Area) ui.Page {
	s := b.seating
	width := min(standingsWidth, s.display.TextWidth())

	page := ui.NewPage(window, image.Pt(width, b.layout.standingsRows), hiddenNoteRows+b.layout.chatRows)
	page.Title = b.header.title.Words
	page.Corner = b.header.corner
	if s.view.Own() == nil {
		page.Status = ui.Text{Words: s.watcherNote()}
	}
	s.drawStandings(page.Body, s.view.OwnPlace(), b.scrolled)
	page.Body.PlaceCursor(0, 0)
	page.Below.Centre(1, "Boards stay hidden until the round ends.", s.display.Theme.Dim)
	b.drawChat(page.Below)
	return page
}
