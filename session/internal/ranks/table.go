package ranks

import (
	"slices"
	"strconv"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

// table draws one page of a leaderboard's rows.
type table struct {
	display *ui.Display
	today   scores.Day
	of      scores.Leaderboard
	page    scores.Page
	leaders []scores.Row
	cursor  int // among all the rows, from 0

	// layOut works these out.
	columns   []column
	rankWidth int
	nameWidth int
	widestGap int // of the page, which fills a bar
}

// column is one figure of each row, at the right of the table.
type column struct {
	heading string
	width   int
	minor   bool
	value   func(scores.Row) string // nil for the bar that shows the gap to the leader
}

func (t *table) columnsFor(tableWidth int) []column {
	wide := tableWidth >= 70
	bar := column{width: tableWidth - 62 - max(0, tableWidth-ui.StandardWidth)/3}

	if t.of.Kind == scores.Races {
		columns := []column{
			{heading: "rating ", width: 8, value: spellRating},
			{heading: "won", width: 4, value: func(r scores.Row) string { return strconv.Itoa(r.Won) }},
			{heading: "played", width: 7, value: func(r scores.Row) string { return strconv.Itoa(r.Played) }},
		}
		if wide {
			columns = append(columns, column{heading: "behind", width: 9, minor: true, value: t.spellGap}, bar)
		}
		return columns
	}

	columns := []column{
		{heading: "time", width: 9, value: func(r scores.Row) string { return text.Time(r.Time) }},
		{heading: "behind", width: 9, minor: true, value: t.spellGap},
	}
	if unit := t.of.SpeedUnit(); unit != "" {
		speed := column{heading: unit, width: 7, value: func(r scores.Row) string { return text.Speed(r.Speed) }}
		columns = slices.Insert(columns, 1, speed)
		bar.width -= speed.width
		if tableWidth < 52 { // A name needs the room more than the gap does.
			columns = columns[:2]
		}
	}
	if wide {
		day := func(r scores.Row) string { return when(t.today, r.Began) }
		columns = append(columns, bar, column{heading: "when", width: 12, minor: true, value: day})
	}
	return columns
}

func spellRating(row scores.Row) string { return text.Rating(row.Rating, row.Provisional()) }

// gap returns how far a row is behind the leader, in rating points or in the hundredths that times show.
func (t *table) gap(row scores.Row) int {
	if len(t.leaders) == 0 || t.ranksApart(row) {
		return 0
	}
	if t.of.Kind == scores.Races {
		return max(0, t.leaders[0].Rating-row.Rating)
	}
	return max(0, int(text.Behind(row.Time, t.leaders[0].Time)/hundredth))
}

// ranksApart reports whether a row is provisional while the leader is not. It is then
// below the leader whatever its rating, so no gap is shown.
func (t *table) ranksApart(row scores.Row) bool {
	return row.Provisional() && len(t.leaders) > 0 && !t.leaders[0].Provisional()
}

const hundredth = 10 * time.Millisecond

func (t *table) spellGap(row scores.Row) string {
	switch {
	case row.Rank == 1 || t.ranksApart(row):
		return ""
	case t.of.Kind == scores.Races:
		return strconv.Itoa(t.gap(row))
	default:
		return "+" + text.Time(time.Duration(t.gap(row))*hundredth)
	}
}

func (t *table) layOut(width int) {
	t.columns = t.columnsFor(width)
	t.rankWidth = max(3, len(strconv.Itoa(t.page.Total)))
	t.nameWidth = width - t.rankWidth - len(">  ")
	for _, c := range t.columns {
		t.nameWidth -= c.width
	}
	t.widestGap = 1
	for _, row := range t.page.Rows {
		t.widestGap = max(t.widestGap, t.gap(row))
	}
}

// draw draws the heading, the page, and under it the viewer's own row if that is on another page.
func (t *table) draw(area frame.Area) {
	dim := t.display.Theme.Dim
	t.layOut(area.Size().X)

	heading := area.Line(0)
	heading.Right("#", 1+t.rankWidth, dim)
	heading.Fit("  "+entrant(t.of), 1+t.nameWidth, dim)
	for _, c := range t.columns {
		heading.Right(c.heading, c.width, dim)
	}

	for i, row := range t.page.Rows {
		t.drawRow(area.Rows(1+i, 1), row)
	}
	rows := area.Size().Y - 2
	if own := t.page.Own; own.Rank > 0 && (own.Rank-1)/rows != t.cursor/rows {
		t.drawRow(area.Rows(1+rows, 1), own)
	}
	area.PlaceCursor(0, 1+t.cursor%rows)
	area.NoteList()
}

// rowStyles are the styles of the parts of one row.
type rowStyles struct{ rank, name, figure, minor, bar frame.Style }

func uniformRow(style frame.Style) rowStyles {
	return rowStyles{rank: style, name: style, figure: style, minor: style, bar: style}
}

func (t *table) stylesOf(row scores.Row, chosen bool) rowStyles {
	theme := t.display.Theme
	if chosen {
		styles := uniformRow(theme.Selected)
		if row.Own {
			styles.name = theme.You
		}
		return styles
	}
	if row.Own {
		styles := uniformRow(theme.Accent)
		styles.name = theme.You
		return styles
	}

	styles := rowStyles{rank: theme.RankStyle(row.Rank), minor: theme.Dim, bar: *gapStyle(theme)}
	if row.Rank <= medals {
		styles.name = ui.Bold
		styles.figure = ui.Bold
	}
	return styles
}

// drawProfileButton uses the longest label that fits in the space after a name.
func drawProfileButton(space frame.Area, display *ui.Display) {
	for _, label := range []string{display.Wording(" [p profile]", " [profile]"), " [p]"} {
		if x := space.Size().X - len(label); x >= 0 {
			space.Write(x, 0, label, display.Theme.SelectedDim)
			space.Part(x, 0, len(label), 1).OnClick(ui.Presses("p"))
			return
		}
	}
}

func (t *table) drawRow(area frame.Area, row scores.Row) {
	theme := t.display.Theme
	chosen := row.Rank-1 == t.cursor
	styles := t.stylesOf(row, chosen)
	if chosen {
		theme.DrawChosen(area)
	}
	area.OnClick(chooseOrOpen(row.Rank-1, chosen))

	line := area.Line(0)
	line.X = 1
	line.Right(strconv.Itoa(row.Rank), t.rankWidth, styles.rank)
	line.X++
	nameEnd := line.X + t.nameWidth
	suffix := ""
	if row.Own {
		suffix = " (you) "
	}
	line.Pad(1, styles.name)
	nameWidth := nameEnd - line.X - len(suffix)
	line.Clip(nameOf(row, nameWidth), nameWidth, styles.name)
	line.Put(suffix, styles.name)
	if chosen && row.Team == nil {
		drawProfileButton(area.Part(line.X, 0, nameEnd-line.X, 1), t.display)
	}
	line.X = nameEnd

	for _, c := range t.columns {
		end := line.X + c.width
		switch {
		case c.value == nil:
			line.X += 2
			full := c.width - 2
			length := ui.DivideUp(t.gap(row)*full, t.widestGap) // any gap at all shows
			line.Repeat(theme.Glyphs.Thick, min(length, full), styles.bar)
		case c.minor:
			line.Right(c.value(row), c.width, styles.minor)
		default:
			line.Right(c.value(row), c.width, styles.figure)
		}
		line.X = end
	}
}

// nameOf says whose a row is. A team that is too wide is named as far as it fits.
func nameOf(row scores.Row, width int) string {
	if row.Team == nil {
		return row.Name.String()
	}
	return ui.ListNames(row.Team.Names(), width)
}

// medallistsOf returns who stands on the podium for a row.
func medallistsOf(row scores.Row) []ui.Medallist {
	if row.Team == nil {
		return []ui.Medallist{{Name: row.Name.String()}}
	}

	var medallists []ui.Medallist
	for _, name := range row.Team.Names() {
		medallists = append(medallists, ui.Medallist{Name: name})
	}
	return medallists
}

// entrant says what each row of a leaderboard stands for.
func entrant(of scores.Leaderboard) string {
	if of.Together {
		return "team"
	}
	return "player"
}
