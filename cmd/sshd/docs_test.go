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
