package session

import (
	"fmt"

	"play.example/warren/internal/words"
	"play.example/warren/session/internal/visit"
)

// exitLines returns what should stay on the terminal after the visit.
func (m *Model) exitLines() []string {
	player := m.visit.Player
	server := m.visit.Server
	if player.Deletion != nil {
		return deletionLines(*player.Deletion)
	}

	lines := player.ExitLines(server.Address)
	if ticket, ok := server.Archive.Ticket(player.Identity); ok {
		return append(lines, words.HowToClaim(ticket, server.Address.TextLine("claim "+ticket.String()))...)
	}

	// Someone who is being sent away has more to read than why their name has a number.
	wanted := player.Identity.Account().Wanted
	if wanted == "" || player.ToldWhyNumbered || !m.stack.quit {
		return lines
	}
	advice := "If that is you, run this on your other device: " + server.Address.TextLine("link")
	if player.InBrowser() {
		advice = "If that is you, get a code on your other device in Settings, Devices, and enter it here."
	}
	return append(lines, words.WhyNumbered(player.Name(), wanted), advice)
}

func deletionLines(deletion visit.Deletion) []string {
	lines := []string{
		fmt.Sprintf("Deleted %s, with all their runs.", deletion.Name),
		"If you come back, you start as a new player.",
	}
	if deletion.Unsaved {
		lines = append(lines, "The server cannot write to its disk, so a restart may bring them back.")
	}
	return lines
}
