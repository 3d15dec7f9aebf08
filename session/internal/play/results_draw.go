package play

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

const (
	tableWidth = 49
	// roomyFrom is the height of text at which there is room for margins and the mascot.
	roomyFrom = 13
)

func (r *results) Draw(window frame.Area) ui.Page {
	if !r.showsTable {
		return r.board.Draw(window)
	}

	s := r.seating
	width := s.display.TextWidth()
	headline := s.headline()
	corner := s.seedNote()
	news := r.verdict.Wrap(width)
	if frame.Width(headline.Words+corner)+2 > width { // a seed is no use when cut
		news = append(news, ui.Text{Words: corner}.Wrap(width)...)
		corner = ""
	}

	var page ui.Page
	if s.alone() {
		page = r.drawAlone(window, news)
	} else {
		page = r.drawRace(window, news)
	}
	page.Title = headline.Words
	page.Tone = headline.Style
	page.Corner = corner
	return page
}

func (r *results) mascot() []ui.Text {
	if own := r.seating.view.Own(); own != nil && own.Outcome != room.Finished {
		return ui.Rabbit(ui.Dazed)
	}
	return ui.Rabbit(ui.Joyful)
}

func (r *results) drawAlone(window frame.Area, news []ui.Text) ui.Page {
	display := r.seating.display
	var lines []ui.Text
	if display.TextHeight() >= roomyFrom {
		lines = slices.Concat(r.mascot(), []ui.Text{{}})
	}
	lines = append(lines, ui.Text{Words: r.board.title})
	lines = append(lines, news...)
	if r.shared {
		lines = append(lines, ui.Text{})
		lines = append(lines, ui.Text{Words: r.share.Boast(), Style: display.Theme.Accent}.Wrap(display.TextWidth())...)
		lines = append(lines, ui.Text{Words: r.share.Invite, Style: display.Theme.Accent}.Wrap(display.BodySize().X)...)
	}

	page := ui.NewPage(window, image.Pt(display.TextWidth(), 0), len(lines))
	ui.DrawCentred(page.Below, lines)
	if r.shared {
		page.Status = ui.Text{Words: "This stays on screen when you leave.", Style: display.Theme.Dim}
	}
	return page
}

func (r *results) drawRace(window frame.Area, news []ui.Text) ui.Page {
	s := r.seating
	theme := s.display.Theme
	size := image.Pt(s.display.TextWidth(), s.display.TextHeight())
	page := ui.NewPage(window, size, 0)
	if !s.hosting() {
		waiting := "Waiting for " + s.hostName() + " to start a rematch."
		page.Status = ui.Text{Words: waiting, Style: theme.Dim}.Clipped(size.X)
	}

	switch {
	case s.view.Champion != nil:
		news = append(news, ui.Text{Words: words.Member(*s.view.Champion) + " takes the series!", Style: theme.Good})
	case s.view.Setup.FirstTo > 0:
		news = append(news, ui.Text{Words: fmt.Sprintf("Series: first to %d wins.", s.view.Setup.FirstTo)})
	}
	if size.Y >= roomyFrom {
		news = slices.Concat([]ui.Text{{}}, news, []ui.Text{{}})
	}
	ui.DrawLines(page.Body, news)
	r.drawTableAndChat(page.Body.Below(len(news)))
	return page
}

func (r *results) drawTableAndChat(area frame.Area) {
	s := r.seating
	size := area.Size()
	switch {
	case size.X < sideBySideFrom:
		rows := r.drawTable(area.Part(0, 0, min(size.X, tableWidth), max(3, size.Y-3)))
		s.drawChat(area.Below(rows + 1))
	case len(s.view.Round.Racers) <= room.MaxRacers/2:
		rows := r.drawTable(area.Part(0, 0, tableWidth, size.Y))
		mascot := r.mascot()
		ui.DrawLines(area.Part(tableWidth+10, 0, ui.RabbitWidth, len(mascot)), mascot)
		s.drawChat(area.Below(max(rows, len(mascot)+1) + 1))
	default:
		r.drawTable(area.Part(0, 0, tableWidth, size.Y))
		s.drawChat(area.Part(tableWidth+2, 0, size.X-tableWidth-2, size.Y))
	}
}

// drawTable draws a heading and the racers around the chosen one. It returns the rows that it took.
func (r *results) drawTable(area frame.Area) int {
	const placeWidth, winsWidth = 2, 6
	s := r.seating
	racers := s.view.Round.Racers
	size := area.Size()
	ratingWidth := 0
	if slices.ContainsFunc(racers, func(racer room.Racer) bool { return racer.Rating.Now != 0 }) {
		ratingWidth = 11
	}
	nameWidth := size.X - placeWidth - 1 - chipWidth - standingWidth - winsWidth - ratingWidth

	heading := area.Line(0)
	heading.X = placeWidth + 1 + chipWidth + nameWidth
	heading.Right("time", standingWidth, s.display.Theme.Dim)
	heading.Right("wins", winsWidth, s.display.Theme.Dim)
	heading.Right("rating", ratingWidth, s.display.Theme.Dim) // beyond the area if nobody has one

	focus := max(0, s.ownPlace()) + r.scroll
	first := ui.FirstShown(len(racers), focus, size.Y-1)
	shown := min(len(racers), size.Y-1)
	for y := range shown {
		racer := &racers[first+y]
		line := area.Line(1 + y)
		line.Right(strconv.Itoa(first+y+1), placeWidth, frame.Normal)
		line.X++
		s.drawChip(&line, racer.Member)
		drawName(&line, racer.Member, nameWidth)
		line.Right(words.Standing(racer), standingWidth, frame.Normal)
		line.Right(strconv.Itoa(racer.Wins), winsWidth, frame.Normal)
		if racer.Rating.Now != 0 {
			line.Right(fmt.Sprintf("%d %+d", racer.Rating.Now, racer.Rating.Change), ratingWidth, frame.Normal)
		}
	}
	area.PlaceCursor(0, 1+focus-first)
	return 1 + shown
}
