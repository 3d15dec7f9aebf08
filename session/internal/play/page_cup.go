package play

import (
	"image"

	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/raceview"
	"play.example/warren/session/internal/ui"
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
	*seating

	cup      raceview.Cup
	title    string
	news     []ui.Text
	bulletin func(news []ui.Text, width int) *ui.Part
}

func (r *recap) cupPage() cupPage {
	s := r.seating
	standing := cupNews{view: &s.view, theme: s.Display.Theme}
	news := standing.lines()
	if s.verdict.unsaved() {
		news = append(news, r.verdict)
	}
	return cupPage{
		seating: s, title: standing.title(), news: append(news, r.ticket), bulletin: r.bulletin,
		cup: raceview.Cup{Tally: s.view.Tally, Theme: s.Display.Theme, Viewer: s.view.Me, Focus: r.cupFocus},
	}
}

// layOut returns the page's parts, its width, and the room that the table has.
func (p cupPage) layOut() (parts ui.Stack, width int, table image.Point) {
	size := p.Display.BodyUpTo(mostCupSize)
	if p.cup.Tally.Over {
		parts, rows := p.layOutPodium(size)
		return parts.Spaced(size.Y), size.X, image.Pt(size.X, rows)
	}
	parts, table = p.layOutStandings(size)
	return parts.Spaced(size.Y), table.X, table
}

// layOutStandings gives rows to the table first.
func (p cupPage) layOutStandings(size image.Point) (parts ui.Stack, tableSize image.Point) {
	news := p.bulletin(p.news, min(size.X, columnsFrom))
	chat := ui.Fixed(size.Y/7, p.chat.draw)
	free := ui.FitAll(size.Y, news, chat)

	taken := p.cup.Table(image.Pt(size.X, free)).Size()
	table := ui.Fixed(taken.Y, p.cup.DrawTable)
	ui.FitAll(free, table)

	return ui.Stack{news, table, chat}, image.Pt(min(size.X, max(taken.X, columnsFrom)), table.Rows())
}

func (p cupPage) layOutPodium(size image.Point) (parts ui.Stack, tableRows int) {
	theme := p.Display.Theme
	news := ui.Centred(ui.WrapAll(p.news, size.X))
	ways := p.waysToResults()
	lines := ways.Lines(size.X, theme.Accent)
	if p.Player.InBrowser() {
		lines = ui.Text{Words: "Print or download: " + ways[0], Style: theme.Link}.Wrap(size.X)
	}
	link := ui.Fixed(len(lines), func(area frame.Area) {
		ui.DrawCentred(area, lines)
		path := command.DocumentPath(command.Results, p.view.Code, p.view.Event)
		area.OnClick(ui.OrOpens(ui.Presses(ui.CopyKey.Name), path))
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
	page.Corner = string(p.view.Code)
	if event := words.LaterEvent(p.view.Event); event != "" {
		page.Corner = ui.FirstThatFits(p.Display.TextWidth()-frame.Width(p.title)-2, page.Corner+", "+event, event)
	}
	if own, _ := ownStanding(&p.view); p.cup.Tally.Over && own.Rank == 1 {
		page.Tone = p.Display.Theme.Won
	}
	return page
}
