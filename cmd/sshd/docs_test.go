package main

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"play.example/warren/internal/command"
	"play.example/warren/session"
)

// rows returns a pattern's matches at the start of a page's table rows.
func rows(t *testing.T, page, pattern string) (found []string) {
	text, err := os.ReadFile("../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile(`(?m)^\| `+pattern).FindAllStringSubmatch(string(text), -1) {
		found = append(found, strings.TrimSpace(strings.ReplaceAll(strings.Join(match[1:], " "), `\|`, "|")))
	}
	return found
}

func same(t *testing.T, documented, actual []string) {
	t.Helper()
	slices.Sort(documented)
	if slices.Sort(actual); !slices.Equal(documented, actual) {
		t.Errorf("the docs have\n%s\n\nbut the code has\n%s", strings.Join(documented, "\n"), strings.Join(actual, "\n"))
	}
}

func TestTheDocsHaveEveryFlagWithItsDefault(t *testing.T) {
	var actual []string
	for _, f := range newParser(new(flags)).Model.Flags {
		if f.Name != "help" {
			actual = append(actual, strings.TrimSpace("--"+f.Name+" "+f.Default))
		}
	}
	same(t, rows(t, "hosting.md", "`(--[a-z-]+)` \\| (?:`([^`]+)` )?\\|"), actual)
}

func TestTheDocsHaveEveryCommandWithItsFlags(t *testing.T) {
	var actual []string
	for _, u := range command.Usages(session.Games()) {
		actual = append(actual, u.Syntax)
	}
	same(t, rows(t, "commands.md", "`([^`]+)` \\| [^`]"), actual)
}
