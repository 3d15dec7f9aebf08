package raceview

import (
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

// Strip is the standings on one row, for a board that leaves no room for more.
type Strip struct{ round *Round }

// Strip returns the round's strip.
func (r *Round) Strip() Strip { return Strip{round: r} }

// Draw says who is just ahead of a racer and just behind. If there is
// room, a track beside that shows how far they have come.
func (s Strip) Draw(row frame.Area, index int) {
	width := row.Size().X - 1
	line := row.Line(0)

	// The words keep one width, so that the track does not jump when the order changes.
	var wordsWidth int
	if s.round.view.Round.IsLarge() {
		wordsWidth = s.drawLargeRoundWords(&line, index, width)
	} else {
		wordsWidth = s.drawSmallRoundWords(&line, index, width)
	}
	// A track's moving markers would take a step in ASCII past its 60 bytes.
	if width-wordsWidth >= leastTrack && s.round.theme().Glyphs.Unicode {
		s.drawTrack(row.Part(wordsWidth, 0, width-wordsWidth, 1), index)
	}
}

// drawSmallRoundWords returns the most that its words can take of the width.
func (s Strip) drawSmallRoundWords(line *frame.Line, index, width int) int {
	count := s.round.Count()
	ownWidth := len("16th ") + s.round.marksWidth()
	neighbours := min(2, count-1)
	each := (width - ownWidth) / max(1, neighbours)
	wholeName := max(s.round.nameRoom(), len(words.You))
	usesArrows := each-neighbourChrome-s.haulWidth() < min(wholeName, leastNeighbourName)
	chrome := neighbourChrome
	if usesArrows {
		chrome = arrowChrome
	}
	chrome += s.haulWidth()
	nameRoom := min(wholeName, each-chrome)

	theme := s.round.theme()
	put := func(other int, relation string, arrow frame.Glyph) {
		if usesArrows {
			line.Repeat(arrow, 1, theme.Dim)
			relation = ""
		}
		s.drawNeighbour(line, other, relation, nameRoom)
	}
	line.Put(words.Ordinal(s.round.view.Round.RankAt(index)), theme.Accent)
	drawMark(line, s.round.stakesMark(index))
	line.X = ownWidth
	if index > 0 {
		put(index-1, s.relation(index, index-1), theme.Glyphs.Up)
	}
	if index+1 < count {
		put(index+1, s.relation(index, index+1), theme.Glyphs.Down)
	}
	return ownWidth + neighbours*(chrome+nameRoom)
}

// drawLargeRoundWords names the leader, and then as many neighbours as fit.
// It returns the most that its words can take of the width.
func (s Strip) drawLargeRoundWords(line *frame.Line, index, width int) int {
	const (
		ownWidth = len("200th of 200!  ")
		nameRoom = 9
	)
	each := neighbourChrome + nameRoom + s.haulWidth()
	s.round.drawRankOfAll(line, index)
	drawMark(line, s.round.stakesMark(index))
	line.X = ownWidth

	put := func(other int, relation string) {
		if line.X+len(relation)+1+ui.ChipWidth+nameRoom+s.haulWidth() < width {
			s.drawNeighbour(line, other, relation, nameRoom)
		}
	}
	if index > 0 {
		put(0, "leader")
	}
	if index > 1 {
		put(index-1, s.relation(index, index-1))
	}
	if index+1 < s.round.Count() {
		put(index+1, s.relation(index, index+1))
	}
	return ownWidth + 3*each
}

// relation says how the racer at an index stands to another.
func (s Strip) relation(index, other int) string {
	switch round := &s.round.view.Round; {
	case round.RankAt(index) == round.RankAt(other):
		return "ties"
	case other < index:
		return "behind"
	}
	return "ahead of"
}

func (s Strip) drawNeighbour(line *frame.Line, index int, relation string, nameRoom int) {
	e := s.round.entry(index)
	e.saysYou = true
	line.Put(relation, s.round.theme().Dim)
	line.X++
	e.drawLabel(line, min(nameRoom, max(len(words.You), ui.NameWidth(e.member))))
	drawMark(line, s.round.stakesMark(index))
	if haul := s.round.racer(index).Status.Haul; haul.Of > 0 {
		line.Put(words.Haul(haul)+" ", ui.Bold)
	}
	line.X++
}

// haulWidth returns the columns that follow a name, on a board with things to gather.
func (s Strip) haulWidth() int {
	if s.round.racer(0).Status.Haul.Of == 0 {
		return 0
	}
	return len("3/5 ")
}

// drawTrack puts the letters of those in sight of a racer on a line from the start to the finish.
func (s Strip) drawTrack(track frame.Area, index int) {
	theme := s.round.theme()
	last := track.Size().X - 1
	line := track.Line(0)
	line.Repeat(theme.Glyphs.Thin, last, theme.Rule)
	line.Repeat(theme.Glyphs.ThickUpright, 1, theme.Good)

	var inSight [room.SmallRoom + 1]int
	for _, shown := range append(s.round.appendNeighbours(inSight[:0], index), index) {
		marker := s.round.marker(shown)
		chip := theme.Chip(marker)
		if marker.IsViewer() {
			chip.Glyph = theme.Glyphs.Badge
		}
		track.Set(s.round.racer(shown).Status.Progress*last/100, 0, chip)
	}
}
