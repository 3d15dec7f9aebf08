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
	chipWidth     = 2 // a racer's letter and a space
	// standingsChrome is what a row of the standings needs besides its label, with the shortest bar.
	standingsChrome = 20
	// you is the viewer's label, which leaves the only '@' of a running round on the board.
	you = "you"
)

// drawLabel draws a racer's letter and name in exactly width columns.
func (s *seating) drawLabel(line *frame.Line, racer *room.Racer, width int) {
	if racer.ID == s.view.Me {
		line.Put(you, s.display.Theme.Selected)
		line.X += width - len(you)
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

// drawStandings gives each racer a row with a bar. If not all fit, those around the viewer do.
func (s *seating) drawStandings(area frame.Area) {
	racers := s.view.Round.Racers
	size := area.Size()
	labelWidth := min(max(19, s.widestBotLabel()), size.X-standingsChrome)
	barWidth := size.X - placeWidth - labelWidth - standingWidth - 2
	first := ui.FirstShown(len(racers), s.ownPlace(), size.Y)

	for i := first; i < min(len(racers), first+size.Y); i++ {
		racer := &racers[i]
		line := area.Line(i - first)
		line.Right(strconv.Itoa(i+1), placeWidth, frame.Normal)
		line.X++
		s.drawLabel(&line, racer, labelWidth)
		line.X++
		s.display.Theme.DrawMeter(&line, racer.Status.Progress*barWidth/100, barWidth)
		line.Right(words.Standing(racer), standingWidth, frame.Normal)
	}
}

// entryGap parts the racers on the one line of standings.
const entryGap = 3

// drawStandingsLine draws as many leaders as fit, and always the viewer.
func (s *seating) drawStandingsLine(row frame.Area) {
	racers := s.view.Round.Racers
	own := s.ownPlace()
	left := s.display.TextWidth() + entryGap
	if own >= 0 {
		left -= s.entryWidth(own) + entryGap
	}

	line := row.Line(0)
	for i := range racers {
		if i != own {
			left -= s.entryWidth(i) + entryGap
		}
		if i == own || left >= 0 {
			line.Put(strconv.Itoa(i+1), frame.Normal)
			line.X++
			s.drawLabel(&line, &racers[i], s.entryLabelWidth(i))
			line.X++
			line.Put(words.Standing(&racers[i]), frame.Normal)
			line.X += entryGap
		}
	}
}

// entryWidth returns the columns of the racer in a place, on the one line of standings.
func (s *seating) entryWidth(place int) int {
	standing := words.Standing(&s.view.Round.Racers[place])
	return len(strconv.Itoa(place+1)) + 1 + s.entryLabelWidth(place) + 1 + len(standing)
}

func (s *seating) entryLabelWidth(place int) int {
	racers := s.view.Round.Racers
	own := s.ownPlace()
	if place == own {
		return len(you)
	}
	longestName := 13
	if len(racers) == 2 && own >= 0 { // a lone rival has all the room that is left
		rest := s.entryWidth(own) + entryGap + len("2 A  ") + len(words.Standing(&racers[place]))
		longestName = max(longestName, s.display.TextWidth()-rest)
	}
	return chipWidth + min(nameWidth(racers[place].Member), longestName)
}
