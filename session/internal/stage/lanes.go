package stage

import (
	"image"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// The widths of a lane's parts.
const (
	placeWidth    = 3
	markWidth     = 1
	standingWidth = 9
	laneChrome    = placeWidth + markWidth + ui.ChipWidth + standingWidth

	leastLaneWidth = laneChrome + 9
	leastBarWidth  = 4
)

// laneGrid lays the round's racers out under a heading. Where a lane is all that is seen
// of a racer, it has room for a bar.
func (s *Screen) laneGrid(size image.Point) grid {
	width := leastLaneWidth
	if s.view.Phase == room.Racing && s.board.scene.Play == nil {
		width += 2 * leastBarWidth
	}
	return newGrid(image.Pt(size.X, size.Y-1), len(s.view.Round.Racers), width)
}

// drawLanes gives each racer of the round a row, which is called their lane. turns is how often the page has turned.
func (s *Screen) drawLanes(area frame.Area, heading string, turns int) {
	racers := s.view.Round.Racers
	g := s.laneGrid(area.Size())
	page := s.pageOf(turns, g.pages)
	list := s.theme().DrawHeading(area, withPage(heading, page, g.pages))

	nameWidth := 0
	for _, racer := range racers {
		nameWidth = max(nameWidth, ui.NameWidth(racer.Member))
	}
	free := g.width - laneChrome
	nameWidth = min(nameWidth, mostNameWidth, max(leastLaneWidth-laneChrome, free/2))

	from, to := g.onPage(page, len(racers))
	for i := from; i < to; i++ {
		s.drawLane(g.slot(list, i-from), i, nameWidth)
	}
}

func (s *Screen) drawLane(row frame.Area, index, nameWidth int) {
	theme := s.theme()
	racer := &s.view.Round.Racers[index]
	mark := s.markOf(index)

	line := row.Line(0)
	switch place := s.view.Round.RankAt(index); racer.Outcome {
	case room.Lost, room.GaveUp, room.Left: // all of these are level
		line.Right("-", placeWidth, theme.Dim)
	default:
		line.Right(strconv.Itoa(place), placeWidth, theme.RankStyle(place))
	}
	line.Repeat(mark.Glyph, markWidth, mark.Style)
	theme.DrawChip(&line, markerOf(racer.Member))

	barWidth := line.Left() - nameWidth - 1 - standingWidth
	if barWidth < leastBarWidth {
		ui.DrawName(&line, racer.Member, line.Left()-standingWidth, mark.Style)
	} else {
		ui.DrawName(&line, racer.Member, nameWidth, mark.Style)
		line.X++
		s.drawBar(&line, racer, barWidth)
	}
	line.Right(words.Standing(racer), standingWidth, mark.Style)
}

// drawBar is heavier than the theme's meter, which is lost from the back of a room.
func (s *Screen) drawBar(line *frame.Line, racer *room.Racer, width int) {
	theme := s.theme()
	solid := frame.Glyph('#')
	if theme.Glyphs.Unicode {
		solid = '▆'
	}
	done := s.barPercent(racer) * width / 100
	line.Repeat(solid, done, theme.LineOf(markerOf(racer.Member)))
	line.Repeat(theme.Glyphs.Dot, width-done, theme.Rule)
}

// barPercent is a racer's progress. After the round that would be the same for every
// finisher, so it is then their speed as a share of the fastest.
func (s *Screen) barPercent(racer *room.Racer) int {
	switch {
	case s.view.Phase != room.Results:
		return ui.Clamp(racer.Status.Progress, 0, 100)
	case racer.Outcome != room.Finished:
		return 0
	}
	return int(100 * s.view.Round.Racers[0].Time / max(1, racer.Time))
}

// markOf returns the sign after a racer's place, in the style of their whole lane.
func (s *Screen) markOf(index int) frame.Cell {
	theme := s.theme()
	round := &s.view.Round
	switch racer := round.Racers[index]; {
	case racer.Out:
		return frame.Cell{Glyph: 'x', Style: theme.Dim}
	case round.InDanger(index):
		return frame.Cell{Glyph: '!', Style: theme.Bad}
	case racer.Outcome == room.Finished:
		return frame.Cell{Glyph: ' ', Style: theme.Good}
	case racer.Outcome == room.OnCourse:
		return frame.Cell{Glyph: ' ', Style: ui.Bold}
	}
	return frame.Cell{Glyph: ' ', Style: theme.Dim}
}
