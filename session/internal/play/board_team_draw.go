package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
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

// teamLayout is where the parts around a shared board go. It does not depend on who has come
// or what they have said, so that the board never moves under the mouse.
type teamLayout struct {
	sideWidth int // 0 if the team is under the board
	height    int // of the board and the roster beside it
	rowsBelow int // under the board's report
}

func (b *board) layOutTeam() {
	s := b.seating
	body := s.display.BodySize()
	kept := teamRowsBelow
	if b.listsTeam && b.teamLayout.sideWidth == 0 {
		kept = min(b.team.RosterRows(s.display.TextWidth())+1, body.Y/2)
	}
	b.scene.Size.Y -= kept
	picture := b.subjectView().Refresh(b.scene)

	layout := teamLayout{height: picture.Size.Y}
	mostBelow := wholeRosterRows / 2
	if side := body.X - picture.Size.X - 1; side >= leastTeamSide {
		layout.sideWidth = min(side, mostTeamSide)
		layout.height = max(layout.height, min(wholeRosterRows, b.scene.Size.Y-len(picture.Report)))
		mostBelow = mostBoardChat
	}
	layout.rowsBelow = min(mostBelow, body.Y-layout.height-len(picture.Report))

	b.teamLayout = layout
	b.layout = boardLayout{picture: picture}
	b.layout.status = b.statusText()
	if news := b.team.News(s.display.Theme); news.Words != "" && picture.Alert == "" {
		b.layout.status = news.Clipped(s.display.TextWidth())
	}
	b.refreshHeader()
}

func (b *board) drawTeam(window frame.Area) ui.Page {
	s := b.seating
	layout := b.teamLayout
	picture := b.layout.picture

	body := image.Pt(picture.Size.X+layout.sideWidth, layout.height)
	page := b.drawPicture(window, body, len(picture.Report)+layout.rowsBelow)
	below := page.Below.Part(1, len(picture.Report), page.Below.Size().X-2, layout.rowsBelow)
	if layout.sideWidth > 0 {
		b.team.DrawRoster(page.Body.Part(picture.Size.X+1, 0, layout.sideWidth-1, layout.height), s.display.Theme)
	} else {
		below = b.drawTeamBelow(below)
	}

	s.drawLatestMessages(below)
	below.OnClick(ui.Presses(chatKey.Name))
	return page
}

// drawTeamBelow draws the whole roster if that leaves a row for the chat, and otherwise one line.
// It returns the rest of the area.
func (b *board) drawTeamBelow(area frame.Area) frame.Area {
	theme := b.seating.display.Theme
	size := area.Size()
	rows := min(b.team.RosterRows(size.X), size.Y-1)
	if rows == b.team.RosterRows(size.X) || b.listsTeam {
		b.team.DrawRoster(area.Rows(0, rows), theme)
	} else {
		rows = 1
		b.team.DrawLine(area.Line(0), theme)
	}
	area.Rows(0, rows).OnClick(ui.Presses(teamKey.Name))
	return area.Below(rows)
}
