package play

import (
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	placeWidth    = 4
	standingWidth = 9
	// standingsChrome is what a row of the standings needs besides its label, with the shortest bar.
	standingsChrome = 20
	// largeRoundLabel is the width of every label in a large round, whose names are too many to measure.
	largeRoundLabel = 16
	// you is the viewer's label, which leaves the only '@' of a running round on the board.
	you = "you"
)

// The standings of a large round take between these many rows, with their caption.
const (
	leastLargeRows = 6
	mostLargeRows  = 10
)

// numerals are spelt once, because standings are drawn in every frame.
var numerals = func() (spelt [room.MaxRacers + 1]string) {
	for n := range spelt {
		spelt[n] = strconv.Itoa(n)
	}
	return spelt
}()

// drawLabel draws a racer's letter and name in exactly width columns.
func (s *seating) drawLabel(line *frame.Line, racer *room.Racer, width int) {
	if racer.ID == s.view.Me {
		line.Repeat(s.display.Theme.Glyphs.Diamond, 1, s.display.Theme.You)
		line.X++
		line.Fit(you, width-ui.ChipWidth, s.display.Theme.Accent)
		return
	}
	s.drawChip(line, racer.Member)
	ui.DrawName(line, racer.Member, width-ui.ChipWidth, frame.Normal)
}

// widestBotLabel is what the longest label of a bot or a ghost needs to be whole.
// In a large round their names may be cut, though never their tags.
func (s *seating) widestBotLabel() int {
	if s.view.Round.IsLarge() {
		return 0
	}
	width := 0
	for i := range s.view.Round.Racers {
		if racer := &s.view.Round.Racers[i]; racer.Role != room.Person {
			width = max(width, ui.ChipWidth+ui.NameWidth(racer.Member))
		}
	}
	return width
}

// widestLabel is what the longest label needs to be whole.
func (s *seating) widestLabel() int {
	if s.view.Round.IsLarge() {
		return largeRoundLabel
	}
	width := 0
	for _, racer := range s.view.Round.Racers {
		width = max(width, ui.ChipWidth+ui.NameWidth(racer.Member))
	}
	return width
}

// standingsHaveCaption reports whether a last row gives the viewer's place and explains the marks.
func (s *seating) standingsHaveCaption() bool {
	return s.view.Round.IsLarge() || s.inKnockoutRound()
}

// wholeStandingsRows returns how many rows it takes to show every racer.
func (s *seating) wholeStandingsRows() int {
	if s.standingsHaveCaption() {
		return len(s.view.Round.Racers) + 1
	}
	return len(s.view.Round.Racers)
}

// standingsRows returns how many of the available rows the standings take next to a board, or 0 if they do not fit.
func (s *seating) standingsRows(available int) int {
	switch large := s.view.Round.IsLarge(); {
	case large && available >= leastLargeRows:
		return min(available, mostLargeRows)
	case !large && available >= s.wholeStandingsRows():
		return s.wholeStandingsRows()
	}
	return 0
}

// drawStandings gives each racer a row with a bar. If not all fit, the leaders do, and those around the place
// in focus. With a focus of -1, the rows after the leaders are scrolled by a number of places instead.
func (s *seating) drawStandings(area frame.Area, focus, scrolled int) {
	count := len(s.view.Round.Racers)
	rows := area.Size().Y
	if s.standingsHaveCaption() {
		rows--
		s.drawCaption(area.Line(rows), focus)
	}

	leaders := ui.Clamp(rows-4, 1, 3)
	around := rows - leaders - 1 // one row says how many are left out
	first := ui.FirstShown(count, focus, around)
	if focus < 0 {
		first = min(leaders+1+scrolled, count-around)
	}
	if count <= rows || first <= leaders+1 {
		s.drawPlaces(area, 0, min(count, rows))
		return
	}

	s.drawPlaces(area, 0, leaders)
	gap := area.Line(leaders)
	gap.X = s.marksWidth() + placeWidth - 3
	gap.Repeat(s.display.Theme.Glyphs.Dot, 3, s.display.Theme.Dim)
	gap.X++
	gap.Put(numerals[first-leaders], s.display.Theme.Dim)
	gap.Put(" more", s.display.Theme.Dim)
	s.drawPlaces(area.Rows(leaders+1, around), first, around)
}

// marksWidth returns the columns that a row has for the marks of a knockout.
func (s *seating) marksWidth() int {
	if s.inKnockoutRound() {
		return 1 + len(dangerMark)
	}
	return 0
}

// drawPlaces draws count rows of the standings, from the racer at index first.
func (s *seating) drawPlaces(area frame.Area, first, count int) {
	theme := s.display.Theme
	width := area.Size().X
	labelWidth := min(max(s.widestLabel(), 8), width-standingsChrome)
	barWidth := width - s.marksWidth() - placeWidth - labelWidth - standingWidth - 2

	for y := range count {
		place := first + y
		racer := &s.view.Round.Racers[place]
		line := area.Line(y)
		if s.inKnockoutRound() {
			line.X++
			s.drawStakesMark(&line, place)
		}
		line.Right(numerals[s.view.Round.RankAt(place)], placeWidth, theme.Dim)
		line.X++
		s.drawLabel(&line, racer, labelWidth)
		line.X++
		if racer.Out {
			line.Fit("out", barWidth, theme.Dim)
		} else {
			theme.DrawMeter(&line, racer.Status.Progress*barWidth/100, barWidth, s.markerOf(racer.Member))
		}
		line.Right(words.Standing(racer), standingWidth, frame.Normal)
	}
}

// drawCaption gives the place of the racer in focus, if there is one, and what it means in a knockout.
func (s *seating) drawCaption(line frame.Line, focus int) {
	line.X = 1
	if focus >= 0 {
		s.drawPlaceOfAll(&line, focus)
	} else {
		line.Put(numerals[len(s.view.Round.Racers)], s.display.Theme.Dim)
		line.Put(" racers", s.display.Theme.Dim)
	}
	if s.inKnockoutRound() {
		stakes := s.stakesAt(focus)
		line.Right(stakes.Words, line.Left(), stakes.Style)
	}
}

// drawPlaceOfAll draws words such as "57th of 200".
func (s *seating) drawPlaceOfAll(line *frame.Line, place int) {
	line.Put(words.Ordinal(s.view.Round.RankAt(place)), s.display.Theme.Accent)
	line.Put(" of ", s.display.Theme.Dim)
	line.Put(numerals[len(s.view.Round.Racers)], s.display.Theme.Dim)
}
