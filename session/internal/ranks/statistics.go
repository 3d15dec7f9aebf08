package ranks

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/frame"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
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

// statistics is the page of a profile that compares the levels which a player has tried.
type statistics struct {
	visit.Visit

	levels     []scores.Statistics
	at         int  // among the levels
	plotsSpeed bool // rather than time, where only one chart fits
}

// turnTo chooses the level that has some rules, if there is one.
func (s *statistics) turnTo(levels []scores.Statistics, rules games.Rules) {
	for i, level := range levels {
		if level.Leaderboard.Rules == rules {
			s.at = i
		}
	}
}

func (s *statistics) outline(levels []scores.Statistics, others tabs) visit.Outline {
	s.levels = levels
	s.at = min(s.at, len(levels)-1)
	board := command.Command{Verb: command.Leaderboard, Leaderboard: levels[s.at].Leaderboard}
	return visit.Outline{
		About: "Every game counts, alone or in a race, and one that is not won ends the streak. " +
			"Only ranked wins add to the streak, the bests and the chart. " +
			"In minesweeper, 3BV is the fewest clicks that clear a board without flags, and 3BV/s is how many " +
			"of those were done in a second. Efficiency is 3BV divided by the clicks made, in the latest wins.",
		Move: s.move,
		Keys: ui.Bindings{
			others.key,
			{
				Key:  ui.Key{Name: "arrows", Does: "level, chart"},
				Help: "up and down choose a level; left and right chart time or speed",
			},
			ui.Key{Name: "enter", Does: "leaderboard"}.Runs(func() { s.Screens.Go(board) }),
		},
		Draw: others.above(s.Display, s.draw),
	}
}

func (s *statistics) move(in ui.Input) {
	s.at = in.MoveThroughPages(s.at, len(s.levels), leastLevelRows)
	if in.Step.X != 0 {
		s.plotsSpeed = !s.plotsSpeed
	}
}

// draw has the chosen level's figures and trend, above the table of all levels.
func (s *statistics) draw(body frame.Area) {
	tiles := levelTiles(s.levels[s.at], s.Display.Theme)
	perRow := len(tiles)
	if body.Size().X < wideStatistics {
		perRow /= 2
	}
	for row := range slices.Chunk(tiles, perRow) {
		drawTiles(body, s.Display.Theme, row)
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

// levelTiles has a level's figures, in the order of the table's columns.
func levelTiles(level scores.Statistics, theme *ui.Theme) []tile {
	best := tile{figure: unknown, caption: "best time"}
	if level.Shortest.Time() > 0 {
		best.figure = text.Time(level.Shortest.Time())
		best.style = theme.MedalStyle(1)
	}
	speed := cmp.Or(text.Speed(level.Speediest.Speed()), unknown)
	efficiency := unknown
	if level.Efficiency() > 0 {
		efficiency = fmt.Sprint(level.Efficiency(), "%")
	}
	return []tile{
		{figure: strconv.Itoa(level.Games), caption: "games"},
		{figure: fmt.Sprint(level.WinRate(), "%"), caption: "won"},
		streakTile(theme, level.Streak, fmt.Sprint(level.Streak, "/", level.BestStreak), "streak/best"),
		best,
		{figure: speed, caption: "best " + level.Leaderboard.SpeedUnit()},
		{figure: efficiency, caption: "efficiency"},
	}
}

func (s *statistics) drawTimeTrend(area frame.Area) {
	level := s.levels[s.at]
	plot := ui.Plot[time.Duration]{Best: level.Shortest.Time(), Spell: text.Time}
	for _, win := range level.Trend {
		plot.Values = append(plot.Values, win.Time())
	}
	drawTrend(area, s.Display.Theme, level.Leaderboard.Name()+": time", plot)
}

func (s *statistics) drawSpeedTrend(area frame.Area) {
	level := s.levels[s.at]
	plot := ui.Plot[float64]{Best: level.Speediest.Speed(), Spell: text.Speed}
	for _, win := range level.Trend {
		if win.Speed() > 0 {
			plot.Values = append(plot.Values, win.Speed())
		}
	}
	drawTrend(area, s.Display.Theme, level.Leaderboard.Name()+": "+level.Leaderboard.SpeedUnit(), plot)
}

func drawTrend[T time.Duration | float64](area frame.Area, theme *ui.Theme, title string, plot ui.Plot[T]) {
	var total T
	for _, value := range plot.Values {
		total += value
	}
	legend := "No ranked win to chart yet."
	if count := len(plot.Values); count > 0 {
		legend = fmt.Sprintf("mean of %d: %s", count, plot.Spell(total/T(count)))
	}
	drawChart(area, theme, title, plot, ui.Text{Words: legend, Style: theme.Dim})
}

// drawLevels draws a heading, and the page of levels that has the chosen one.
func (s *statistics) drawLevels(area frame.Area) {
	const nameWidth = 26
	theme := s.Display.Theme
	width := area.Size().X
	wide := width >= wideStatistics
	won := ui.Column{Heading: "won", Width: 5}
	if !wide {
		won.Width = len("100%") // It follows the name, which seldom fills its column.
	}
	table := ui.Table{Title: ui.Text{Words: "level", Style: ui.Bold}, Indent: margin, NameWidth: nameWidth}
	table.Columns = []ui.Column{
		ui.Column{Heading: "games", Width: 6}.If(wide),
		won,
		ui.Column{Heading: "streak", Width: 8}.If(wide),
		{Heading: "best", Width: 9},
		ui.Column{Heading: s.levels[s.at].Leaderboard.SpeedUnit(), Width: 7}.If(wide),
		ui.Column{Heading: "efficiency", Width: 12}.If(wide),
	}
	table = table.Spread(width - margin)

	table.DrawHeading(area, theme)
	drawPaged(area.Below(1), theme, len(s.levels), s.at, func(row frame.Area, i int) {
		figures := lists.Map(levelTiles(s.levels[i], theme), func(t tile) ui.Text { return ui.Text{Words: t.figure} })
		table.DrawRow(row, s.levels[i].Leaderboard.Name(), figures, beginItem(row, theme, i, s.at))
	})
}
