package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

const (
	// teamRowsBelow are always kept from a shared board: one for the team and one for the chat.
	teamRowsBelow = 2
	// The roster beside a board takes between these many columns, with its margin.
	leastTeamSide, mostTeamSide = teamview.LeastColumn + 1, 26
	// wholeRosterRows hold the lives and the largest team.
	wholeRosterRows = 1 + room.MaxTeam
)

// teamKey lists everyone by name in a window where the team has only one line. The board gives up rows for it.
var teamKey = ui.Key{Name: "e", Does: "everyone"}

// amongTeam is the surround of a shared board. It does not depend on who has come
// or what they have said, so that the board never moves under the mouse.
type amongTeam struct {
	display *ui.Display
	chat    *chatBox

	listsAll bool // the viewer has asked for everyone's name
	isShort  bool // the whole roster has no room unless they do

	sideWidth int // 0 if the team is under the board
	height    int // of the board and the roster beside it
	rowsBelow int // under the board's report
}

func (a *amongTeam) layOut(board *raceview.Board, _ ui.Text) ui.Text {
	body := a.display.BodySize()
	kept := teamRowsBelow
	if a.listsAll && a.sideWidth == 0 {
		kept = min(board.Team().RosterRows(a.display.TextWidth())+1, body.Y/2)
	}
	picture := board.Fit(body.Sub(image.Pt(0, kept)))

	a.sideWidth = 0
	a.height = picture.Size.Y
	mostBelow := wholeRosterRows / 2
	if side := body.X - picture.Size.X - 1; side >= leastTeamSide {
		a.sideWidth = min(side, mostTeamSide)
		a.height = max(a.height, min(wholeRosterRows, body.Y-kept-len(picture.Report)))
		mostBelow = mostBoardChat
	}
	a.rowsBelow = min(mostBelow, body.Y-a.height-len(picture.Report))
	a.isShort = a.sideWidth == 0 && (a.listsAll || a.rowsBelow <= board.Team().RosterRows(a.display.TextWidth()))

	switch news := board.Team().News(a.display.Theme); {
	case picture.Alert != "":
		return ui.Text{Words: picture.Alert, Style: ui.Bold}
	case news.Words != "":
		return news.Clipped(a.display.TextWidth())
	}
	return tipOf(board, a.display)
}

func (a *amongTeam) draw(window frame.Area, board *raceview.Board, _ int) ui.Page {
	picture := board.Picture()
	body := image.Pt(picture.Size.X+a.sideWidth, a.height)
	page := board.DrawPage(window, body, len(picture.Report)+a.rowsBelow)

	below := page.Below.Part(1, len(picture.Report), page.Below.Size().X-2, a.rowsBelow)
	if a.sideWidth > 0 {
		board.Team().DrawRoster(page.Body.Part(picture.Size.X+1, 0, a.sideWidth-1, a.height), a.display.Theme)
	} else {
		below = a.drawTeamBelow(below, board.Team())
	}
	a.chat.drawLatestMessages(below)
	below.OnClick(ui.Presses(chatKey.Name))
	return page
}

// drawTeamBelow draws the whole roster if that leaves a row for the chat, and otherwise one line.
// It returns the rest of the area.
func (a *amongTeam) drawTeamBelow(area frame.Area, team *teamview.Team) frame.Area {
	theme := a.display.Theme
	size := area.Size()
	rows := min(team.RosterRows(size.X), size.Y-1)
	if rows == team.RosterRows(size.X) || a.listsAll {
		team.DrawRoster(area.Rows(0, rows), theme)
	} else {
		rows = 1
		team.DrawLine(area.Line(0), theme)
	}
	area.Rows(0, rows).OnClick(ui.Presses(teamKey.Name))
	return area.Below(rows)
}

func (a *amongTeam) update(in ui.Input) bool {
	if in.Key != teamKey.Name || !a.isShort {
		return false
	}
	a.listsAll = !a.listsAll
	return true
}

func (a *amongTeam) key() (ui.Key, bool) { return teamKey, a.isShort }
