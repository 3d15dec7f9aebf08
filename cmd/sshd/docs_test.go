package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"play.example/warren/internal/command"
	"play.example/warren/session"
)

var (
	// flagRow matches a table row that begins with a flag and then its default, which may be blank.
	flagRow = regexp.MustCompile("(?m)^\\| `(--[a-z-]+)` \\| (?:`([^`]+)` )?\\|")
	// commandRow matches a table row that begins with code and goes on in prose.
	commandRow = regexp.MustCompile("(?m)^\\| `([^`]+)` \\| [^`]")

	codeBlock = regexp.MustCompile("(?s)```.*?```")
	heading   = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// relativeLink matches the target of a Markdown link or an HTML image. A colon would make it a URL.
	relativeLink = regexp.MustCompile(`(?:\]\(|src=")([^:)"]+)[)"]`)
	// notInAnchor matches what GitHub drops from a heading to make its anchor.
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestTheDocsHaveEveryFlagWithItsDefault(t *testing.T) {
	var actual []string
	for _, f := range newParser(new(flags)).Model.Flags {
		if f.Name != "help" {
			actual = append(actual, strings.TrimSpace("--"+f.Name+" "+f.Default))
		}
	}
	wantSameRows(t, documentedRows(t, "hosting.md", flagRow), actual)
}

func TestTheDocsHaveEveryCommandWithItsFlags(t *testing.T) {
	var actual []string
	for _, usage := range command.Usages(session.Games()) {
		actual = append(actual, usage.Syntax)
	}
	wantSameRows(t, documentedRows(t, "commands.md", commandRow), actual)
}

func TestEveryLinkInTheDocsLeadsSomewhere(t *testing.T) {
	root := filepath.Join("..", "..")
	pages, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	if err != nil {
		t.Fatal(err)
	}
	pages = append(pages, filepath.Join(root, "README.md"))

	for _, page := range pages {
		for _, match := range relativeLink.FindAllStringSubmatch(readProse(t, page), -1) {
			checkLink(t, page, match[1])
		}
	}
}

func checkLink(t *testing.T, page, link string) {
	t.Helper()
	file, anchor, hasAnchor := strings.Cut(link, "#")
	target := page
	if file != "" {
		target = filepath.Join(filepath.Dir(page), file)
	}

	if _, err := os.Stat(target); err != nil {
		t.Errorf("%s links to %s: %v", page, link, err)
		return
	}
	if !hasAnchor {
		return
	}

	anchors := anchorsIn(readProse(t, target))
	if !slices.Contains(anchors, anchor) {
		t.Errorf("%s links to %s, but that page has only the anchors %v", page, link, anchors)
	}
}

// readProse returns a page without its code blocks, whose comments would pass for headings.
func readProse(t *testing.T, path string) string {
	t.Helper()
	markdown, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return codeBlock.ReplaceAllString(string(markdown), "")
}

func anchorsIn(prose string) []string {
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(prose, -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

// documentedRows returns what a pattern captures in each row of a page, joined by spaces.
func documentedRows(t *testing.T, page string, pattern *regexp.Regexp) []string {
	markdown, err := os.ReadFile(filepath.Join("..", "..", "docs", page))
	if err != nil {
		t.Fatal(err)
	}

	var rows []string
	for _, match := range pattern.FindAllStringSubmatch(string(markdown), -1) {
		row := strings.Join(match[1:], " ")
		row = strings.ReplaceAll(row, `\|`, "|") // a table has to escape its bars
		rows = append(rows, strings.TrimSpace(row))
	}
	return rows
}

func wantSameRows(t *testing.T, documented, actual []string) {
	t.Helper()
	slices.Sort(documented)
	slices.Sort(actual)
	if !slices.Equal(documented, actual) {
		t.Errorf("the docs have\n%s\n\nbut the code has\n%s",
			strings.Join(documented, "\n"), strings.Join(actual, "\n"))
	}
}
