package play

import (
	"fmt"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

// teamPage lays out the results of a shared board.
type teamPage struct {
	display  *ui.Display
	team     *teamview.Team
	bulletin bulletin
	cheer    *cheer
	drawChat func(frame.Area)
}

func (p teamPage) draw(window frame.Area) ui.Page {
	const twoColumnRows = 1 + room.MaxTeam/2
	width := p.display.TextWidth()
	news := p.news(width)
	shares := ui.Fixed(min(p.team.SharesRows(), twoColumnRows), p.drawShares)
	chat := ui.Fixed(leastHeadedChatRows, p.drawChat)
	free := ui.FitAll(p.display.BodySize().Y, news, shares, chat)

	banner := ui.Fixed(ui.BannerHeight+1, p.drawBanner)
	gap := ui.Blank(1)
	oneColumn := ui.Blank(p.team.SharesRows() - shares.Rows())
	ui.Fit(free, banner, gap, oneColumn)

	shares.Preferred += oneColumn.Rows()
	chat.Preferred = mostBoardChat + 1
	ui.Fit(p.display.BodySize().Y-banner.Rows()-gap.Rows(), news, shares, chat)
	return ui.Stack{banner, news, gap, shares, chat}.DrawPage(window, width)
}

func (p teamPage) drawShares(area frame.Area) { p.team.DrawShares(area, p.display.Theme) }

// drawBanner has the time of a win in colours, or how far a loss came in plain type.
func (p teamPage) drawBanner(area frame.Area) {
	area = area.Rows(0, ui.BannerHeight)
	status := p.team.Play.Status()
	if p.team.Won() {
		p.cheer.drawTime(area, status.Ended-status.Began)
		return
	}
	theme := p.display.Theme
	theme.FitHeadline(fmt.Sprintf("%d%% done", status.Progress), area.Size()).Draw(area, theme.LargePlain)
}

// news has the lives on a first line of its own.
func (p teamPage) news(width int) *ui.Part {
	p.bulletin.news = slices.Insert(p.bulletin.news, 0, ui.Text{Words: " "})
	rest := p.bulletin.part(width)
	return ui.Fixed(max(ui.RabbitHeight, rest.Least), func(area frame.Area) {
		rest.Draw(area)
		line := area.Line(0)
		if width >= columnsFrom {
			line.X = newsIndent
		}
		p.team.DrawLives(&line, p.display.Theme)
		if p.team.Won() {
			line.Put(" left.", frame.Normal)
		} else {
			line.Put(fmt.Sprintf(" left, and %d%% done.", p.team.Play.Status().Progress), frame.Normal)
		}
	})
}
