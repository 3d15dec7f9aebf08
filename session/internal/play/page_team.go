package play

import (
	"fmt"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

// drawTeam lays out the recap of a shared board.
func (r *recap) drawTeam(window frame.Area, lines []ui.Text) ui.Page {
	const twoColumnRows = 1 + room.MaxTeam/2
	display := r.seating.Display
	board := r.board.camera.board()
	team := board.Team()
	width := display.TextWidth()
	news := r.teamNews(team, append(lines, board.Picture().Report...), width)
	drawShares := func(area frame.Area) { team.DrawShares(area, display.Theme) }
	shares := ui.Fixed(min(team.SharesRows(), twoColumnRows), drawShares)
	chat := ui.Fixed(leastHeadedChatRows, r.seating.chat.draw)
	free := ui.FitAll(display.BodySize().Y, news, shares, chat)

	banner := ui.Fixed(ui.BannerHeight+1, r.drawTeamBanner)
	gap := ui.Blank(1)
	oneColumn := ui.Blank(team.SharesRows() - shares.Rows())
	ui.Fit(free, banner, gap, oneColumn)

	shares.Preferred += oneColumn.Rows()
	chat.Preferred = mostBoardChat + 1
	ui.Fit(display.BodySize().Y-banner.Rows()-gap.Rows(), news, shares, chat)
	return ui.Stack{banner, news, gap, shares, chat}.DrawPage(window, width)
}

// drawTeamBanner has the time of a win in colours, or how far a loss came in plain type.
func (r *recap) drawTeamBanner(area frame.Area) {
	area = area.Rows(0, ui.BannerHeight)
	status := r.board.camera.board().Team().Play.Status()
	if r.won {
		r.cheer.drawTime(area, status.Ended-status.Began)
		return
	}
	theme := r.seating.Display.Theme
	theme.FitHeadline(fmt.Sprintf("%d%% done", status.Progress), area.Size()).Draw(area, theme.LargePlain)
}

// teamNews has the lives on a first line of its own.
func (r *recap) teamNews(team *teamview.Team, news []ui.Text, width int) *ui.Part {
	rest := r.bulletin(slices.Insert(news, 0, ui.Text{Words: " "}), width)
	return ui.Fixed(max(ui.RabbitHeight, rest.Least), func(area frame.Area) {
		rest.Draw(area)
		line := area.Line(0)
		if width >= columnsFrom {
			line.X = newsIndent
		}
		team.DrawLives(&line, r.seating.Display.Theme)
		if r.won {
			line.Put(" left.", frame.Normal)
		} else {
			line.Put(fmt.Sprintf(" left, and %d%% done.", team.Play.Status().Progress), frame.Normal)
		}
	})
}
