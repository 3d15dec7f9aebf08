package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/text"
)

// nameColumn is the one column of a grid that is aligned to the left.
const nameColumn = 1

// grid is the cells of a table for people to read. Its first row is the header.
type grid [][]string

// quoting keeps what a player typed from being read as anything but text.
type quoting func(typed string) string

// asTyped is the quoting for a terminal, which needs none.
func asTyped(typed string) string { return typed }

// title says which room it is, and how far it has got.
func (r Report) title() string {
	var format string
	switch r.Format {
	case Cup:
		format = ", a cup of " + count(r.Target, "round")
	case Series:
		format = ", first to " + count(r.Target, "win")
	case Knockout:
		format = ", a knockout"
	case Open:
		format = ""
	}

	title := fmt.Sprintf("Room %s%s: %s", r.Room, format, r.progress())
	if len(r.Rounds) > 0 && r.Rounds[0].Number > 1 {
		title += fmt.Sprintf(", with the points since round %d", r.Rounds[0].Number)
	}
	return title
}

func (r Report) progress() string {
	if len(r.Rounds) == 0 {
		return "no race has been run yet"
	}

	last := r.Rounds[len(r.Rounds)-1]
	switch {
	case last.Running:
		return fmt.Sprintf("round %d is being played", last.Number)
	case r.Over:
		return "final standings after " + count(last.Number, "round")
	default:
		return "standings after " + count(last.Number, "round")
	}
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// description names the round's board and, unless it is hidden, its seed.
func (r Round) description(quote quoting) string {
	described := strings.TrimSpace(r.Board + " " + r.Variant)
	if r.Seed != "" {
		described += ", seed " + quote(text.Clean(string(r.Seed)))
	}
	if r.Running {
		described += ", being played"
	}
	return described
}

// totals returns a grid of the rows, without their times.
func (r Report) totals(rows []Row, quote quoting) grid {
	header := []string{"rank", "player", "points"}
	if r.Format == Series {
		header = append(header, "wins")
	}

	cells := grid{header}
	for _, row := range rows {
		line := []string{strconv.Itoa(row.Rank), row.label(quote), strconv.Itoa(row.Points)}
		if r.Format == Series {
			line = append(line, strconv.Itoa(row.Wins))
		}
		cells = append(cells, line)
	}
	return cells
}

// totalsAndTimes returns a grid of all the standings, with a column for each round.
func (r Report) totalsAndTimes(quote quoting) grid {
	cells := r.totals(r.Standings, quote)
	for _, round := range r.Rounds {
		cells[0] = append(cells[0], fmt.Sprint("R", round.Number))
	}
	for i, row := range r.Standings {
		for _, ms := range row.MS {
			cells[i+1] = append(cells[i+1], timeCell(ms))
		}
	}
	return cells
}

func (r Row) label(quote quoting) string {
	label := quote(r.Name().String())
	if r.Player == nil {
		label += " [bot]"
	}
	if r.OutIn > 0 {
		label += fmt.Sprintf(" [out in R%d]", r.OutIn)
	} else if r.Out {
		label += " [out]"
	}
	return label
}

func timeCell(ms *int64) string {
	if ms == nil {
		return "-"
	}
	return text.Time(time.Duration(*ms) * time.Millisecond)
}

// align pads each cell to the width of its column on a terminal, which tabwriter cannot measure.
func (g grid) align() {
	for column := range g[0] {
		widest := slices.MaxFunc(g, func(a, b []string) int {
			return ansi.StringWidth(a[column]) - ansi.StringWidth(b[column])
		})
		width := ansi.StringWidth(widest[column])

		for _, line := range g {
			padding := strings.Repeat(" ", width-ansi.StringWidth(line[column]))
			if column == nameColumn {
				line[column] += padding
			} else {
				line[column] = padding + line[column]
			}
		}
	}
}
