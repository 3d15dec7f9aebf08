package session

import (
	"slices"
	"testing"

	"play.example/warren/internal/term"
	"play.example/warren/session/internal/ui"
)

func TestATouchScreensFooterOffersNoArrows(t *testing.T) {
	keys := []ui.Key{{Name: "arrows", Does: "choose"}, ui.BackKey}

	got := usableKeys(keys, term.Abilities{Touch: true})

	if !slices.Equal(got, []ui.Key{ui.BackKey}) {
		t.Errorf("the footer has %v, want only the key that goes back", got)
	}
}
