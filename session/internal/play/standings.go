package play

import (
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	placeWidth    = 4
	standingWidth = 9
	chipWidth     = 2 // a racer's letter and a space
	// standingsChrome is what a row of the standings needs besides its label, with the shortest bar.
	standingsChrome = 20
	// you is the viewer's label, which leaves the only '@' of a running round on the board.
	you = "you"
)

// drawLabel draws a racer's letter and name in exactly width columns.
func (s *seating) drawLabel(line *frame.Line, racer *room.Racer, width int) {
	if racer.ID == s.view.Me {
		line.Repeat(s.display.Theme.Glyphs.Diamond, 1, s.display.Theme.You)
		line.X++
		line.Fit(you, width-chipWidth, s.display.Theme.Accent)
		return
	}
	s.drawChip(line, racer.Member)
	drawName(line, racer.Member, width-chipWidth)
}

// widestBotLabel is what the longest label of a bot or a ghost needs to be whole.
func (s *seating) widestBotLabel() int {
	width := 0
	for i := range s.view.Round.Racers {
		if racer := &s.view.Round.Racers[i]; racer.Role != room.Person {
			width = max(width, chipWidth+nameWidth(racer.Member))
		}
	}
	return width
}

// widestLabel is what the longest label needs to be whole.
func (s *seating) widestLabel() int {
	width := 0
	for _, racer := range s.view.Round.Racers {
		width = max(width, chipWidth+nameWidth(racer.Member))
	}
	return width
}

// drawStandings gives each racer a row with a bar. If not all fit, those around the viewer do.
func (s *seating) drawStandings(area frame.Area) {
	racers := s.view.Round.Racers
	size := area.Size()
	labelWidth := min(max(s.widestLabel(), 8), size.X-standingsChrome)
	barWidth := size.X - placeWidth - labelWidth - standingWidth - 2
	first := ui.FirstShown(len(racers), s.ownPlace(), size.Y)

	for i := first; i < min(len(racers), first+size.Y); i++ {
		racer := &racers[i]
		line := area.Line(i - first)
		line.Right(strconv.Itoa(i+1), placeWidth, s.display.Theme.Dim)
		line.X++
		s.drawLabel(&line, racer, labelWidth)
		line.X++
		s.display.Theme.DrawMeter(&line, racer.Status.Progress*barWidth/100, barWidth, s.markerOf(racer.Member))
		line.Right(words.Standing(racer), standingWidth, frame.Normal)
	}
}

// leastTrack is the shortest track that is worth drawing.
const leastTrack = 12

// drawStandingsLine says who is just ahead of a racer and just behind. If there is
// room, a track beside that shows how far everyone has come.
func (s *seating) drawStandingsLine(row frame.Area, of *room.Racer) {
	racers := s.view.Round.Racers
	place := slices.IndexFunc(racers, func(racer room.Racer) bool { return racer.ID == of.ID })
	theme := s.display.Theme
	width := row.Size().X - 1

	// The words keep one width, so that the track does not jump when the order changes.
	const placeWidth, neighbourChrome = len("16th "), len("ahead of A   ")
	neighbours := min(2, len(racers)-1)
	nameRoom := min(max(s.widestLabel()-chipWidth, len(you)), (width-placeWidth)/max(1, neighbours)-neighbourChrome)

	line := row.Line(0)
	line.Put(words.Ordinal(place+1), theme.Accent)
	line.X = placeWidth
	if place > 0 {
		s.drawNeighbour(&line, &racers[place-1], "behind", nameRoom)
	}
	if place+1 < len(racers) {
		s.drawNeighbour(&line, &racers[place+1], "ahead of", nameRoom)
	}

	wordsWidth := placeWidth + neighbours*(neighbourChrome+nameRoom)
	if width-wordsWidth >= leastTrack {
		s.drawTrack(row.Part(wordsWidth, 0, width-wordsWidth, 1), of)
	}
}

func (s *seating) drawNeighbour(line *frame.Line, racer *room.Racer, relation string, nameRoom int) {
	line.Put(relation, s.display.Theme.Dim)
	line.X++
	s.drawLabel(line, racer, chipWidth+min(nameRoom, max(len(you), nameWidth(racer.Member))))
	line.X += 2
}

// drawTrack puts each racer's letter on a line from the start to the finish, and one of them on top.
func (s *seating) drawTrack(track frame.Area, onTop *room.Racer) {
	theme := s.display.Theme
	last := track.Size().X - 1
	line := track.Line(0)
	line.Repeat(theme.Glyphs.Thin, last, theme.Rule)
	line.Repeat(theme.Glyphs.ThickUpright, 1, theme.Good)

	put := func(racer *room.Racer) {
		chip := theme.Chip(s.markerOf(racer.Member))
		if racer.ID == s.view.Me {
			chip.Glyph = theme.Glyphs.Diamond
		}
		track.Set(racer.Status.Progress*last/100, 0, chip)
	}
	racers := s.view.Round.Racers
	for i := range slices.Backward(racers) {
		put(&racers[i])
	}
	put(onTop)
}
