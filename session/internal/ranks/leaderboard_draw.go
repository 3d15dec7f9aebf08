package ranks

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

const leaderboardWidth = 64

// margin returns the empty rows above and below the name and the tabs.
func (l *leaderboards) margin() int {
	if l.display.TextHeight() > 14 {
		return 1
	}
	return 0
}

// pageRows is how many rows fit besides the name, the tabs, the heading and the viewer's own.
func (l *leaderboards) pageRows() int { return l.display.TextHeight() - 4 - 2*l.margin() }

func (l *leaderboards) Draw(window frame.Area) ui.Page {
	size := image.Pt(min(leaderboardWidth, l.display.TextWidth()), l.display.TextHeight())
	page := ui.NewPage(window, size, 0)
	page.Title = "Leaderboard"
	page.Corner = ui.Count(l.page.Total, "player")
	if rows := l.pageRows(); l.page.Total > rows {
		page.Corner += fmt.Sprintf(", page %d/%d", l.row/rows+1, (l.page.Total+rows-1)/rows)
	}
	page.Status = ui.Text{Words: l.note(), Style: l.display.Theme.Dim}.Clipped(l.display.TextWidth())

	margin := l.margin()
	l.drawName(page.Body.Rows(margin, 1))
	l.drawTabs(page.Body.Rows(margin+1, 1))
	table := page.Body.Below(2 + 2*margin)
	if l.page.Total == 0 {
		ui.DrawCentred(table.Below(1), ui.Text{Words: invitation(l.current())}.Wrap(size.X))
	} else {
		l.drawTable(table)
	}
	table.PlaceCursor(0, 1+l.row%l.pageRows())
	return page
}

func (l *leaderboards) drawName(row frame.Area) {
	name := l.current().Name()
	if l.current().Kind == scores.Times {
		name = l.current().Rules.Category().String()
	}
	line := row.Line(0)
	line.X = max(0, line.Left()-len(name)-len("<  >")) / 2
	line.Put("< ", frame.Normal)
	line.Put(name, l.display.Theme.Accent)
	line.Put(" >", frame.Normal)
}

var periodNames = map[scores.Period]string{
	scores.AllTime:   "all time",
	scores.Week:      "this week",
	scores.Today:     "today",
	scores.Yesterday: "yesterday",
}

// drawTabs draws the periods, or what a leaderboard that has none is about.
func (l *leaderboards) drawTabs(row frame.Area) {
	if about := l.about(); about != "" {
		row.Centre(0, ui.Text{Words: about}.Clipped(row.Size().X).Words, frame.Normal)
		return
	}

	periods := l.current().Periods()
	width := -1
	for _, period := range periods {
		width += len(periodNames[period]) + len("[] ")
	}
	line := row.Line(0)
	line.X = (line.Left() - width) / 2
	for _, period := range periods {
		if period == cmp.Or(l.current().Period, periods[0]) {
			line.Put("["+periodNames[period]+"]", ui.Bold)
		} else {
			line.Put(" "+periodNames[period]+" ", l.display.Theme.Dim)
		}
		line.X++
	}
}

func (l *leaderboards) about() string {
	current := l.current()
	switch {
	case current.Kind == scores.Races:
		return "races against other people"
	case current.OnSeed() && l.page.Seed == "":
		return "a seed that is hidden until its round ends"
	case current.OnSeed():
		return "seed " + text.Clean(string(l.page.Seed))
	}
	return ""
}

// invitation is what an empty leaderboard says.
func invitation(empty scores.Leaderboard) string {
	switch {
	case empty.Kind == scores.Races:
		return "No races yet. Pick Race friends in the menu, and bring a friend."
	case empty.Period == scores.Yesterday:
		return "Nobody finished yesterday's. Today's is under Daily in the menu."
	case empty.Kind == scores.Daily:
		return "Nobody has finished today's yet. It is under Daily in the menu."
	case empty.OnSeed():
		return "No times on this seed yet. Play it from the menu: o sets a seed."
	}
	return "No times yet. Finish one from the menu and the record is yours."
}

func (l *leaderboards) note() string {
	current := l.current()
	justWon := len(l.recent) > 0 && l.recent[0].State == games.Won
	switch {
	case current.Period == scores.Yesterday && l.page.Seed == "":
		return "Yesterday's seed is hidden until its last try has ended."
	case current.Period == scores.Yesterday:
		return "Yesterday's seed was " + string(l.page.Seed) + "."
	case current.Kind != scores.Times && l.player.Identity.Guest():
		return "This board needs an SSH key."
	case justWon && l.recent[0].Leaderboard.Name() == current.Name():
		return "Your latest run took " + text.Time(l.recent[0].Time) + "."
	case l.page.Own.Rank == 0 && l.page.Total > 0:
		return "You have no row here yet."
	}
	return ""
}

// column is one figure of each row, at the right of the table.
type column struct {
	heading string
	width   int
	value   func(scores.Row) string
}

func (l *leaderboards) columns(tableWidth int) []column {
	if l.current().Kind == scores.Races {
		return []column{
			{heading: "rating", width: 7, value: func(r scores.Row) string { return strconv.Itoa(r.Rating) }},
			{heading: "won", width: 5, value: func(r scores.Row) string { return strconv.Itoa(r.Won) }},
			{heading: "played", width: 7, value: func(r scores.Row) string { return strconv.Itoa(r.Played) }},
		}
	}

	took := func(r scores.Row) string { return text.Time(r.Time) }
	if tableWidth < 60 {
		return []column{{heading: "time", width: 10, value: took}}
	}
	replay := func(r scores.Row) string {
		if r.Replay == 0 {
			return ""
		}
		return "replay"
	}
	return []column{
		{heading: "time", width: 11, value: took},
		{heading: "when", width: 13, value: func(r scores.Row) string { return when(l.clock.Today(), r.Began) }},
		{width: 9, value: replay},
	}
}

func (l *leaderboards) drawTable(table frame.Area) {
	theme := l.display.Theme
	columns := l.columns(table.Size().X)
	rankWidth := max(3, len(strconv.Itoa(l.page.Total)))
	nameWidth := table.Size().X - rankWidth - len(">   ")
	for _, c := range columns {
		nameWidth -= c.width
	}

	// drawLine draws the heading or a row.
	drawLine := func(y int, rank, name string, figure func(column) string, style frame.Style) {
		table.Rows(y, 1).Fill(style)
		line := table.Line(y)
		line.X = 1
		line.Right(rank, rankWidth, style)
		line.X += 2
		line.Fit(name, nameWidth, style)
		for _, c := range columns {
			line.Right(figure(c), c.width, style)
		}
	}
	drawRow := func(y int, row scores.Row, style frame.Style) {
		name := row.Name.String()
		if row.Own {
			name += " (you)"
		}
		drawLine(y, strconv.Itoa(row.Rank), name, func(c column) string { return c.value(row) }, style)
	}

	drawLine(0, "#", "player", func(c column) string { return c.heading }, theme.Dim)
	for i, row := range l.page.Rows {
		switch {
		case row.Rank == l.row+1:
			drawRow(1+i, row, theme.Selected)
			table.Write(0, 1+i, ">", theme.Selected)
		case row.Own:
			drawRow(1+i, row, ui.Bold)
		default:
			drawRow(1+i, row, frame.Normal)
		}
	}
	rows := l.pageRows()
	if own := l.page.Own; own.Rank > 0 && (own.Rank-1)/rows != l.row/rows {
		drawRow(1+rows, own, theme.Accent)
	}
}

// when changes only at midnight, so a screen at rest needs no redrawing.
func when(today scores.Day, began time.Time) string {
	if day := scores.DayOf(began); day != today {
		return day.String()
	}
	return began.UTC().Format("15:04 UTC")
}
