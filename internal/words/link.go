package words

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"play.example/warren/internal/players"
)

// LinkCodeRule goes with a new link code.
const LinkCodeRule = "It works once, for ten minutes. Whoever enters it can play as you, so keep it to yourself."

// BeforeLink says what entering a player's code will do to the other device, one sentence for each effect.
func BeforeLink(name players.Name) []string {
	return []string{
		fmt.Sprintf("That device becomes %s, and gives up its own name.", name),
		"Its runs become yours, and the better time stays on each leaderboard.",
		"In each game you keep the rating that has more races, and races and wins are added up.",
		"You can unlink it later, but what was merged stays merged.",
	}
}

// AskBeforeLink is the question for a player who has entered another's code. The first sentence can stand alone.
func AskBeforeLink(own, owner players.Name) []string {
	return []string{
		fmt.Sprintf("That code is %s's. Become %[1]s?", owner),
		fmt.Sprintf("You give up the name %s. ", own) +
			"Your runs and keys become theirs, and each leaderboard keeps the better time.",
		"In each game the rating with more races stays, and races and wins are added up.",
		"Whoever made the code can then play as you, or unlink you and keep your results.",
		"The merge cannot be undone, so use only a code of your own.",
	}
}

// Linked says what entering a code has done.
func Linked(was, now players.Name) []string {
	return []string{
		fmt.Sprintf("Linked. This device was %s, and is now %s.", was, now),
		"Its runs are merged, with the better time kept on each leaderboard.",
		"In each game the rating that had more races was kept, and races and wins were added up.",
	}
}

// Unlinked says what removing a key from a player has done.
func Unlinked(from players.Name) string {
	return fmt.Sprintf("Unlinked. That key is no longer %s. The name and the results stay with the other keys.", from)
}

// Claimed says what a guest's ticket has brought a player.
func Claimed(runs int, by players.Name) string {
	if runs == 1 {
		return fmt.Sprintf("Claimed. 1 run now belongs to %s.", by)
	}
	return fmt.Sprintf("Claimed. %d runs now belong to %s.", runs, by)
}

// WhyNumbered tells a player why their login name is shown with a number.
func WhyNumbered(shown players.Name, login string) string {
	return fmt.Sprintf("You are %s because another player has the name %s.", shown, login)
}

// CodeOnPrivateServer goes with a link code on a server that has an allow list.
const CodeOnPrivateServer = "This server is for friends only. The code lets a browser in, " +
	"but another SSH key must first be on the host's list."

// Device says what kind of device a login is.
func Device(login players.Login) string {
	switch {
	case login.Device != "":
		return login.Device
	case login.Key.IsBrowser():
		return "a browser"
	}
	return "an SSH key"
}

// DeviceDates says when a login was linked and last used, as far as that is known.
func DeviceDates(login players.Login) string {
	var known []string
	if !login.Linked.IsZero() {
		known = append(known, "linked "+login.Linked.Format(time.DateOnly))
	}
	if !login.Used.IsZero() {
		known = append(known, "last used "+login.Used.Format(time.DateOnly))
	}
	return cmp.Or(strings.Join(known, ", "), "not used lately")
}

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
		"Add the login name that you will play under, as in ssh NAME@HOST.",
	}
}
