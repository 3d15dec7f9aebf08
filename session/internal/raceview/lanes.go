package raceview

import (
	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// LeastLaneWidth has room for a short name, and no bar.
	LeastLaneWidth = headWidth + leastLaneName + figureWidth
	// LeastBarredLaneWidth has room for a bar too.
	LeastBarredLaneWidth = LeastLaneWidth + 2*leastLaneBar
	// MostLaneName keeps one long name from costing a crowd its columns.
	MostLaneName = 18

	leastLaneName, leastLaneBar = 9, 4
)

// Lanes gives each racer a row that can be read from the back of a hall.
type Lanes struct {
	round     *Round
	nameWidth int
}

// Lanes returns the round's lanes, for rows of a width.
func (r *Round) Lanes(width int) Lanes {
	free := width - headWidth - figureWidth
	return Lanes{round: r, nameWidth: min(r.widestName(), MostLaneName, max(leastLaneName+r.TagWidth(), free/2))}
}

// TagWidth returns what a lane needs beyond its least width, so that a program's tag leaves its name legible.
func (r *Round) TagWidth() int {
	for index := range r.Count() {
		if r.racer(index).Role == room.Program {
			return len(words.Tag(room.Program))
		}
	}
	return 0
}

// Draw draws the lane of the racer at an index.
func (l Lanes) Draw(row frame.Area, index int) {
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
