package play

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// The results of a race grow with the window, up to this size.
	mostRaceWidth, mostRaceHeight = 150, 44
	// podiumFrom is the height from which a race has a podium.
	podiumFrom = 34
	// columnsFrom is the width from which a race has two columns, columnGap apart.
	columnsFrom, columnGap = 76, 2

	newsIndent    = ui.RabbitWidth + 1
	leastChatRows = 2
	mostChartRows = 20
	winnerWord    = "WINNER"
)

func (r *results) Draw(window frame.Area) ui.Page {
	var page ui.Page
	switch {
	case !r.showsTable:
		page = r.board.Draw(window)
	case r.seating.together():
		page = r.drawTeam(window)
	case r.showsCup():
		page = r.drawCup(window)
	default:
		page = r.drawRound(window)
	}

	if r.showsTable {
		window.NoteProse()
	}
	if r.restartsByClick() {
		page.Body.OnClick(frame.Action{Kind: frame.PointAtBoard})
	}

	s := r.seating
	if r.showsTable && !s.alone() || !s.view.StartsAt.IsZero() && !r.tableIsComing() {
		page.Status = r.whatComesNext()
	}
	return page
}

func (r *results) drawRound(window frame.Area) ui.Page {
	s := r.seating
	headline := s.headline()
	if r.inCup() {
		headline.Words = fmt.Sprintf("Round %d: %s", s.view.Tally.Played, headline.Words)
	}
	news, corner := r.newsAndCorner(headline.Words)

	r.drawConfetti(window)
	var page ui.Page
	if s.alone() {
		page = r.drawAlone(window, news)
	} else {
		page = r.drawRace(window, news)
	}
	page.Title = headline.Words
	page.Tone = headline.Style
	page.Corner = corner
	return page
}

// newsAndCorner puts the seed in the header's corner if it fits beside the title, and otherwise
// among the news, since a seed is no use when it is cut.
func (r *results) newsAndCorner(title string) (news []ui.Text, corner string) {
	s := r.seating
	news = append([]ui.Text{r.verdict}, r.ticket...)
	seed := s.seedNote()
	if s.restartButton().Width()+frame.Width(title+seed)+2 > s.display.TextWidth() {
		return append(news, ui.Text{Words: seed, Style: s.display.Theme.Dim}), ""
	}
	return news, seed
}

func wrapAll(texts []ui.Text, width int) []ui.Text {
	var lines []ui.Text
	for _, t := range texts {
		lines = append(lines, t.Wrap(width)...)
	}
	return lines
}

// section is some rows of the results, and what draws them.
type section struct {
	rows int
	draw func(frame.Area)
}

func centred(lines []ui.Text) section {
	return section{rows: len(lines), draw: func(area frame.Area) { ui.DrawCentred(area, lines) }}
}

// drawAlone draws the results of a game without rivals. What matters less is left out of a low window.
func (r *results) drawAlone(window frame.Area, news []ui.Text) ui.Page {
	display := r.seating.display
	width := display.TextWidth()
	free := display.BodySize().Y
	fit := func(s section) []section {
		if s.rows == 0 || s.rows > free {
			return nil
		}
		free -= s.rows + 1
		return []section{s}
	}

	verdict := fit(centred(wrapAll(slices.Insert(news, 0, ui.Text{Words: r.board.title, Style: ui.Bold}), width)))
	share := fit(centred(r.shareLines()))
	layout := r.layOutReview(width)
	review := fit(section{rows: layout.height(), draw: func(area frame.Area) { layout.draw(area, r.reviewTitle()) }})
	var banner []section
	if r.won() {
		took := strings.TrimSuffix(text.Time(r.seating.view.Own().Time), "s")
		banner = fit(section{rows: ui.BannerHeight, draw: func(area frame.Area) { r.drawBanner(area, took) }})
	}
	rabbit := fit(section{rows: ui.RabbitHeight, draw: r.drawRabbit})

	page := ui.NewPage(window, image.Pt(width, display.BodySize().Y-free-1), 0)
	y := 0
	for _, s := range slices.Concat(rabbit, banner, verdict, review, share) {
		s.draw(page.Body.Rows(y, s.rows))
		y += s.rows + 1
	}
	if r.hasShare {
		page.Status = ui.Text{Words: "This stays on screen when you leave.", Style: display.Theme.Dim}
	}
	return page
}

func (r *results) shareLines() []ui.Text {
	if !r.hasShare {
		return nil
	}
	display := r.seating.display
	style := display.Theme.Accent
	boast := ui.Text{Words: r.share.Boast(), Style: style}.Wrap(display.TextWidth())
	return append(boast, r.share.Invite.Lines(display.TextWidth(), style)...)
}

func (r *results) reviewTitle() string {
	racer := &r.seating.view.Round.Racers[r.chosen]
	if racer.ID == r.seating.view.Me {
		return "Your run"
	}
	return words.Member(*racer.Member) + "'s run"
}

func (r *results) drawRace(window frame.Area, news []ui.Text) ui.Page {
	s := r.seating
	space := s.display.BodySize()
	size := image.Pt(min(space.X-2, mostRaceWidth), min(space.Y, mostRaceHeight))
	page := ui.NewPage(window, size, 0)

	news = append(news, s.seriesNote())
	if size.X < columnsFrom {
		lines := wrapAll(news, size.X)
		ui.DrawLines(page.Body, lines)
		r.drawOneColumn(page.Body.Below(len(lines)))
		return page
	}

	area := page.Body
	if size.Y >= podiumFrom && s.view.Round.Racers[0].Outcome == room.Finished {
		r.drawCeremony(area.Rows(0, podiumRows))
		area = area.Below(podiumRows + 1)
	}
	r.drawTwoColumns(r.drawNews(area, slices.Insert(news, 0, s.placing())))
	return page
}

// drawCeremony draws the podium, and beside it a banner for the winner.
func (r *results) drawCeremony(area frame.Area) {
	size := area.Size()
	half := size.X / 2
	if !r.won() || half < 3*podiumStepWidth {
		r.drawPodium(area)
		return
	}
	r.drawBanner(area.Part(0, podiumRows-ui.BannerHeight-1, half, ui.BannerHeight), winnerWord)
	r.drawPodium(area.Part(half, 0, half, size.Y))
}

// drawNews draws the rabbit with the news beside it, and returns the rest of the area.
func (r *results) drawNews(area frame.Area, news []ui.Text) frame.Area {
	size := area.Size()
	lines := wrapAll(news, size.X-newsIndent)
	r.drawRabbit(area.Part(0, 0, ui.RabbitWidth, ui.RabbitHeight))
	ui.DrawLines(area.Part(newsIndent, 0, size.X-newsIndent, len(lines)), lines)

	rows := max(ui.RabbitHeight, len(lines))
	if size.Y-rows > len(r.seating.view.Round.Racers)+1 {
		rows++
	}
	return area.Below(rows)
}

// drawOneColumn gives rows to the table first, and what is left to the review, the chart and the chat.
func (r *results) drawOneColumn(area frame.Area) {
	size := area.Size()
	tableRows := min(1+len(r.seating.view.Round.Racers), max(leastStandingRows, size.Y-leadRows-leastChatRows))
	r.drawTable(area.Rows(0, tableRows))
	r.drawPanels(area.Below(tableRows))
}

// drawPanels stacks the chart, the review if it fits, and the chat.
func (r *results) drawPanels(area frame.Area) {
	size := area.Size()
	review := r.layOutReview(size.X)
	reviewRows := review.height()
	if size.Y < reviewRows+leadRows+leastChatRows {
		reviewRows = 0
	}

	chartRows := chartHeight(size.Y - reviewRows)
	r.drawChart(area.Rows(0, chartRows))
	review.draw(area.Rows(chartRows, reviewRows), r.reviewTitle())
	r.seating.drawChat(area.Below(chartRows + reviewRows))
}

// chartHeight returns the chart's part of the rows that it shares with the chat.
func chartHeight(rows int) int {
	free := rows - max(leastChatRows, rows/4)
	switch {
	case free < leadRows:
		return 0
	case free <= leadRows+leastPlotRows:
		return min(free, leadRows+1)
	}
	return min(free, mostChartRows)
}

// drawTwoColumns has the table on the left, and the chat under it if there is room.
// A short table leaves the chart the whole width below both columns.
func (r *results) drawTwoColumns(area frame.Area) {
	size := area.Size()
	leftWidth := max(leastTableWidth+r.ratingColumn(), size.X*2/5)
	left := area.Part(0, 0, leftWidth, size.Y)
	right := area.Part(leftWidth+columnGap, 0, size.X-leftWidth-columnGap, size.Y)
	r.drawTable(left)

	review := r.layOutReview(right.Size().X)
	tableRows := 1 + len(r.seating.view.Round.Racers)
	chatRows := max(leastChatRows+2, size.Y/5)
	top := max(tableRows+chatRows, review.height())
	switch {
	case top <= size.Y/2:
		r.seating.drawChat(left.Rows(tableRows, top-tableRows))
		review.draw(right, r.reviewTitle())
		r.drawChart(area.Rows(top, min(size.Y-top, mostChartRows)))
	case top <= size.Y:
		r.seating.drawChat(left.Below(tableRows))
		chartRows := min(size.Y-review.height(), mostChartRows)
		r.drawChart(right.Rows(0, chartRows))
		review.draw(right.Below(chartRows), r.reviewTitle())
	default:
		r.drawPanels(right)
	}
}
