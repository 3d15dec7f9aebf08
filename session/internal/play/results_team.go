package play

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/teamview"
	"play.example/warren/session/internal/ui"
)

// teamHeadline says how a round on a shared board ended. Its style is the header's tone.
func teamHeadline(team *teamview.Team, theme *ui.Theme) ui.Text {
	if team.Won() {
		return ui.Text{Words: `\o/ ` + team.Outcome(), Style: theme.Won}
	}
	return ui.Text{Words: team.Outcome(), Style: theme.Lost}
}

// teamReplay returns the shared run, or 0 if there is none to play back. Watchers can see it too.
func (r *results) teamReplay() scores.RunID {
	if verdict := r.seating.view.Round.Racers[0].Verdict; verdict != nil {
		return verdict.Replay
	}
	return 0
}

// drawTeam draws the results of a shared board. The shares come first in a low window, then the chat, then the banner.
func (r *results) drawTeam(window frame.Area) ui.Page {
	s := r.seating
	theme := s.display.Theme
	team := &r.board.team
	headline := teamHeadline(team, theme)
	width := s.display.TextWidth()

	news, corner := r.newsAndCorner(headline.Words)
	indent := 0
	if width >= columnsFrom {
		indent = newsIndent
	}
	lines := wrapAll(slices.Concat(news, r.board.layout.picture.Report), width-indent)
	newsRows := max(ui.RabbitHeight, 1+len(lines))

	free := s.display.BodySize().Y - newsRows
	take := func(rows int) int {
		rows = ui.Clamp(rows, 0, free)
		free -= rows
		return rows
	}
	const twoColumnRows = 1 + room.MaxTeam/2
	shareRows := take(min(team.SharesRows(), twoColumnRows))
	chatRows := take(leastChatRows + 1)
	bannerRows := 0
	if free > ui.BannerHeight {
		bannerRows = take(ui.BannerHeight + 1)
	}
	gap := take(1)
	if team.SharesRows()-shareRows <= free {
		shareRows += take(team.SharesRows() - shareRows)
	}
	chatRows += take(mostBoardChat - leastChatRows)

	r.drawConfetti(window)
	page := ui.NewPage(window, image.Pt(width, s.display.BodySize().Y-free), 0)
	page.Title = headline.Words
	page.Tone = headline.Style
	page.Corner = corner

	if bannerRows > 0 {
		r.drawTeamBanner(page.Body.Rows(0, ui.BannerHeight))
	}
	area := page.Body.Below(bannerRows)
	r.drawTeamNews(area.Rows(0, newsRows), indent, lines)
	area = area.Below(newsRows + gap)
	team.DrawShares(area.Rows(0, shareRows), theme)
	r.seating.drawChat(area.Rows(shareRows, chatRows))
	return page
}

// drawTeamBanner has the time of a win in colours, or how far a loss came in plain type.
func (r *results) drawTeamBanner(area frame.Area) {
	team := &r.board.team
	status := team.Play.Status()
	if team.Won() {
		r.drawBanner(area, strings.TrimSuffix(text.Time(status.Ended-status.Began), "s"))
		return
	}
	theme := r.seating.display.Theme
	theme.FitHeadline(fmt.Sprintf("%d%% done", status.Progress), area.Size()).Draw(area, theme.LargePlain)
}

// drawTeamNews draws the lives and the lines. The rabbit stands in the indent, if there is one.
func (r *results) drawTeamNews(area frame.Area, indent int, lines []ui.Text) {
	size := area.Size()
	if indent > 0 {
		r.drawRabbit(area.Part(0, 0, ui.RabbitWidth, ui.RabbitHeight))
	}
	area = area.Part(indent, 0, size.X-indent, size.Y)

	team := &r.board.team
	line := area.Line(0)
	team.DrawLives(&line, r.seating.display.Theme)
	if team.Won() {
		line.Put(" left.", frame.Normal)
	} else {
		line.Put(fmt.Sprintf(" left, and %d%% done.", team.Play.Status().Progress), frame.Normal)
	}
	ui.DrawLines(area.Below(1), lines)
}
