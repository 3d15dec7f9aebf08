package report

import (
	"fmt"
	"io"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
)

// summaryRows is how many of the leaders a Summary has.
const summaryRows = 10

// WriteTable writes the report for a terminal.
func (r Report) WriteTable(w io.Writer) error { return r.page(asTyped).writeTable(w) }

// WriteTable writes the season for a terminal.
func (s Season) WriteTable(w io.Writer) error { return s.page(asTyped).writeTable(w) }

func (p page) writeTable(w io.Writer) error {
	width := 0
	for _, n := range p.notes {
		width = max(width, len(n.label))
	}
	notes := lists.Map(p.notes, func(n note) string { return fmt.Sprintf("%-*s  %s", width, n.label, n.text) })

	_, err := io.WriteString(w, paragraphs([]string{p.title()}, p.cells.lines(), notes))
	return err
}

// Summary returns a title and a short table: the leaders, and the reader wherever they stand.
func (r Report) Summary(reader *players.Player) []string {
	if r.hasOnlyTeamGames() {
		return []string{r.heading().title()}
	}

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
	return append([]string{r.heading().title()}, table...)
}

func (g grid) lines() []string {
	if g == nil {
		return nil
	}
	g.align()
	return lists.Map(g, func(cells []string) string { return strings.Join(cells, "  ") })
}
