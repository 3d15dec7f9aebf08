package visit

import "play.example/warren/session/internal/ui"

// Copying returns the key that puts a text on the clipboard.
func (v Visit) Copying(text string) ui.Binding {
	return ui.Copying(text).Runs(func() { v.Status.Copy(v.Player, text) })
}
