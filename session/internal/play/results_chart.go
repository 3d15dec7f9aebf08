package play

import (
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room/round"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
)

const (
	// leadRows is what a chart needs at the least: its heading, and the strip of leaders.
	leadRows = 2
	// leastPlotRows is the lowest plot in which lines can be told apart.
	leastPlotRows = 4
	// rowsPerLine keeps a plot from having more lines than it has room for.
	rowsPerLine = 3
)

// momentAt returns the moment of a chart that a column stands for.
func momentAt(column, width int) int { return column * (round.ChartMoments - 1) / max(1, width-1) }

// drawChart draws who led when. If there is room, the progress of the first few racers is plotted above that.
func (r *results) drawChart(area frame.Area) {
	theme := r.seating.display.Theme
	if area.Size().Y < leadRows {
		return
	}
	area = theme.DrawHeading(area, "Who led when")
	size := area.Size()

	plotRows := size.Y - 2
	if plotRows < leastPlotRows {
		plotRows = 0
	} else {
		r.drawPlot(area.Rows(0, plotRows))
	}
	r.drawLeaders(area.Rows(plotRows, 1))

	axis := area.Line(plotRows + 1)
	axis.Put("0s", theme.Dim)
	length := text.Time(r.chart.Length)
	axis.Right(length, axis.Left(), theme.Dim)
	changes := leadChanges(r.chart)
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

func (r *results) markerAt(place int) ui.Marker {
	return r.seating.markerOf(r.seating.view.Round.Racers[place].Member)
}

// drawLeaders draws a strip in the colour of each leader in turn, with their letter where they took the lead.
func (r *results) drawLeaders(row frame.Area) {
	theme := r.seating.display.Theme
	width := row.Size().X
	previous := round.NoLeader
	for x := range width {
		leader := r.chart.Leaders[momentAt(x, width)]
		switch leader {
		case round.NoLeader:
			row.Set(x, 0, frame.Cell{Glyph: theme.Glyphs.Dot, Style: theme.Rule})
		case previous:
			row.Set(x, 0, frame.Cell{Glyph: inksOf(theme).strip, Style: theme.LineOf(r.markerAt(leader))})
		default:
			row.Set(x, 0, theme.Chip(r.markerAt(leader)))
		}
		previous = leader
	}
}

// drawPlot has the start at the bottom and the finish at the top. The chosen racer is drawn over the others.
func (r *results) drawPlot(area frame.Area) {
	theme := r.seating.display.Theme
	size := area.Size()
	finish := area.Line(0)
	finish.Put("finish ", theme.Dim)
	finish.Repeat(theme.Glyphs.Dot, finish.Left(), theme.Rule)

	var places []int
	for place := min(len(r.chart.Progress), max(3, size.Y/rowsPerLine)) - 1; place >= 0; place-- {
		if place != r.chosen {
			places = append(places, place)
		}
	}
	if own := r.seating.view.OwnPlace(); own >= 0 && own != r.chosen && !slices.Contains(places, own) {
		places = append(places, own)
	}
	places = append(places, r.chosen)
	for _, place := range places {
		r.drawProgressLine(area, place)
	}

	// Each letter has a column of its own, so that none hides another where lines meet.
	for i, place := range places {
		x := size.X - 1 - 2*(len(places)-1-i)
		area.Set(x, r.plotRow(area, place, x), theme.Chip(r.markerAt(place)))
	}
}

func (r *results) plotRow(area frame.Area, place, column int) int {
	size := area.Size()
	progress := int(r.chart.Progress[place][momentAt(column, size.X)])
	return size.Y - 1 - (progress*(size.Y-1)+50)/100
}

func (r *results) drawProgressLine(area frame.Area, place int) {
	theme := r.seating.display.Theme
	style := theme.LineOf(r.markerAt(place))
	from := r.plotRow(area, place, 0)
	for x := range area.Size().X {
		to := r.plotRow(area, place, x)
		theme.DrawLineColumn(area, x, from, to, style)
		from = to
	}
}
