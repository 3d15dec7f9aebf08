package raceview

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

// The columns of the table that follow the time.
const (
	behindWidth = 10
	winsWidth   = 5
	ratingWidth = 11

	// tableChrome is the pointer and the columns that a table always has, but for the name.
	tableChrome = 1 + headWidth + figureWidth + winsWidth
	// behindFrom is the room for a name from which some goes to the time behind the winner.
	behindFrom = 20 + behindWidth
)

// Table lists how a round ended.
type Table struct {
	round   *Round
	chosen  int
	ratings int // the width of that column, which is 0 if the race moved none
}

// Table returns the round's results, with a pointer at the racer at an index.
func (r *Round) Table(chosen int) Table {
	t := Table{round: r, chosen: chosen}
	if slices.ContainsFunc(r.view.Round.Racers, func(racer room.Racer) bool { return racer.Rating.Now != 0 }) {
		t.ratings = ratingWidth
	}
	return t
}

// LeastWidth has room for a name of 16 columns and a guest's mark.
func (t Table) LeastWidth() int { return tableChrome + 17 + t.ratings }

// Rows returns the height at which everyone shows.
func (t Table) Rows() int { return 1 + t.round.Count() }

// Draw draws a heading and the leaders, the viewer and the racers around the chosen one.
// A click on a row chooses its index, and presses a key.
func (t Table) Draw(area frame.Area, clickKey string) {
	theme := t.round.theme()
	size := area.Size()
	nameWidth := size.X - tableChrome - t.ratings
	behind := 0
	if nameWidth >= behindFrom {
		behind = behindWidth
		nameWidth -= behindWidth
	}

	title := "racer"
	if size.Y < t.Rows() {
		title = ui.Count(t.round.Count(), "racer")
	}
	heading := area.Line(0)
	heading.X = 1 + headWidth - ui.ChipWidth
	heading.Fit(title, ui.ChipWidth+nameWidth, theme.Dim)
	heading.Right("time", figureWidth, theme.Dim)
	if behind > 0 {
		heading.Right("behind", behind, theme.Dim)
	}
	heading.Right("wins", winsWidth, theme.Dim)
	heading.Right("rating", t.ratings, theme.Dim) // beyond the area if nobody has one

	t.round.drawExcerpt(area.Below(1), t.chosen, func(row frame.Area, index int) {
		row.OnClick(ui.Chooses(index, clickKey))
		t.drawRow(row, index, nameWidth, behind)
	})
}

func (t Table) drawRow(row frame.Area, index, nameWidth, behind int) {
	theme := t.round.theme()
	if index == t.chosen {
		row.Set(0, 0, frame.Cell{Glyph: theme.Glyphs.Pointer, Style: theme.Accent})
		row.PlaceCursor(0, 0)
	}

	racer := t.round.racer(index)
	e := t.round.entry(index)
	switch {
	case racer.Outcome != room.Finished:
		e.rankStyle = theme.Dim
	case e.rank == 1:
		e.rankStyle = theme.Accent
	default:
		e.rankStyle = frame.Normal
	}

	line := row.Line(0)
	line.X = 1
	e.draw(&line, nameWidth)
	line.Right(words.Standing(racer), figureWidth, e.rankStyle)
	if behind > 0 {
		line.Right(timeBehind(racer, t.round.racer(0)), behind, theme.Dim)
	}
	line.Right(strconv.Itoa(racer.Wins), winsWidth, frame.Normal)
	if racer.Rating.Now != 0 {
		line.Right(spellRating(racer), t.ratings, frame.Normal)
	}
}

func timeBehind(racer, winner *room.Racer) string {
	if racer.Outcome != room.Finished || racer.Time == winner.Time {
		return ""
	}
	return "+" + text.Time(text.Behind(racer.Time, winner.Time))
}

func spellRating(racer *room.Racer) string {
	now := strings.TrimSpace(text.Rating(racer.Rating.Now, racer.Rating.Provisional))
	return fmt.Sprintf("%s %+d", now, racer.Rating.Change)
}
