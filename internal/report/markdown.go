package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"
)

// markup matches what could format text, end a cell, or make a link, a mention, an emoji or a formula.
var markup = regexp.MustCompile("[\\\\`*_~|\\[\\]<>&!#$@:.]")

// WriteMarkdown writes the report as a GitHub table, which is aligned so that it also reads as plain text.
func (r Report) WriteMarkdown(w io.Writer) error {
	cells := r.totalsAndTimes()
	for _, line := range cells {
		line[nameColumn] = escapeMarkdown(line[nameColumn])
	}
	cells.align()

	lines := []string{"**" + r.title() + "**", "", markdownRow(cells[0]), markdownRow(ruleUnder(cells[0]))}
	for _, line := range cells[1:] {
		lines = append(lines, markdownRow(line))
	}

	if len(r.Rounds) > 0 {
		lines = append(lines, "")
	}
	for _, round := range r.Rounds {
		lines = append(lines, fmt.Sprintf("- R%d: %s", round.Number, escapeMarkdown(round.description())))
	}
	return writeLines(w, lines)
}

func escapeMarkdown(s string) string {
	return markup.ReplaceAllString(s, `\$0`)
}

func markdownRow(cells []string) string {
	return "| " + strings.Join(cells, " | ") + " |"
}

// ruleUnder returns the cells that part a header from its table, and say how each column is aligned.
func ruleUnder(header []string) []string {
	rule := make([]string, len(header))
	for column, cell := range header {
		dashes := strings.Repeat("-", len(cell)-1)
		if column == nameColumn {
			rule[column] = ":" + dashes
		} else {
			rule[column] = dashes + ":"
		}
	}
	return rule
}
