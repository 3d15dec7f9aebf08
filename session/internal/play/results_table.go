package play

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
	"play.example/warren/internal/words"
	"play.example/warren/session/internal/ui"
)

// The columns of the table, besides the name. The first has the pointer and the place.
const (
	rankWidth   = 4
	winsWidth   = 5
	ratingWidth = 11
	behindWidth = 10
	// leastTableWidth has room for a name of 16 columns and a guest's mark.
	leastTableWidth = rankWidth + 1 + ui.ChipWidth + 17 + standingWidth + winsWidth
	// behindFrom is the room for a name from which some goes to the time behind the winner.
	behindFrom = 20 + behindWidth
)

// ratingColumn returns the width of the ratings, which is 0 if the race moved none.
func (r *results) ratingColumn() int {
	if slices.ContainsFunc(r.seating.view.Round.Racers, func(racer room.Racer) bool { return racer.Rating.Now != 0 }) {
		return ratingWidth
	}
	return 0
}

// drawTable draws a heading and the leaders, the viewer and the racers around the chosen one.
func (r *results) drawTable(area frame.Area) {
	s := r.seating
	theme := s.display.Theme
	racers := s.view.Round.Racers
	size := area.Size()
	ratings := r.ratingColumn()
	nameWidth := size.X - rankWidth - 1 - ui.ChipWidth - standingWidth - winsWidth - ratings
	behind := 0
	if nameWidth >= behindFrom {
		behind = behindWidth
		nameWidth -= behindWidth
	}
	shown := ui.Excerpt(len(racers), size.Y-1, r.chosen, s.view.OwnPlace())

	heading := area.Line(0)
	heading.X = rankWidth + 1
	title := "racer"
	if len(shown) < len(racers) {
		title = ui.Count(len(racers), "racer")
	}
	heading.Fit(title, ui.ChipWidth+nameWidth, theme.Dim)
	heading.Right("time", standingWidth, theme.Dim)
	if behind > 0 {
		heading.Right("behind", behind, theme.Dim)
	}
	heading.Right("wins", winsWidth, theme.Dim)
	heading.Right("rating", ratings, theme.Dim) // beyond the area if nobody has one

	for y, place := range shown {
		row := area.Rows(1+y, 1)
		if place == ui.Gap {
			theme.DrawGap(row)
			continue
		}
		if place == r.chosen {
			row.Set(0, 0, frame.Cell{Glyph: theme.Glyphs.Pointer, Style: theme.Accent})
			row.PlaceCursor(0, 0)
		}

		racer := &racers[place]
		row.OnClick(ui.Chooses(place, swapKey))
		style := frame.Normal
		switch {
		case racer.Outcome != room.Finished:
			style = theme.Dim
		case s.view.Round.RankAt(place) == 1:
			style = theme.Accent
		}

		line := row.Line(0)
		line.X = 1
		line.Right(strconv.Itoa(s.view.Round.RankAt(place)), rankWidth-1, style)
		line.X++
		s.drawChip(&line, racer.Member)
		ui.DrawName(&line, racer.Member, nameWidth, frame.Normal)
		line.Right(words.Standing(racer), standingWidth, style)
		if behind > 0 {
			line.Right(timeBehind(racer, &racers[0]), behind, theme.Dim)
		}
		line.Right(strconv.Itoa(racer.Wins), winsWidth, frame.Normal)
		if racer.Rating.Now != 0 {
			now := strings.TrimSpace(text.Rating(racer.Rating.Now, racer.Rating.Provisional))
			line.Right(fmt.Sprintf("%s %+d", now, racer.Rating.Change), ratings, frame.Normal)
		}
	}
}

func timeBehind(racer, winner *room.Racer) string {
	if racer.Outcome != room.Finished || racer.Time == winner.Time {
		return ""
	}
	return "+" + text.Time(text.Behind(racer.Time, winner.Time))
}
