package play

import (
	"iter"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	// leastTrack is the shortest track that is worth drawing.
	leastTrack = 12
	// neighbourChrome is what a racer's part of the line needs besides their name.
	neighbourChrome = len("ahead of A   ")
	// arrowChrome is the same where an arrow stands for the words.
	arrowChrome = len("^ A   ")
	// leastNeighbourName is the room for a name that matters more than those words.
	leastNeighbourName = 12
)

// placesInSight yields the places of those who are drawn on a racer's board and track, the leader last.
// In a large round they are the leader and the racer's neighbours.
func placesInSight(round *room.Round, place int) iter.Seq[int] {
	return func(yield func(int) bool) {
		first := 1
		last := len(round.Racers) - 1
		if round.IsLarge() {
			first = max(first, place-1)
			last = min(last, place+1)
		}
		for i := last; i >= first; i-- {
			if !yield(i) {
				return
			}
		}
		yield(0)
	}
}

// drawStandingsLine says who is just ahead of a place and just behind. If there is
// room, a track beside that shows how far they have come.
func (s *seating) drawStandingsLine(row frame.Area, place int) {
	width := row.Size().X - 1
	line := row.Line(0)

	// The words keep one width, so that the track does not jump when the order changes.
	var wordsWidth int
	if s.view.Round.IsLarge() {
		wordsWidth = s.drawLargeRoundWords(&line, place, width)
	} else {
		wordsWidth = s.drawSmallRoundWords(&line, place, width)
	}
	// A track's moving markers would take a step in ASCII past its 60 bytes.
	if width-wordsWidth >= leastTrack && s.display.Theme.Glyphs.Unicode {
		s.drawTrack(row.Part(wordsWidth, 0, width-wordsWidth, 1), place)
	}
}

// drawSmallRoundWords returns the most that its words can take of the width.
func (s *seating) drawSmallRoundWords(line *frame.Line, place, width int) int {
	count := len(s.view.Round.Racers)
	ownWidth := len("16th ") + s.marksWidth()
	neighbours := min(2, count-1)
	each := (width - ownWidth) / max(1, neighbours)
	wholeName := max(s.widestLabel()-ui.ChipWidth, len(you))
	usesArrows := each-neighbourChrome < min(wholeName, leastNeighbourName)
	chrome := neighbourChrome
	if usesArrows {
		chrome = arrowChrome
	}
	nameRoom := min(wholeName, each-chrome)

	theme := s.display.Theme
	put := func(other int, relation string, arrow frame.Glyph) {
		if usesArrows {
			line.Repeat(arrow, 1, theme.Dim)
			relation = ""
		}
		s.drawNeighbour(line, other, relation, nameRoom)
	}
	line.Put(words.Ordinal(s.view.Round.RankAt(place)), theme.Accent)
	s.drawStakesMark(line, place)
	line.X = ownWidth
	if place > 0 {
		put(place-1, s.relation(place, place-1), theme.Glyphs.Up)
	}
	if place+1 < count {
		put(place+1, s.relation(place, place+1), theme.Glyphs.Down)
	}
	return ownWidth + neighbours*(chrome+nameRoom)
}

// drawLargeRoundWords names the leader, and then as many neighbours as fit.
// It returns the most that its words can take of the width.
func (s *seating) drawLargeRoundWords(line *frame.Line, place, width int) int {
	const (
		ownWidth = len("200th of 200!  ")
		nameRoom = 9
		each     = neighbourChrome + nameRoom
	)
	s.drawPlaceOfAll(line, place)
	s.drawStakesMark(line, place)
	line.X = ownWidth

	put := func(other int, relation string) {
		if line.X+len(relation)+1+ui.ChipWidth+nameRoom < width {
			s.drawNeighbour(line, other, relation, nameRoom)
		}
	}
	if place > 0 {
		put(0, "leader")
	}
	if place > 1 {
		put(place-1, s.relation(place, place-1))
	}
	if place+1 < len(s.view.Round.Racers) {
		put(place+1, s.relation(place, place+1))
	}
	return ownWidth + 3*each
}

// relation says how the racer at a place stands to another.
func (s *seating) relation(place, other int) string {
	switch round := &s.view.Round; {
	case round.RankAt(place) == round.RankAt(other):
		return "ties"
	case other < place:
		return "behind"
	}
	return "ahead of"
}

func (s *seating) drawNeighbour(line *frame.Line, place int, relation string, nameRoom int) {
	racer := &s.view.Round.Racers[place]
	line.Put(relation, s.display.Theme.Dim)
	line.X++
	s.drawLabel(line, racer, ui.ChipWidth+min(nameRoom, max(len(you), ui.NameWidth(racer.Member))))
	s.drawStakesMark(line, place)
	line.X++
}

// drawTrack puts the letters of those in sight of a place on a line from the start to the finish.
func (s *seating) drawTrack(track frame.Area, place int) {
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
	round := &s.view.Round
	for i := range placesInSight(round, place) {
		put(&round.Racers[i])
	}
	put(&round.Racers[place])
}
