package play

import (
	"errors"
	"testing"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

func TestADraftIsKeptUntilItHasBeenSaid(t *testing.T) {
	status := visit.NewStatus(new(visit.Clock))
	refusal := errors.New("not during a round")
	box := &chatBox{view: new(room.View), status: status, say: func(string) error { return refusal }}
	reopenAfterEnter := func() string {
		status.Prompt.Update(ui.Input{Key: "enter"})
		box.ask()
		return status.Prompt.(*ui.Entry).Value()
	}

	box.ask()
	status.Prompt.Update(ui.Input{Typed: tea.PasteMsg{Content: "good luck"}})
	if draft := reopenAfterEnter(); draft != "good luck" {
		t.Errorf("after a refusal the draft is %q", draft)
	}

	refusal = nil
	if draft := reopenAfterEnter(); draft != "" {
		t.Errorf("once it is said the draft is %q", draft)
	}
}
