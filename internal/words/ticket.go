package words

import "play.example/warren/internal/players"

// Ticket tells a guest who has ranked what their ticket is.
func Ticket(ticket players.Secret) string {
	return "To keep your times, use an SSH key to claim " + ticket.String()
}

// HowToClaim returns the lines that are printed when a guest who has ranked leaves.
// claimLine is the ssh line that claims the ticket.
func HowToClaim(ticket players.Secret, claimLine string) []string {
	return []string{
		"You ranked as a guest. Your ticket is " + ticket.String() + ".",
		"To keep your results, make a key if you have none, and claim them:",
		"  ssh-keygen -t ed25519",
		"  " + claimLine,
	}
}
