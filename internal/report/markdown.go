package report

import (
	"fmt"
	"io"
	"regexp"
	"strings"
)

var (
	// plainName matches a name in which nothing could be markup, a link, a mention or an emoji.
	plainName = regexp.MustCompile(`^[\pL\pM\pN ]*$`)
	backticks = regexp.MustCompile("`+")
)

// WriteMarkdown writes the report as a GitHub table, which is aligned so that it also reads as plain text.
func (r Report) WriteMarkdown(w io.Writer) error {
	cells := r.totalsAndTimes(markdownName)
	cells.align()

	lines := []string{"**" + r.title() + "**", "", markdownRow(cells[0]), markdownRow(ruleUnder(cells[0]))}
	for _, line := range cells[1:] {
		lines = append(lines, markdownRow(line))
	}

	if len(r.Rounds) > 0 {
		lines = append(lines, "")
	}
	for _, round := range r.Rounds {
		lines = append(lines, fmt.Sprintf("- R%d: %s", round.Number, round.description(codeSpan)))
	}
	return writeLines(w, lines)
}

func markdownName(name string) string {
	if plainName.MatchString(name) {
		return name
	}
	return strings.ReplaceAll(codeSpan(name), "|", `\|`) // A bar ends a cell even inside code.
}

// codeSpan makes text literal. Backslashes would not do: GitHub finds addresses and mentions after it drops them.
func codeSpan(text string) string {
	longest := ""
	for _, run := range backticks.FindAllString(text, -1) {
		longest = max(longest, run)
	}
	if longest != "" {
		text = " " + text + " " // The spaces keep its own backticks apart from the fence, and are not shown.
	}
	fence := longest + "`"
	return fence + text + fence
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
