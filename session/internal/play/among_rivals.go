package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
)

const (
	// The standings take at most these widths, beside the board and on rows of their own.
	sideStandingsWidth, standingsWidth = 41, 60
	// hiddenNoteRows are under the standings of a round whose boards are hidden.
	hiddenNoteRows = 2
)

// standingsSide is where a board has room for the standings.
type standingsSide uint8

const (
	noStandings standingsSide = iota
	standingsBeside
	standingsBelow
	standingsInStatus
	// standingsAlone is for a watcher of a game whose boards would give each other away.
	standingsAlone
)

// amongRivals is the surround of a race.
type amongRivals struct {
	view    *room.View
	display *ui.Display
	round   *raceview.Round
	chat    *chatBox

	scrolled int // how far down the standings are, when they are alone

	side          standingsSide
	standingsRows int
	body          image.Point // the board, with the standings if they are beside it
	rowsBelow     int         // these count the two that follow
	chatRows      int
	spareRows     int // kept free for a status of several lines
}

func (a *amongRivals) layOut(board *raceview.Board, verdict ui.Text) ui.Text {
	a.chatRows = 0
	a.spareRows = 0
	if a.view.WaitsForOthers() && a.chat.hasMessages() {
		a.chatRows = leastChatRows
	}
	whole := a.display.BodySize()
	space := whole.Sub(image.Pt(0, a.chatRows))
	if board.IsHidden() {
		return a.layOutStandingsAlone(space.Y)
	}

	picture := board.Fit(space)
	a.fitStandings(picture, space)
	if a.chatRows > 0 {
		chat := ui.Part{Least: leastChatRows, Preferred: mostBoardChat}
		ui.Fit(max(leastChatRows, whole.Y-a.body.Y-a.rowsBelow), &chat)
		a.chatRows = chat.Rows()
		a.rowsBelow += a.chatRows
	}

	status := verdict
	switch {
	case picture.Alert != "":
		status = ui.Text{Words: picture.Alert, Style: ui.Bold}
	case verdict.Words == "" && a.side != standingsInStatus:
		status = tipOf(board, a.display)
	}
	a.keepClearOf(status, board, space)
	return status
}

func (a *amongRivals) layOutStandingsAlone(height int) (status ui.Text) {
	a.side = standingsAlone
	a.standingsRows = min(a.round.Standings().WholeRows(), height-hiddenNoteRows)
	if a.view.Own() == nil {
		status.Words = watcherNote(a.view)
	}
	return status
}

// fitStandings puts them beside or below the board if there is room, and otherwise on one line.
func (a *amongRivals) fitStandings(picture ui.Picture, space image.Point) {
	a.body = picture.Size
	a.rowsBelow = len(picture.Report)
	if a.view.Kind.Alone {
		a.side = noStandings
		return
	}

	standings := a.round.Standings()
	leastWidth := standings.LeastWidth()
	width := min(max(sideStandingsWidth, leastWidth), space.X-picture.Size.X-1)
	height := space.Y - len(picture.Report)
	beside := standings.RowsIn(height)
	below := standings.RowsIn(height - picture.Size.Y - 1)
	switch {
	case width >= leastWidth && beside > 0:
		a.side = standingsBeside
		a.standingsRows = beside
		a.body = image.Pt(a.body.X+width, max(a.body.Y, beside))
	case below > 0:
		a.side = standingsBelow
		a.standingsRows = below
		a.rowsBelow += 1 + below
	default:
		a.side = standingsInStatus
	}
}

// keepClearOf shrinks a board that a status of several lines would cover.
func (a *amongRivals) keepClearOf(status ui.Text, board *raceview.Board, space image.Point) {
	width := a.display.TextWidth()
	if frame.Width(status.Words) <= width {
		return
	}
	extra := len(status.Wrap(width)) - 1
	if a.display.BodySize().Y-board.Picture().Size.Y-a.rowsBelow >= 2*extra { // the body is centred
		return
	}

	space.Y -= extra
	a.fitStandings(board.Fit(space), space)
	a.spareRows = extra
	a.rowsBelow += a.chatRows + extra
}

func (a *amongRivals) draw(window frame.Area, board *raceview.Board, subject int) ui.Page {
	if a.side == standingsAlone {
		return a.drawStandingsAlone(window)
	}

	page := board.DrawPage(window, a.body, a.rowsBelow)
	picture := board.Picture()
	standings := a.round.Standings()
	switch a.side {
	case standingsBeside:
		standings.Draw(page.Body.Part(picture.Size.X, 0, a.body.X-picture.Size.X, a.standingsRows), subject, 0)
	case standingsBelow:
		width := min(standingsWidth, a.display.TextWidth())
		left := (page.Below.Size().X - width) / 2
		standings.Draw(page.Below.Part(left, len(picture.Report)+1, width, a.standingsRows), subject, 0)
	case standingsInStatus:
		a.round.Strip().Draw(page.StatusRows(1), subject)
	default:
		// A player who is alone has none.
	}
	a.drawChat(page.Below)
	return page
}

func (a *amongRivals) drawStandingsAlone(window frame.Area) ui.Page {
	width := min(standingsWidth, a.display.TextWidth())
	page := ui.NewPage(window, image.Pt(width, a.standingsRows), hiddenNoteRows+a.chatRows)
	a.round.Standings().Draw(page.Body, a.view.OwnIndex, a.scrolled)
	page.Body.PlaceCursor(0, 0)
	page.Below.Centre(1, "Boards stay hidden until the round ends.", a.display.Theme.Dim)
	a.drawChat(page.Below)
	return page
}

// drawChat uses the last of the rows below the board, but for those kept for the status.
func (a *amongRivals) drawChat(below frame.Area) {
	size := below.Size()
	rows := a.chatRows
	if rows > leastChatRows {
		rows-- // a blank row parts it from the board
	}
	if rows > 0 {
		a.chat.drawLatestMessages(below.Part(1, size.Y-a.spareRows-rows, size.X-2, rows))
	}
}

func (a *amongRivals) rowsOutOfSight() int { return a.round.Standings().WholeRows() - a.standingsRows }

func (a *amongRivals) update(in ui.Input) bool {
	if a.side != standingsAlone {
		return false
	}
	a.scrolled = ui.Clamp(a.scrolled+in.RowsMoved(a.standingsRows/2), 0, a.rowsOutOfSight())
	return true
}

func (a *amongRivals) key() (ui.Key, bool) {
	return ui.Key{Name: "up/down", Does: "scroll"}, a.side == standingsAlone && a.rowsOutOfSight() > 0
}
