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

var (
	timeColumn   = ui.Column{Heading: "time", Width: figureWidth}
	winsColumn   = ui.Column{Heading: "wins", Width: winsWidth}
	pointsColumn = ui.Column{Heading: "points", Width: pointsWidth}
)

// BoardKey is what a click on a racer's result presses, to see their board.
const BoardKey = "b"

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
// A click on a row chooses its index, and presses BoardKey.
func (t Table) Draw(area frame.Area) {
	r := t.round
	l := Listing{
		theme: r.theme(), grid: ui.NewGrid(underHeading(area.Size()), r.Count(), 1, 0),
		count: r.Count(), focus: t.chosen, own: r.view.OwnIndex,
		title: "racer", indent: 1, nameWidth: area.Size().X - tableChrome - t.ratings,
		beginRow: t.beginRow,
	}
	if area.Size().Y < t.Rows() {
		l.title = ui.Count(r.Count(), "racer")
	}
	behind := ui.Column{Heading: "behind"}
	if l.nameWidth >= behindFrom {
		behind.Width = behindWidth
		l.nameWidth -= behindWidth
	}
	l.columns = []ui.Column{timeColumn, behind, winsColumn, {Heading: "rating", Width: t.ratings}}
	l.Draw(area)
}

func (t Table) beginRow(row frame.Area, index int, figures []ui.Text) (entry, []ui.Text) {
	theme := t.round.theme()
	row.OnClick(ui.Chooses(index, BoardKey))
	if index == t.chosen {
		t.round.drawPointer(row, 0)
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
	return e, append(figures,
		ui.Text{Words: words.Standing(racer), Style: e.rankStyle},
		ui.Text{Words: timeBehind(racer, t.round.racer(0)), Style: theme.Dim},
		ui.Text{Words: strconv.Itoa(racer.Wins)},
		ui.Text{Words: spellRating(racer)},
	)
}

func timeBehind(racer, winner *room.Racer) string {
	if racer.Outcome != room.Finished || racer.Time == winner.Time {
		return ""
	}
	return "+" + text.Time(text.Behind(racer.Time, winner.Time))
}

// spellRating is empty if the round moved none.
func spellRating(racer *room.Racer) string {
	if racer.Rating.Now == 0 {
		return ""
	}
	now := strings.TrimSpace(text.Rating(racer.Rating.Now, racer.Rating.Provisional))
	return fmt.Sprintf("%s %+d", now, racer.Rating.Change)
}
