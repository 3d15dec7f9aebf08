package play

import (
	"image"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// The results of a cup grow with the window, up to this size.
var mostCupSize = image.Pt(160, 46)

const (
	leastPodiumRows = 4
	// headlineRows is the room for the winner's name in large type.
	headlineRows = 5
	// topTenRows have the table's heading too.
	topTenRows = 1 + 10
)

// cupPage lays out a cup's standings after a round.
type cupPage struct {
	display  *ui.Display
	cup      raceview.Cup
	bulletin bulletin
	chart    raceview.Chart
	chat     *chatBox
	title    string
	ways     visit.Invite // to the results
	path     string       // of their document

	inBrowser bool
}

// layOut returns the page's parts, its width, and the room that the table has.
func (p cupPage) layOut() (parts ui.Stack, width int, table image.Point) {
	size := p.display.BodyUpTo(mostCupSize)
	if p.cup.Tally.Over {
		parts, rows := p.layOutPodium(size)
		return parts.Spaced(size.Y), size.X, image.Pt(size.X, rows)
	}
	parts, table = p.layOutStandings(size)
	return parts.Spaced(size.Y), table.X, table
}

// layOutStandings gives rows to the table first. A small field in a high window leaves some for the round's chart.
func (p cupPage) layOutStandings(size image.Point) (parts ui.Stack, tableSize image.Point) {
	const gaps = 3
	news := p.bulletin.part(min(size.X, columnsFrom))
	chat := ui.Fixed(size.Y/7, p.chat.draw)
	free := ui.FitAll(size.Y, news, chat)

	taken := p.cup.Table(image.Pt(size.X, free)).Size()
	table := ui.Fixed(taken.Y, p.cup.DrawTable)
	chart := plottedChart(p.chart)
	ui.Fit(ui.FitAll(free, table)-gaps, chart)

	return ui.Stack{news, table, chart, chat}, image.Pt(min(size.X, max(taken.X, columnsFrom)), table.Rows())
}

func (p cupPage) layOutPodium(size image.Point) (parts ui.Stack, tableRows int) {
	theme := p.display.Theme
	news := ui.Centred(ui.WrapAll(p.bulletin.news, size.X))
	lines := p.ways.Lines(size.X, theme.Accent)
	if p.inBrowser {
		lines = ui.Text{Words: "Print or download: " + p.ways[0], Style: theme.Link}.Wrap(size.X)
	}
	link := ui.Fixed(len(lines), func(area frame.Area) {
		ui.DrawCentred(area, lines)
		area.OnClick(ui.OrOpens(ui.Presses(ui.CopyKey.Name), p.path))
	})
	chat := ui.Fixed(size.Y/12, p.chat.draw).If(p.chat.hasMessages())

	// The winner is named in large type only if the whole podium and the top ten leave room.
	winner := theme.FitHeadline(p.title, image.Pt(size.X, headlineRows)).Part(theme.LargeGold)
	gaps := ui.Blank(4)
	podium := &ui.Part{Least: leastPodiumRows, Preferred: size.Y * 2 / 5, Draw: p.cup.DrawPodium}
	if ui.FitAll(size.Y, news, link, ui.Blank(ui.FullPodiumRows+topTenRows), gaps) < headlineRows {
		winner = new(ui.Part)
		gaps = ui.Blank(1)
		podium.Preferred = size.Y * 4 / 7
	}

	free := ui.FitAll(size.Y, news, link, chat, winner, gaps)
	ui.Fit(free-leastTableRows, podium)
	free -= podium.Rows()
	table := ui.Fixed(p.cup.Table(image.Pt(size.X, free)).Size().Y, p.cup.DrawTable)
	ui.FitAll(free, table)
	return ui.Stack{winner, podium, news, table, chat, link}, table.Rows()
}

// scrolled returns the cup's Focus once its table has moved down by some rows.
func (p cupPage) scrolled(by int) int {
	_, _, table := p.layOut()
	return p.cup.Scrolled(table, by)
}

func (p cupPage) draw(window frame.Area) ui.Page {
	parts, width, _ := p.layOut()
	page := parts.DrawPage(window, width)
	page.Title = p.title
	if own := p.cup.OwnRow(); own >= 0 && p.cup.Tally.Over && p.cup.Tally.Standings[own].Rank == 1 {
		page.Tone = p.display.Theme.Won
	}
	return page
}
