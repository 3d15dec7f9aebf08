package words

import "play.example/warren/internal/players"

// NotYoursYet tells a guest who has ranked what their ticket is.
func NotYoursYet(ticket players.Secret) string {
	return "Not yours yet: with an SSH key, claim " + ticket.String()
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
