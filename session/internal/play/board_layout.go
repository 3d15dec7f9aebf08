package play

import (
	"image"
	"strings"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// tipTime is how long a board's tip stays once the clock runs.
const tipTime = 5 * time.Second

// standingsPlace is where a board has room for the standings.
type standingsPlace uint8

const (
	noStandings standingsPlace = iota
	standingsBeside
	standingsBelow
	standingsInStatus
)

// boardLayout is where the parts of the board's screen go.
type boardLayout struct {
	picture       ui.Picture
	standings     standingsPlace
	standingsRows int
	sideWidth     int
	chatRows      int
	status        ui.Text
	spareRows     int // kept free under the board, for a status of several lines
}

// layOut refreshes the subject's view, and fits the rest around its picture.
func (b *board) layOut() {
	b.layout = boardLayout{}
	layout := &b.layout
	if b.seating.showsChat() {
		layout.chatRows = leastBoardChat
		b.scene.Size.Y -= leastBoardChat
	}
	if b.scene.Play == nil {
		layout.standingsRows = min(b.seating.wholeStandingsRows(), b.scene.Size.Y-hiddenNoteRows)
		b.refreshHeader()
		return
	}

	layout.picture = b.subjectView().Refresh(b.scene)
	if !b.seating.alone() {
		b.placeStandings()
	}
	if layout.chatRows > 0 {
		b.growChat()
	}
	layout.status = b.statusText()
	b.refreshHeader()

	// A status of several lines must not cover the board that it is about.
	width := b.seating.display.TextWidth()
	if frame.Width(layout.status.Words) <= width {
		return
	}
	extra := len(layout.status.Wrap(width)) - 1
	if b.seating.display.BodySize().Y-layout.picture.Size.Y-b.rowsBelow() < 2*extra { // the body is centred
		b.scene.Size.Y -= extra
		layout.spareRows = extra
		layout.picture = b.subjectView().Refresh(b.scene)
	}
}

// placeStandings puts the standings beside or below the board if there is room, and otherwise on one line.
func (b *board) placeStandings() {
	s := b.seating
	layout := &b.layout
	leastSide := max(28, s.widestBotLabel()+standingsChrome)
	side := min(max(41, leastSide), b.scene.Size.X-layout.picture.Size.X-1)
	height := b.scene.Size.Y - len(layout.picture.Report)
	beside := s.standingsRows(height)
	below := s.standingsRows(height - layout.picture.Size.Y - 1)

	switch {
	case side >= leastSide && beside > 0:
		layout.standings = standingsBeside
		layout.standingsRows = beside
		layout.sideWidth = side
	case below > 0:
		layout.standings = standingsBelow
		layout.standingsRows = below
	default:
		layout.standings = standingsInStatus
	}
}

// growChat gives the chat the rows that the board and the standings have left.
func (b *board) growChat() {
	layout := &b.layout
	free := b.seating.display.BodySize().Y - b.bodySize().Y - b.rowsBelow()
	layout.chatRows = ui.Clamp(layout.chatRows+free, leastBoardChat, mostBoardChat)
}

// bodySize returns the size of the board, with the standings if they are beside it.
func (b *board) bodySize() image.Point {
	layout := &b.layout
	size := layout.picture.Size
	if layout.standings == standingsBeside {
		return image.Pt(size.X+layout.sideWidth, max(size.Y, layout.standingsRows))
	}
	return size
}

// rowsBelow returns how many rows follow the board.
func (b *board) rowsBelow() int {
	rows := len(b.layout.picture.Report) + b.layout.chatRows + b.layout.spareRows
	if b.layout.standings == standingsBelow {
		rows += 1 + b.layout.standingsRows
	}
	return rows
}

func (b *board) statusText() ui.Text {
	s := b.seating
	picture := b.layout.picture
	switch {
	case picture.Alert != "":
		return ui.Text{Words: picture.Alert, Style: ui.Bold}
	case s.alone() && s.view.Phase == room.Results:
		return s.verdict()
	case b.layout.standings == standingsInStatus || b.subject.Status.Clock(b.scene.Now) >= tipTime:
		return ui.Text{}
	}
	tip := picture.Tip
	if len(tip) > s.display.TextWidth() {
		tip = tip[:strings.Index(tip, ".")+1] // its first sentence
	}
	return ui.Text{Words: tip, Style: s.display.Theme.Dim}
}
