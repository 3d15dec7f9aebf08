package ranks

import (
	"fmt"
	"image"
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// These are the rows that the chart's box may take, and those that the list keeps for itself.
const (
	leastChartHeight = 8
	mostChartHeight  = 18
	leastListHeight  = 5
	// roomyRecordHeight is what the tabs, the chart and the list keep before there is a summary.
	roomyRecordHeight = 18
)

func (p *profile) Draw(window frame.Area) ui.Page {
	var page ui.Page
	switch {
	case p.tab == statisticsTab:
		page = ui.NewPage(window, p.Display.BodyUpTo(mostSize), 0)
		p.drawTabs(page.Body.Rows(0, 1))
		p.statistics.draw(page.Body.Below(1))
	case p.tab == rivalsTab:
		page = ui.NewPage(window, p.Display.BodyUpTo(mostSize), 0)
		p.drawTabs(page.Body.Rows(0, 1))
		p.rivals.draw(page.Body.Below(1), p.Display.Theme)
	case p.empty():
		page = p.drawInvitation(window)
	default:
		page = p.drawRecord(window)
	}
	page.Title = "Profile of " + p.owner.Name().String()
	page.Corner = fmt.Sprint("daily streak ", p.record.Streak)
	return page
}

func (p *profile) drawTabs(row frame.Area) {
	names := lists.Map(p.tabs(), func(tab profileTab) string { return string(tab) })
	drawTabs(row, names, slices.Index(p.tabs(), p.tab), p.Display.Theme)
}

// drawInvitation puts the rabbit where the chart will be.
func (p *profile) drawInvitation(window frame.Area) ui.Page {
	theme := p.Display.Theme
	size := p.Display.BodyUpTo(mostSize)
	width := min(size.X, 60)
	title := "your times"
	promise := "Nothing here yet. Finish a game, and your bests, ranks and times will gather here."
	if !p.isOwn() {
		title = "their times"
		promise = p.owner.Name().String() + " has no runs yet."
	}
	note := ui.Text{Words: promise}.Wrap(width)
	boxHeight := min(9, size.Y-len(note)-2)

	page := ui.NewPage(window, image.Pt(width, boxHeight), len(note)+3)
	inside := theme.DrawBox(page.Body, title)
	rabbit := ui.Rabbit(ui.Curious)
	ground := (inside.Size().Y + len(rabbit)) / 2
	for x := 0; x < inside.Size().X; x += 2 {
		inside.Set(x, ground, frame.Cell{Glyph: theme.Glyphs.Dot, Style: theme.Rule})
	}
	ui.DrawCentred(inside.Below(ground-len(rabbit)), rabbit)

	ui.DrawCentred(page.Below, note)
	ui.DrawButton(page.Below.Below(len(note)+1), "play "+p.chosenLeaderboard().Name(), p.Display)
	return page
}

func (p *profile) drawRecord(window frame.Area) ui.Page {
	size := p.Display.BodyUpTo(mostSize)
	rows := p.rows()

	tabs := ui.Blank(1)
	if p.hasTabs() {
		tabs.Draw = p.drawTabs
	}
	summary := ui.Fixed(2, p.drawSummary)
	ui.Fit(size.Y-roomyRecordHeight, summary)
	if summary.Rows() > 0 || p.hasTabs() {
		ui.Fit(size.Y, tabs)
	}

	free := size.Y - tabs.Rows() - summary.Rows()
	list := &ui.Part{Least: min(len(rows), leastListHeight), Preferred: len(rows)}
	chart := &ui.Part{Least: leastChartHeight, Preferred: min(mostChartHeight, free/2+2), Draw: p.drawChart}
	ui.Fit(free, list, chart)

	above := ui.Stack{tabs, summary, chart}
	if !p.hasTabs() { // Otherwise all pages have the full height, so that the tabs stay under the mouse.
		size.Y = above.Height() + list.Rows()
	}
	page := ui.NewPage(window, size, 0)
	above.Draw(page.Body)
	drawRow := func(area frame.Area, i int) { p.drawRow(area, rows[i]) }
	drawPaged(page.Body.Below(above.Height()), p.Display.Theme, len(rows), slices.IndexFunc(rows, p.isChosen), drawRow)
	return page
}

func (p *profile) drawChart(area frame.Area) {
	theme := p.Display.Theme
	title := p.chosenLeaderboard().Name()
	if p.chosenLeaderboard().OnSeed() {
		title += ", one seed"
	}
	if p.chosenLeaderboard().Together {
		drawEmptyChart(theme.DrawBox(area, title), "Team games have no chart.", theme)
		return
	}
	if len(p.times) == 0 {
		drawEmptyChart(theme.DrawBox(area, title), "No ranked finish here yet.", theme)
		return
	}

	inside := theme.DrawBox(area, title+": last "+ui.Count(len(p.times), "time"))
	fastest := slices.Min(p.times)
	plot := ui.Plot[time.Duration]{Values: p.times, Best: fastest, Spell: text.Time}
	plot.Draw(inside.Rows(0, inside.Size().Y-1), theme)

	fastestWords := " fastest " + text.Time(fastest)
	latestWords := "   latest " + text.Time(p.times[len(p.times)-1])
	legend := inside.Line(inside.Size().Y - 1)
	legend.X = legend.Left() - 1 - len(fastestWords) - len(latestWords)
	legend.Repeat(theme.Glyphs.Diamond, 1, theme.Good)
	legend.Put(fastestWords, theme.Good)
	legend.Put(latestWords, frame.Normal)
}

// profileRow is a heading, a best or a run. The zero one is an empty line.
type profileRow struct {
	name, time, detail   string
	standing             string // the rank of a best, or the speed of a run
	timeStyle, rankStyle frame.Style
	heading              bool
	choosable            bool
	item                 int // as profile.at counts
}

func (p *profile) rows() []profileRow {
	var rows []profileRow
	if len(p.record.Bests) > 0 {
		heading := profileRow{name: "bests", time: "time", detail: "last 5 avg", standing: "rank", heading: true}
		rows = append(rows, heading)
		for i, best := range p.record.Bests {
			rows = append(rows, p.bestRow(best, i))
		}
		rows = append(rows, profileRow{})
	}
	heading := profileRow{name: "recent runs", time: "time", detail: "when", heading: true}
	if slices.ContainsFunc(p.recent, func(run scores.Recent) bool { return run.Speed > 0 }) {
		heading.standing = "speed"
	}
	rows = append(rows, heading)
	for i, run := range p.recent {
		rows = append(rows, p.runRow(run, len(p.record.Bests)+i))
	}
	return rows
}

func (p *profile) bestRow(best scores.Best, item int) profileRow {
	average := text.Time(best.Average)
	if best.Averaged < 5 {
		average = fmt.Sprintf("(%d) %s", best.Averaged, average)
	}
	return profileRow{
		name:      best.Leaderboard.Name(),
		time:      text.Time(best.Time),
		timeStyle: p.Display.Theme.Good,
		detail:    average,
		standing:  fmt.Sprintf("#%d of %d", best.Rank, best.Of),
		rankStyle: p.Display.Theme.RankStyle(best.Rank),
		choosable: true,
		item:      item,
	}
}

func (p *profile) runRow(run scores.Recent, item int) profileRow {
	row := profileRow{
		name:      run.Leaderboard.Name(),
		detail:    when(p.Clock.Today(), run.Began),
		choosable: true,
		item:      item,
	}
	switch run.State {
	case games.Won:
		row.time = text.Time(run.Time)
		if run.Rank > 0 {
			row.name += fmt.Sprintf(", %s of %d", words.Ordinal(run.Rank), run.Racers)
		}
		if run.Speed > 0 {
			row.standing = text.Speed(run.Speed) + " " + run.Leaderboard.SpeedUnit()
		}
	case games.Lost:
		row.time = "lost"
		row.timeStyle = p.Display.Theme.Bad
	default:
		row.time = "gave up"
		row.timeStyle = p.Display.Theme.Dim
	}
	return row
}

func (p *profile) isChosen(row profileRow) bool { return row.choosable && row.item == p.at }

// drawRow leaves out the average and the date on a narrow window.
func (p *profile) drawRow(area frame.Area, row profileRow) {
	const timeWidth, rankWidth, margin = 9, 13, 2
	theme := p.Display.Theme
	detailWidth := 0
	if area.Size().X >= 60 {
		detailWidth = area.Size().X / 5
	}

	styles := rowStyles{figure: row.timeStyle, minor: theme.Dim, rank: row.rankStyle}
	switch {
	case p.isChosen(row):
		styles = uniformRow(theme.Selected)
		theme.DrawChosen(area)
	case row.heading:
		styles = uniformRow(theme.Dim)
		styles.name = ui.Bold
	}
	if row.choosable {
		area.OnClick(chooseOrOpen(row.item, p.isChosen(row)))
	}

	line := area.Line(0)
	line.X = margin
	line.Fit(row.name, line.Left()-timeWidth-detailWidth-rankWidth-margin, styles.name)
	line.Right(row.time, timeWidth, styles.figure)
	if detailWidth > 0 {
		line.Right(row.detail, detailWidth, styles.minor)
	}
	line.Right(row.standing, rankWidth, styles.rank)
}
