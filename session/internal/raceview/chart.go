package raceview

import (
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

const (
	// LeastChartRows hold the heading and the strip of leaders.
	LeastChartRows = 2
	// LeastPlottedRows hold the axis and a plot too.
	LeastPlottedRows = LeastChartRows + 1 + leastPlotRows
	// MostChartRows are as many as a chart gains from.
	MostChartRows = 20

	// leastPlotRows is the lowest plot in which lines can be told apart.
	leastPlotRows = 4
	// rowsPerLine keeps a plot from having more lines than it has room for.
	rowsPerLine = 3
)

// Chart shows who led a round when.
type Chart struct {
	round  *Round
	leads  *round.Chart
	chosen int
}

// Chart returns the chart of a round that has ended, in which the racer at an index stands out.
func (r *Round) Chart(leads *round.Chart, chosen int) Chart {
	return Chart{round: r, leads: leads, chosen: chosen}
}

// momentAt returns the moment of a chart that a column stands for.
func momentAt(column, width int) int { return column * (round.ChartMoments - 1) / max(1, width-1) }

// Draw draws who led when. If there is room, the progress of the first few racers is plotted above that.
func (c Chart) Draw(area frame.Area) {
	theme := c.round.theme()
	if area.Size().Y < LeastChartRows {
		return
	}
	area = theme.DrawHeading(area, "Who led when")
	size := area.Size()

	plotRows := size.Y - 2
	if plotRows < leastPlotRows {
		plotRows = 0
	} else {
		c.drawPlot(area.Rows(0, plotRows))
	}
	c.drawLeaders(area.Rows(plotRows, 1))

	axis := area.Line(plotRows + 1)
	axis.Put("0s", theme.Dim)
	length := text.Time(c.leads.Length)
	axis.Right(length, axis.Left(), theme.Dim)
	changes := leadChanges(c.leads)
	centred := (size.X - len(changes)) / 2
	clearOfLength := size.X - len(length) - 2 - len(changes)
	area.Write(min(centred, clearOfLength), plotRows+1, changes, theme.Dim)
}

func leadChanges(chart *round.Chart) string {
	leaders := slices.DeleteFunc(slices.Clone(chart.Leaders[:]), func(i int) bool { return i == round.NoLeader })
	switch changes := len(slices.Compact(leaders)) - 1; changes {
	case -1:
		return "nobody led"
	case 0:
		return "one leader"
	default:
		return ui.Count(changes, "lead change")
	}
}

// drawLeaders draws a strip in the colour of each leader in turn, with their letter where they took the lead.
func (c Chart) drawLeaders(row frame.Area) {
	theme := c.round.theme()
	width := row.Size().X
	strip := theme.Glyphs.Either('■', '=')
	previous := round.NoLeader
	for x := range width {
		leader := c.leads.Leaders[momentAt(x, width)]
		switch leader {
		case round.NoLeader:
			row.Set(x, 0, frame.Cell{Glyph: theme.Glyphs.Dot, Style: theme.Rule})
		case previous:
			row.Set(x, 0, frame.Cell{Glyph: strip, Style: theme.LineOf(c.round.marker(leader))})
		default:
			row.Set(x, 0, theme.Chip(c.round.marker(leader)))
		}
		previous = leader
	}
}

// drawPlot has the start at the bottom and the finish at the top. The chosen racer is drawn over the others.
func (c Chart) drawPlot(area frame.Area) {
	theme := c.round.theme()
	size := area.Size()
	finish := area.Line(0)
	finish.Put("finish ", theme.Dim)
	finish.Repeat(theme.Glyphs.Dot, finish.Left(), theme.Rule)

	var indexes []int
	for index := min(len(c.leads.Progress), max(3, size.Y/rowsPerLine)) - 1; index >= 0; index-- {
		if index != c.chosen {
			indexes = append(indexes, index)
		}
	}
	if own := c.round.view.OwnIndex(); own >= 0 && own != c.chosen && !slices.Contains(indexes, own) {
		indexes = append(indexes, own)
	}
	indexes = append(indexes, c.chosen)
	for _, index := range indexes {
		c.drawProgressLine(area, index)
	}

	// Each letter has a column of its own, so that none hides another where lines meet.
	for i, index := range indexes {
		x := size.X - 1 - 2*(len(indexes)-1-i)
		area.Set(x, c.plotRow(area, index, x), theme.Chip(c.round.marker(index)))
	}
}

func (c Chart) plotRow(area frame.Area, index, column int) int {
	size := area.Size()
	progress := int(c.leads.Progress[index][momentAt(column, size.X)])
	return size.Y - 1 - (progress*(size.Y-1)+50)/100
}

func (c Chart) drawProgressLine(area frame.Area, index int) {
	theme := c.round.theme()
	style := theme.LineOf(c.round.marker(index))
	from := c.plotRow(area, index, 0)
	for x := range area.Size().X {
		to := c.plotRow(area, index, x)
		theme.DrawLineColumn(area, x, from, to, style)
		from = to
	}
}
