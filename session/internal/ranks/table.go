package ranks

import (
	"cmp"
	"strconv"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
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

// The columns of a leaderboard. The first three have a rating with wins and races, or a time with its speed.
const (
	gapColumn = 3 + iota
	barColumn // shows the gap
	whenColumn
	columnCount
)

func (t *table) layOut(width int) ui.Table {
	wide := width >= 70
	columns := make([]ui.Column, columnCount)
	behind := ui.Column{Heading: "behind", Width: 9}
	barWidth := width - 62 - max(0, width-ui.StandardWidth)/3
	if t.of.Kind == scores.Races {
		columns[0] = ui.Column{Heading: "rating ", Width: 8}
		columns[1] = ui.Column{Heading: "won", Width: 4}
		columns[2] = ui.Column{Heading: "played", Width: 7}
		columns[gapColumn] = behind.If(wide)
	} else {
		unit := t.of.SpeedUnit()
		speed := ui.Column{Heading: unit, Width: 7}.If(unit != "")
		columns[0] = ui.Column{Heading: "time", Width: 9}
		columns[1] = speed
		columns[gapColumn] = behind.If(unit == "" || width >= 52) // A name needs the room more than the gap does.
		columns[whenColumn] = ui.Column{Heading: "when", Width: 12}.If(wide)
		barWidth -= speed.Width
	}
	columns[barColumn] = ui.Column{Width: barWidth}.If(wide)

	rankWidth := max(3, len(strconv.Itoa(t.page.Total)))
	title := ui.Text{Words: " " + entrant(t.of)}
	return ui.Table{Title: title, Indent: rankWidth + 2, Columns: columns}.Filling(width - 1)
}

// draw draws the heading, the page, and under it the viewer's own row if that is on another page.
func (t *table) draw(area frame.Area) {
	layout := t.layOut(area.Size().X)
	heading := area.Line(0)
	heading.Right("#", layout.Indent-1, t.display.Theme.Dim)
	layout.DrawHeading(area, t.display.Theme)

	widestGap := 1 // of the page, which fills a bar
	for _, row := range t.page.Rows {
		widestGap = max(widestGap, t.gap(row))
	}
	for i, row := range t.page.Rows {
		t.drawRow(area.Rows(1+i, 1), layout, row, widestGap)
	}
	rows := area.Size().Y - 2
	if own := t.page.Own; own.Rank > 0 && (own.Rank-1)/rows != t.cursor/rows {
		t.drawRow(area.Rows(1+rows, 1), layout, own, widestGap)
	}
	area.PlaceCursor(0, 1+t.cursor%rows)
	area.NoteList()
}

func (t *table) drawRow(area frame.Area, layout ui.Table, row scores.Row, widestGap int) {
	theme := t.display.Theme
	whole := beginItem(area, theme, row.Rank-1, t.cursor)
	main := frame.Normal
	if row.Rank <= medals {
		main = ui.Bold
	}
	nameStyle, suffix := cmp.Or(whole, main), ""
	if row.Own {
		whole = cmp.Or(whole, theme.Accent)
		nameStyle, suffix = theme.You, " (you) "
	}

	line := area.Line(0)
	line.X = 1
	line.Right(strconv.Itoa(row.Rank), layout.Indent-2, cmp.Or(whole, theme.RankStyle(row.Rank)))
	line.X++
	line.Pad(1, nameStyle)
	nameEnd := layout.Indent + layout.NameWidth
	nameWidth := nameEnd - line.X - len(suffix)
	line.Clip(nameOf(row, nameWidth), nameWidth, nameStyle)
	line.Put(suffix, nameStyle)
	if row.Rank-1 == t.cursor && row.Team == nil {
		drawProfileButton(area.Part(line.X, 0, nameEnd-line.X, 1), t.display)
	}

	figures := [columnCount]ui.Text{{Style: main}, {Style: main}, {Style: main}}
	figures[gapColumn] = ui.Text{Words: t.spellGap(row), Style: theme.Dim}
	if t.of.Kind == scores.Races {
		figures[0].Words = spellRating(row)
		figures[1].Words = strconv.Itoa(row.Won)
		figures[2].Words = strconv.Itoa(row.Played)
	} else {
		figures[0].Words = text.Time(row.Time)
		figures[1].Words = text.Speed(row.Speed)
		figures[whenColumn] = ui.Text{Words: when(t.today, row.Began), Style: theme.Dim}
	}
	layout.DrawFigures(area, figures[:], whole)

	full := layout.Columns[barColumn].Width - margin
	line.X = area.Size().X - 1 - layout.Columns[whenColumn].Width - full
	length := ui.DivideUp(t.gap(row)*full, widestGap) // any gap at all shows
	line.Repeat(theme.Glyphs.Thick, min(length, full), cmp.Or(whole, theme.Chart))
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
	return lists.Map(row.Team.Names(), func(name string) ui.Medallist { return ui.Medallist{Name: name} })
}

// entrant says what each row of a leaderboard stands for.
func entrant(of scores.Leaderboard) string {
	if of.Together {
		return "team"
	}
	return "player"
}
