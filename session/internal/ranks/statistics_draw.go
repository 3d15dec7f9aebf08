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
	leastLevelRows   = 3
	leastTrendHeight = leastChartHeight + 2
)

// draw has the chosen level's figures and trend, above the table of all levels.
func (s *statistics) draw(body frame.Area) {
	size := body.Size()
	tiles := s.levelTiles()
	perRow := len(tiles)
	if size.X < wideStatistics {
		perRow /= 2
	}
	for row := range slices.Chunk(tiles, perRow) {
		drawTiles(body, row)
		body = body.Below(2)
	}

	// The table grows only once a chart has its room, and the charts take what it leaves.
	rows := 1 + len(s.levels)
	table := &ui.Part{Least: min(rows, 1+leastLevelRows), Preferred: rows, Draw: s.drawLevels}
	chart := ui.Blank(leastTrendHeight)
	free := ui.FitAll(body.Size().Y, table, chart) + chart.Rows()

	each := ui.Clamp(free/2, leastTrendHeight, mostChartHeight)
	charts := ui.Stack{ui.Fixed(each, s.drawTimeTrend), ui.Fixed(each, s.drawSpeedTrend)}
	if ui.Fit(free, charts...); charts[1].Rows() == 0 {
		charts = ui.Stack{ui.Fixed(free, s.drawTimeTrend)}
		if s.plotsSpeed {
			charts[0].Draw = s.drawSpeedTrend
		}
		ui.Fit(free, charts...)
	}
	body.Rows(0, charts.Height()).OnClick(ui.Presses("right"))
	append(charts, table).Draw(body)
}

func (s *statistics) levelTiles() []tile {
	level := s.chosenLevel()
	streak := tile{figure: spellStreaks(level), caption: "streak/best", style: s.theme.Bar}
	if level.Streak > 0 {
		streak.style = s.theme.Won
	}
	best := tile{figure: spellBestTime(level), caption: "best time", style: s.theme.Bar}
	if level.BestTime > 0 {
		best.style = s.theme.MedalStyle(1)
	}

	return []tile{
		{figure: spellGames(level), caption: "games", style: s.theme.Bar},
		{figure: spellWinRate(level), caption: "won", style: s.theme.Bar},
		streak,
		best,
		{figure: spellBestSpeed(level), caption: "best " + level.Leaderboard.SpeedUnit(), style: s.theme.Bar},
		{figure: spellEfficiency(level), caption: "efficiency", style: s.theme.Bar},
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

func (s *statistics) drawTimeTrend(area frame.Area) {
	level := s.chosenLevel()
	plot := ui.Plot[time.Duration]{Best: level.BestTime, Spell: text.Time}
	for _, win := range level.Trend {
		plot.Values = append(plot.Values, win.Time)
	}
	drawTrend(area, level.Leaderboard.Name()+": time", plot, s.theme)
}

func (s *statistics) drawSpeedTrend(area frame.Area) {
	level := s.chosenLevel()
	plot := ui.Plot[float64]{Best: level.BestSpeed, Spell: text.Speed}
	for _, win := range level.Trend {
		if win.Speed > 0 {
			plot.Values = append(plot.Values, win.Speed)
		}
	}
	drawTrend(area, level.Leaderboard.Name()+": "+level.Leaderboard.SpeedUnit(), plot, s.theme)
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

func (s *statistics) levelColumns(tableWidth int) []levelColumn {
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
		{heading: s.chosenLevel().Leaderboard.SpeedUnit(), width: 7, spell: spellBestSpeed},
		{heading: "efficiency", width: 12, spell: spellEfficiency},
	}
}

// drawLevels draws a heading, and the page of levels that has the chosen one.
func (s *statistics) drawLevels(table frame.Area) {
	const margin, nameWidth = 2, 26
	columns := s.levelColumns(table.Size().X)
	spare := table.Size().X - 2*margin - nameWidth
	for _, c := range columns {
		spare -= c.width
	}
	gap := max(0, spare/len(columns))

	heading := table.Line(0)
	heading.X = margin
	heading.Fit("level", nameWidth, ui.Bold)
	for _, c := range columns {
		heading.Right(c.heading, c.width+gap, s.theme.Dim)
	}

	drawPaged(table.Below(1), s.theme, len(s.levels), s.at, func(row frame.Area, i int) {
		level := s.levels[i]
		chosen := i == s.at
		style := frame.Normal
		if chosen {
			style = s.theme.Selected
			s.theme.DrawChosen(row)
		}
		row.OnClick(chooseOrOpen(i, chosen))

		line := row.Line(0)
		line.X = margin
		line.Fit(level.Leaderboard.Name(), nameWidth, style)
		for _, c := range columns {
			line.Right(c.spell(level), c.width+gap, style)
		}
	})
}
