package command

import (
	"strings"
	"testing"
)

func TestEveryVerbHasALineInTheHelp(t *testing.T) {
	for _, s := range specs {
		if s.help == "" {
			t.Errorf("%s has no help", s.verb)
		}
	}
}

func TestTheHelpHasEveryPlaceholderFilledIn(t *testing.T) {
	if help := HelpText(catalog, Address{}); strings.Contains(help, "{") {
		t.Errorf("the help is:\n%s", help)
	}
}

func TestACommandKnowsWhatItDoesWithATerminal(t *testing.T) {
	tests := []struct {
		line          string
		showsScreen   bool
		needsTerminal bool
	}{
		{line: "", showsScreen: true, needsTerminal: true},
		{line: "maze", showsScreen: true, needsTerminal: true},
		{line: "join friday", showsScreen: true, needsTerminal: true},
		{line: "leaderboard", showsScreen: true},
		{line: "leaderboard --json"},
		{line: "maze print"},
		{line: "mines plain"},
		{line: "help"},
	}
	for _, test := range tests {
		c, err := Parse(catalog, test.line)
		if err != nil {
			t.Fatal(err)
		}
		if got := c.ShowsScreen(); got != test.showsScreen {
			t.Errorf("%q shows a screen: %v", test.line, got)
		}
		if got := c.NeedsTerminal(); got != test.needsTerminal {
			t.Errorf("%q needs a terminal: %v", test.line, got)
		}
	}
}
