package ranks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

const (
	// unknown stands for a figure that a level does not have yet.
	unknown = "-"
	// wideStatistics is the width from which the tiles stand in one row, and the table has all its columns.
	wideStatistics = 77
	// leastLevelRows is how many levels stay in view, if there are that many.
	leastLevelRows = 3
)

// drawStatistics draws the chosen level's figures and trend, above the table of all levels.
func (p *profile) drawStatistics(body frame.Area) {
	size := body.Size()
	tiles := p.levelTiles()
	perRow := len(tiles)
	if size.X < wideStatistics {
		perRow /= 2
	}
	top := 0
	for row := range slices.Chunk(tiles, perRow) {
		drawTiles(body.Rows(top, 2), row)
		top += 2
	}

	free := size.Y - top - 1
	levels := len(p.record.Levels)
	levelRows := min(levels, max(leastLevelRows, free-leastChartHeight-2))
	chartHeight := free - levelRows
	switch {
	case chartHeight >= 2*(leastChartHeight+2):
		chartHeight = min(chartHeight/2, mostChartHeight) * 2
		p.drawTimeTrend(body.Rows(top, chartHeight/2))
		p.drawSpeedTrend(body.Rows(top+chartHeight/2, chartHeight/2))
	case p.plotsSpeed:
		p.drawSpeedTrend(body.Rows(top, chartHeight))
	default:
		p.drawTimeTrend(body.Rows(top, chartHeight))
	}
	body.Rows(top, chartHeight).OnClick(ui.Presses("right"))
	p.drawLevels(body.Rows(top+chartHeight, 1+levelRows))
}

func (p *profile) levelTiles() []tile {
	theme := p.Display.Theme
	level := p.chosenLevel()
	streak := tile{figure: spellStreaks(level), caption: "streak/best", style: theme.Bar}
	if level.Streak > 0 {
		streak.style = theme.Won
	}
	best := tile{figure: spellBestTime(level), caption: "best time", style: theme.Bar}
	if level.BestTime > 0 {
		best.style = theme.MedalStyle(1)
	}

	return []tile{
		{figure: spellGames(level), caption: "games", style: theme.Bar},
		{figure: spellWinRate(level), caption: "won", style: theme.Bar},
		streak,
		best,
		{figure: spellBestSpeed(level), caption: "best " + level.Leaderboard.SpeedUnit(), style: theme.Bar},
		{figure: spellEfficiency(level), caption: "efficiency", style: theme.Bar},
	}
}

func spellGames(level scores.Statistics) string   { return strconv.Itoa(level.Games) }
func spellWinRate(level scores.Statistics) string { return fmt.Sprint(level.WinRate(), "%") }
func spellStreaks(level scores.Statistics) string {
	return fmt.Sprint(level.Streak, "/", level.BestStreak)
}

func spellBestSpeed(level scores.Statistics) string {
	return cmp.Or(text.Speed(level.BestSpeed), unknown)
}

func spellBestTime(level scores.Statistics) string {
	if level.BestTime == 0 {
		return unknown
	}
	return text.Time(level.BestTime)
}

func spellEfficiency(level scores.Statistics) string {
	if level.Efficiency == 0 {
		return unknown
	}
	return fmt.Sprint(level.Efficiency, "%")
}

func (p *profile) drawTimeTrend(area frame.Area) {
	level := p.chosenLevel()
	plot := ui.Plot[time.Duration]{Best: level.BestTime, Spell: text.Time}
	for _, win := range level.Trend {
		plot.Values = append(plot.Values, win.Time)
	}
	drawTrend(area, level.Leaderboard.Name()+": time", plot, p.Display.Theme)
}

func (p *profile) drawSpeedTrend(area frame.Area) {
	level := p.chosenLevel()
	plot := ui.Plot[float64]{Best: level.BestSpeed, Spell: text.Speed}
	for _, win := range level.Trend {
		if win.Speed > 0 {
			plot.Values = append(plot.Values, win.Speed)
		}
	}
	drawTrend(area, level.Leaderboard.Name()+": "+level.Leaderboard.SpeedUnit(), plot, p.Display.Theme)
}

func drawTrend[T time.Duration | float64](area frame.Area, title string, plot ui.Plot[T], theme *ui.Theme) {
	inside := theme.DrawBox(area, title)
	if len(plot.Values) == 0 {
		drawEmptyChart(inside, "No ranked win to chart yet.", theme)
		return
	}
	plot.Draw(inside.Rows(0, inside.Size().Y-1), theme)

	var total T
	for _, value := range plot.Values {
		total += value
	}
	count := len(plot.Values)
	mean := fmt.Sprintf("mean of %d: %s", count, plot.Spell(total/T(count)))
	latest := "   latest " + plot.Spell(plot.Values[count-1])

	legend := inside.Line(inside.Size().Y - 1)
	legend.X = legend.Left() - 1 - len(mean) - len(latest)
	legend.Put(mean, theme.Dim)
	legend.Put(latest, frame.Normal)
}

// levelColumn is one figure of each level, at the right of the table.
type levelColumn struct {
	heading string
	width   int
	spell   func(scores.Statistics) string
}

func (p *profile) levelColumns(tableWidth int) []levelColumn {
	won := levelColumn{heading: "won", width: 5, spell: spellWinRate}
	best := levelColumn{heading: "best", width: 9, spell: spellBestTime}
	if tableWidth < wideStatistics {
		won.width = len("100%") // It follows the name, which seldom fills its column.
		return []levelColumn{won, best}
	}

	return []levelColumn{
		{heading: "games", width: 6, spell: spellGames},
		won,
		{heading: "streak", width: 8, spell: spellStreaks},
		best,
		{heading: p.chosenLevel().Leaderboard.SpeedUnit(), width: 7, spell: spellBestSpeed},
		{heading: "efficiency", width: 12, spell: spellEfficiency},
	}
}

// drawLevels draws a heading, and the page of levels that has the chosen one.
func (p *profile) drawLevels(table frame.Area) {
	const margin, nameWidth = 2, 26
	theme := p.Display.Theme
	columns := p.levelColumns(table.Size().X)
	spare := table.Size().X - 2*margin - nameWidth
	for _, c := range columns {
		spare -= c.width
	}
	gap := max(0, spare/len(columns))

	heading := table.Line(0)
	heading.X = margin
	heading.Fit("level", nameWidth, ui.Bold)
	for _, c := range columns {
		heading.Right(c.heading, c.width+gap, theme.Dim)
	}

	rows := table.Below(1)
	height := rows.Size().Y
	first := p.level / height * height
	levels := p.record.Levels
	for y, level := range levels[first:min(first+height, len(levels))] {
		row := rows.Rows(y, 1)
		chosen := first+y == p.level
		style := frame.Normal
		if chosen {
			style = theme.Selected
			theme.DrawChosen(row)
		}
		row.OnClick(chooseOrOpen(first+y, chosen))

		line := row.Line(0)
		line.X = margin
		line.Fit(level.Leaderboard.Name(), nameWidth, style)
		for _, c := range columns {
			line.Right(c.spell(level), c.width+gap, style)
		}
	}
	rows.PlaceCursor(0, p.level-first)
	rows.NoteList()
	p.drawPageArrows(rows, first, len(levels))
}
