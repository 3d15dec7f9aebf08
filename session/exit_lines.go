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
		return []string{fmt.Sprintf("Deleted %s, with all their runs.", player.Name)}
	case !player.ToldWhyNumbered && player.Directory.IsNumbered(player.Identity):
		return []string{
			words.WhyNumbered(player.Name, player.Identity.Login),
			"If that is you, run this on your other device: " + m.visit.Server.Address.TextLine("link"),
		}
	}
	return nil
}
