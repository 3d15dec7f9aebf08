package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/text"
)

// summaryRows is how many of the leaders a Summary has.
const summaryRows = 10

// asTyped is the quoting for a terminal. A name has been cleaned already.
var asTyped = quoting{name: func(typed string) string { return typed }, seed: text.Clean}

// WriteTable writes the report for a terminal.
func (r Report) WriteTable(w io.Writer) error { return r.sheet(asTyped).writeTable(w) }

// WriteTable writes the season for a terminal.
func (s Season) WriteTable(w io.Writer) error { return s.sheet(asTyped).writeTable(w) }

func (s Sheet) writeTable(w io.Writer) error {
	width := 0
	for _, n := range s.notes() {
		width = max(width, len(n.Label))
	}
	notes := lists.Map(s.notes(), func(n SheetNote) string { return fmt.Sprintf("%-*s  %s", width, n.Label, n.Text) })
	return writeParagraphs(w, []string{s.Title()}, s.cells.lines(), notes)
}

func (s Sheet) notes() []SheetNote {
	return slices.Concat(lists.Map(s.Topics, func(topic Topic) []SheetNote { return topic.Notes })...)
}

// writeParagraphs puts an empty line between those that have any lines.
func writeParagraphs(w io.Writer, all ...[]string) error {
	var texts []string
	for _, lines := range all {
		if len(lines) > 0 {
			texts = append(texts, strings.Join(lines, "\n")+"\n")
		}
	}
	_, err := io.WriteString(w, strings.Join(texts, "\n"))
	return err
}

// Summary returns a title and a short table: the leaders, and the reader wherever they stand.
func (r Report) Summary(reader *players.Player) []string {
	if r.hasOnlyTeamGames() {
		return []string{r.heading().Title()}
	}

	var rows []Row
	for i, row := range r.Standings {
		if i < summaryRows || reader.Is(row.Player) {
			rows = append(rows, row)
		}
	}

	table := gridOf(rows, r.totals(asTyped)...).lines()
	for i, row := range rows {
		if reader.Is(row.Player) {
			table[i+1] += "  (you)"
		}
	}
	if others := len(r.Standings) - len(rows); others > 0 {
		table = append(table, fmt.Sprintf("      and %d more", others))
	}
	return append([]string{r.heading().Title()}, table...)
}

func (g grid) lines() []string {
	if g == nil {
		return nil
	}
	g.align()
	return lists.Map(g, func(cells []string) string { return strings.Join(cells, "  ") })
}
