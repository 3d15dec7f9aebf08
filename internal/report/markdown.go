package report

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/text"
)

var (
	// plainName matches a name in which nothing could be markup, a link, a mention or an emoji.
	plainName = regexp.MustCompile(`^[\pL\pM\pN ]*$`)
	backticks = regexp.MustCompile("`+")
)

// asMarkdown sets as code whatever could be markup.
var asMarkdown = quoting{
	name: markdownName,
	seed: func(typed string) string { return codeSpan(text.Clean(typed)) },
}

// WriteMarkdown writes the report as a GitHub table.
func (r Report) WriteMarkdown(w io.Writer) error { return r.sheet(asMarkdown).writeMarkdown(w) }

// WriteMarkdown writes the season as a GitHub table.
func (s Season) WriteMarkdown(w io.Writer) error { return s.sheet(asMarkdown).writeMarkdown(w) }

func (s Sheet) writeMarkdown(w io.Writer) error {
	notes := lists.Map(s.notes(), func(n SheetNote) string { return fmt.Sprintf("- %s: %s", n.Label, n.Text) })
	return writeParagraphs(w, []string{"**" + s.Title() + "**"}, s.cells.markdownLines(), notes)
}

// markdownLines are aligned, so that they also read as plain text.
func (g grid) markdownLines() []string {
	if g == nil {
		return nil
	}
	for _, cells := range g {
		cells[nameColumn] = strings.ReplaceAll(cells[nameColumn], "|", `\|`) // A bar ends a cell even inside code.
	}
	g.align()

	return lists.Map(slices.Insert(g, 1, ruleUnder(g[0])), markdownRow)
}

func markdownName(name string) string {
	if plainName.MatchString(name) {
		return name
	}
	return codeSpan(name)
}

// codeSpan makes text literal. Backslashes would not do: GitHub finds addresses and mentions after it drops them.
func codeSpan(typed string) string {
	longest := ""
	for _, run := range backticks.FindAllString(typed, -1) {
		longest = max(longest, run)
	}
	if longest != "" {
		typed = " " + typed + " " // The spaces keep its own backticks apart from the fence, and are not shown.
	}
	fence := longest + "`"
	return fence + typed + fence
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
