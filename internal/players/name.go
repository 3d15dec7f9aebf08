package players

import (
	"strings"

	"play.example/warren/internal/text"
)

// GuestMark goes before a guest's name wherever it is shown. No name can hold it.
const GuestMark = "~"

// Name is how a player is known to others.
type Name struct {
	Text  string // cleaned by text.Name
	Guest bool
}

// Removed stands for a deleted player in the results of others. No player can have it, because of its brackets.
var Removed = Name{Text: "[removed]"}

// ParseName reads a name as String shows it.
func ParseName(shown string) Name {
	name, guest := strings.CutPrefix(shown, GuestMark)
	return Name{Text: name, Guest: guest}
}

// String returns the name as it is shown.
func (n Name) String() string {
	if n.Guest {
		return GuestMark + n.Text
	}
	return n.Text
}

// Numbered returns the name with a number on its end, to tell it from a namesake.
func (n Name) Numbered(number int) Name { return ParseName(text.Numbered(n.String(), number)) }

// Folded returns the same value for all names that would be taken for each other.
func (n Name) Folded() Name { return Name{Text: text.Fold(n.Text), Guest: n.Guest} }
