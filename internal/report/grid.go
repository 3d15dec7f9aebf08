package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/internal/lists"
)

// column is one column of the standings, in any form.
type column struct {
	header string
	cell   func(Row) string
}

func plainColumn[T int | bool](header string, value func(Row) T) column {
	return column{header: header, cell: func(row Row) string { return fmt.Sprint(value(row)) }}
}

var (
	rankColumn   = plainColumn("rank", func(row Row) int { return row.Rank })
	pointsColumn = plainColumn("points", func(row Row) int { return row.Points })
	winsColumn   = plainColumn("wins", func(row Row) int { return row.Wins })
	eventsColumn = plainColumn("events", func(row Row) int { return len(row.Events) })
)

// roundColumns returns a column for each round. The header is a format for its number.
func (r Report) roundColumns(header, unfinished string, spell func(ms int64) string) []column {
	var columns []column
	for i, round := range r.Rounds {
		cell := func(row Row) string {
			if i >= len(row.MS) || row.MS[i] == nil {
				return unfinished
			}
			return spell(*row.MS[i])
		}
		columns = append(columns, column{header: fmt.Sprintf(header, round.Number), cell: cell})
	}
	return columns
}

// nameColumn is the one column of a grid that is aligned to the left.
const nameColumn = 1

// grid is the cells of a table. Its first row is the header.
type grid [][]string

func gridOf(rows []Row, columns ...column) grid {
	cells := grid{headersOf(columns)}
	for _, row := range rows {
		cells = append(cells, cellsOf(row, columns))
	}
	return cells
}

func headersOf(columns []column) []string {
	return lists.Map(columns, func(c column) string { return c.header })
}

func cellsOf(row Row, columns []column) []string {
	return lists.Map(columns, func(c column) string { return c.cell(row) })
}

// align pads each cell to the width of its column on a terminal, which tabwriter cannot measure.
func (g grid) align() {
	for column := range g[0] {
		width := slices.Max(lists.Map(g, func(line []string) int { return ansi.StringWidth(line[column]) }))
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
