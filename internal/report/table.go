package report

import (
	"fmt"
	"io"
	"strings"

	"play.example/warren/internal/players"
)

// summaryRows is how many of the leaders a Summary has.
const summaryRows = 10

// WriteTable writes the report for a terminal.
func (r Report) WriteTable(w io.Writer) error {
	lines := []string{r.title(), ""}
	lines = append(lines, r.totalsAndTimes(asTyped).lines()...)
	if len(r.Rounds) > 0 {
		lines = append(lines, "")
	}
	for _, round := range r.Rounds {
		lines = append(lines, fmt.Sprintf("R%-2d %s", round.Number, round.description(asTyped)))
	}
	return writeLines(w, lines)
}

// Summary returns a title and a short table: the leaders, and the reader wherever they stand.
func (r Report) Summary(reader *players.Player) []string {
	var rows []Row
	for i, row := range r.Standings {
		if i < summaryRows || reader.Is(row.Player) {
			rows = append(rows, row)
		}
	}

	table := r.totals(rows, asTyped).lines()
	for i, row := range rows {
		if reader.Is(row.Player) {
			table[i+1] += "  (you)"
		}
	}
	if others := len(r.Standings) - len(rows); others > 0 {
		table = append(table, fmt.Sprintf("      and %d more", others))
	}
	return append([]string{r.title()}, table...)
}

func (g grid) lines() []string {
	g.align()
	lines := make([]string, len(g))
	for i, cells := range g {
		lines[i] = strings.Join(cells, "  ")
	}
	return lines
}

func writeLines(w io.Writer, lines []string) error {
	_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}
