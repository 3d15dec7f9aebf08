package raceview

import (
	"image"
	"slices"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// LeastLaneWidth has room for a short name, and no bar.
	LeastLaneWidth = headWidth + leastLaneName + figureWidth
	// MostLaneName keeps one long name from costing a crowd its columns.
	MostLaneName = 18

	leastLaneName, leastLaneBar, laneGap = 9, 4, 3
)

// Lanes gives each racer a row that can be read from the back of a hall.
type Lanes struct {
	round     *Round
	grid      ui.Grid
	nameWidth int
}

// Lanes lays the round out for a size, in as few columns as hold it with ease.
// Each has room for a bar if that is all that will be seen of a racer.
func (r *Round) Lanes(size image.Point, needsBars bool) Lanes {
	size.Y = max(1, size.Y)
	leastName := leastLaneName
	if slices.ContainsFunc(r.view.Round.Racers, func(racer room.Racer) bool { return racer.Role == room.Program }) {
		leastName += len(words.Tag(room.Program))
	}
	leastWidth := headWidth + leastName + figureWidth
	if needsBars {
		leastWidth += 2 * leastLaneBar
	}

	g := ui.FitGrid(size, r.Count(), leastWidth, laneGap)
	withBlankRows := ui.DivideUp(2*r.Count(), size.Y+1)
	if withBlankRows > g.Columns && withBlankRows <= ui.ColumnsIn(size.X, leastWidth, laneGap)/2 {
		g = ui.NewGrid(size, r.Count(), withBlankRows, laneGap)
	}
	g.Spacing = ui.Clamp((size.Y+1)/g.Rows-1, 0, 1)
	free := g.Width - headWidth - figureWidth
	return Lanes{round: r, grid: g, nameWidth: min(r.widestName(), MostLaneName, max(leastName, free/2))}
}

// Pages returns how many pages hold everyone.
func (l Lanes) Pages() int { return l.grid.Pages(l.round.Count()) }

// DrawPage draws one of them. They count from 0.
func (l Lanes) DrawPage(area frame.Area, page int) {
	for i, index := range l.grid.OnPage(page, l.round.Count()) {
		l.draw(l.grid.Slot(area, i), index)
	}
}

func (l Lanes) draw(row frame.Area, index int) {
	racer := l.round.racer(index)
	e := l.round.entry(index)
	e.mark = l.markOf(index)
	e.nameStyle = e.mark.Style
	switch racer.Outcome {
	case room.Lost, room.GaveUp, room.Left: // all of these are level
		e.rank = 0
	default:
		e.rankStyle = e.theme.RankStyle(e.rank)
	}

	line := row.Line(0)
	free := line.Left() - headWidth - figureWidth
	if barWidth := free - l.nameWidth - 1; barWidth < leastLaneBar {
		e.draw(&line, free)
	} else {
		e.draw(&line, l.nameWidth)
		line.X++
		l.drawBar(&line, index, barWidth)
	}
	line.Right(words.Standing(racer), figureWidth, e.mark.Style)
}

// drawBar is heavier than the theme's meter, which is lost from the back of a room.
func (l Lanes) drawBar(line *frame.Line, index, width int) {
	theme := l.round.theme()
	done := l.barPercent(l.round.racer(index)) * width / 100
	line.Repeat(theme.Glyphs.Either('▆', '#'), done, theme.LineOf(l.round.marker(index)))
	line.Repeat(theme.Glyphs.Dot, width-done, theme.Rule)
}

// barPercent is a racer's progress. After the round that would be the same for every
// finisher, so it is then their speed as a share of the fastest.
func (l Lanes) barPercent(racer *room.Racer) int {
	switch {
	case l.round.view.Phase != room.Results:
		return ui.Clamp(racer.Status.Progress, 0, 100)
	case racer.Outcome != room.Finished:
		return 0
	}
	return int(100 * l.round.racer(0).Time / max(1, racer.Time))
}

// markOf returns the sign after a racer's rank, in the style of their whole lane.
func (l Lanes) markOf(index int) frame.Cell {
	theme := l.round.theme()
	round := &l.round.view.Round
	switch racer := round.Racers[index]; {
	case racer.Out:
		return frame.Cell{Glyph: outMark, Style: theme.Dim}
	case round.InDanger(index):
		return frame.Cell{Glyph: dangerMark, Style: theme.Bad}
	case racer.Outcome == room.Finished:
		return frame.Cell{Glyph: ' ', Style: theme.Good}
	case racer.Outcome == room.OnCourse:
		return frame.Cell{Glyph: ' ', Style: ui.Bold}
	}
	return frame.Cell{Glyph: ' ', Style: theme.Dim}
}
