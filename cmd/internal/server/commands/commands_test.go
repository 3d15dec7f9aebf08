package commands

import (
	"slices"
	"testing"

	"play.example/warren/internal/command"
)

func TestEveryVerbThatWorksWithoutATerminalHasAPrinter(t *testing.T) {
	runElsewhere := []command.Verb{command.Bot, command.Plain, command.Admin}
	for _, verb := range command.Verbs {
		prints := !command.Command{Verb: verb}.NeedsTerminal() && !slices.Contains(runElsewhere, verb)
		if _, has := printers[verb]; has != prints {
			t.Errorf("%q has a printer: %v", verb, has)
		}
	}
}
