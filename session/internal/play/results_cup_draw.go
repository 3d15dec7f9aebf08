package play

import (
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

const (
	// The results of a cup grow with the window, up to this size.
	mostCupWidth, mostCupHeight = 160, 46
	// leastPodiumRows is the lowest podium, and leastStandingRows the table that it must leave room for.
	leastPodiumRows, leastStandingRows = 4, 5
	// headlineRows is the room for the winner's name in large type, in a window as high as podiumFrom.
	headlineRows = 5
)

// cupLayout is the parts of a cup's results, from the top.
type cupLayout struct {
	sections []section
	width    int
	table    image.Point // the room that the standings have
}

func heightOf(sections []section) int {
	height := 0
	for _, s := range sections {
		height += s.rows
	}
	return height
}

// spaced drops the empty sections, and parts the others by blank rows for as long as the height allows.
func spaced(height int, sections ...section) []section {
	sections = slices.DeleteFunc(sections, func(s section) bool { return s.rows == 0 })
	spare := height - heightOf(sections)
	var all []section
	for i, s := range sections {
		if i > 0 && i <= spare {
			all = append(all, centred([]ui.Text{{}}))
		}
		all = append(all, s)
	}
	return all
}

func (r *results) layOutCup() cupLayout {
	space := r.seating.display.BodySize()
	size := image.Pt(min(space.X-2, mostCupWidth), min(space.Y, mostCupHeight))
	if r.cupIsOver() {
		return r.layOutPodium(size)
	}
	return r.layOutStandings(size)
}

// layOutStandings gives rows to the table first. A small field in a high window leaves some for the round's chart.
func (r *results) layOutStandings(size image.Point) cupLayout {
	news := r.newsSection(min(size.X, columnsFrom))
	chat := section{rows: size.Y / 7, draw: r.seating.drawChat}
	free := size.Y - news.rows - chat.rows

	taken := r.cup().TableSize(image.Pt(size.X, free))
	table := section{rows: taken.Y, draw: r.cup().DrawTable}
	chart := section{draw: r.drawChart}
	if rows := free - table.rows - 3; rows > leadRows+leastPlotRows {
		chart.rows = min(rows, mostChartRows)
	}

	width := min(size.X, max(taken.X, columnsFrom))
	return cupLayout{sections: spaced(size.Y, news, table, chart, chat), width: width, table: image.Pt(width, taken.Y)}
}

// newsSection has the rabbit beside the news, unless it is narrow.
func (r *results) newsSection(width int) section {
	news := r.cupNews()
	if width < columnsFrom {
		lines := wrapAll(news, width)
		return section{rows: len(lines), draw: func(area frame.Area) { ui.DrawLines(area, lines) }}
	}
	rows := max(ui.RabbitHeight, len(wrapAll(news, width-newsIndent)))
	return section{rows: rows, draw: func(area frame.Area) { r.drawNews(area, news) }}
}

func (r *results) layOutPodium(size image.Point) cupLayout {
	s := r.seating
	theme := s.display.Theme
	news := centred(wrapAll(r.cupNews(), size.X))
	lines := ui.Text{Words: r.resultsLine(), Style: theme.Accent}.Wrap(size.X)
	share := section{rows: len(lines), draw: func(area frame.Area) {
		ui.DrawCentred(area, lines)
		area.OnClick(ui.Presses(ui.CopyKey.Name))
	}}
	chat := section{draw: r.seating.drawChat}
	if slices.ContainsFunc(s.view.Chat, isSpoken) {
		chat.rows = size.Y / 12
	}

	var winner section
	blankRows := 1
	podium := section{rows: size.Y * 4 / 7, draw: r.cup().DrawPodium}
	if size.Y >= podiumFrom {
		winner = r.winnerSection(size.X)
		blankRows = 4
		podium.rows = size.Y * 2 / 5
	}

	free := size.Y - heightOf([]section{winner, news, chat, share}) - blankRows
	podium.rows = min(podium.rows, free-leastStandingRows)
	if podium.rows < leastPodiumRows {
		podium.rows = 0
	}
	table := section{rows: r.cup().TableSize(image.Pt(size.X, free-podium.rows)).Y, draw: r.cup().DrawTable}
	return cupLayout{
		sections: spaced(size.Y, winner, podium, news, table, chat, share),
		width:    size.X,
		table:    image.Pt(size.X, table.rows),
	}
}

// winnerSection has the title in large type. It is empty if that does not fit.
func (r *results) winnerSection(width int) section {
	theme := r.seating.display.Theme
	headline := theme.FitHeadline(r.cupTitle(), image.Pt(width, headlineRows))
	if !headline.IsLarge() {
		return section{}
	}
	return section{rows: headline.Rows, draw: func(area frame.Area) { headline.Draw(area, theme.LargeGold) }}
}

func (r *results) drawCup(window frame.Area) ui.Page {
	r.drawConfetti(window)
	layout := r.layOutCup()
	page := ui.NewPage(window, image.Pt(layout.width, heightOf(layout.sections)), 0)
	y := 0
	for _, s := range layout.sections {
		s.draw(page.Body.Rows(y, s.rows))
		y += s.rows
	}

	page.Title = r.cupTitle()
	page.Corner = string(r.seating.view.Code)
	if own, ok := r.ownStanding(); ok && r.cupIsOver() && own.Rank == 1 {
		page.Tone = r.seating.display.Theme.Won
	}
	return page
}
