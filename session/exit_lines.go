package session

import (
	"fmt"

	"play.example/warren/internal/words"
)

// identityLines returns what a player who is leaving should know about who they are.
func (m *Model) identityLines() []string {
	player := m.visit.Player
	switch {
	case player.IsDeleted:
		lines := []string{fmt.Sprintf("Deleted %s, with all their runs.", player.Name)}
		if player.DeletionUnsaved {
			lines = append(lines, "The server cannot write to its disk, so a restart may bring them back.")
		}
		return lines
	case !player.ToldWhyNumbered && player.Directory.IsNumbered(player.Identity):
		advice := "If that is you, run this on your other device: " + m.visit.Server.Address.TextLine("link")
		if player.InBrowser() {
			advice = "If that is you, get a code on your other device in Settings, Devices, and enter it here."
		}
		return []string{words.WhyNumbered(player.Name, player.Identity.Login), advice}
	}
	return nil
}
