package menu

import (
	"fmt"
	"strings"

	"play.example/warren/internal/store"
	"play.example/warren/internal/text"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// newDeletion returns the screen on which a player deletes themselves.
func newDeletion(v visit.Visit) ui.Screen {
	return newDialog(v, dialog{
		title:   "Delete player",
		heading: fmt.Sprintf("Delete %s for good?", v.Player.Name()),
		paragraphs: []string{
			"All your runs, replays, ratings and settings go, on every linked device, and anyone can take your name.",
			"This cannot be undone.",
		},
		action: ui.Key{Name: "enter", Does: "go on"}.Runs(func() {
			v.Status.Ask("Type your name to delete:", "", func(typed string) error { return deleteIfNamed(v, typed) })
		}),
	})
}

func deleteIfNamed(v visit.Visit, typed string) error {
	player := v.Player
	fold := func(name string) string { return text.Fold(strings.TrimPrefix(text.Clean(name), "~")) }
	if fold(typed) != fold(player.Name().String()) {
		cancel := v.Display.Wording("press Esc", "tap cancel")
		return fmt.Errorf("that is not your name: type %s, or %s", player.Name(), cancel)
	}

	deletion := &visit.Deletion{Name: player.Name()}
	err := v.Server.Archive.Delete(player.Identity)
	if !store.TookEffect(err) {
		return err
	}

	deletion.Unsaved = err != nil
	player.Deletion = deletion
	v.Screens.Quit()
	return nil
}
