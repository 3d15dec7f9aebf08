package players

import (
	"cmp"
	"slices"
	"time"

	"golang.org/x/text/unicode/norm"

	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// Account is who a player is. It is replaced and never changed, so it is shared without a lock.
// It is stored as JSON, under the player's ID.
type Account struct {
	Name  string `json:"name"` // without a guest's mark
	Guest bool   `json:"guest,omitempty"`
	// HoldsName is true once nobody else can take the name. A guest's never is.
	HoldsName bool `json:"holds,omitempty"`
	// Wanted is the name that the player came with, while Name is that with a number because another holds it.
	Wanted   string   `json:"wanted,omitempty"`
	Renames  uint32   `json:"renames,omitempty"`
	Settings Settings `json:"settings,omitzero"`
	Logins   []Login  `json:"logins,omitempty"`
	// Former has the IDs of those who have become this player. Rooms' results may still have them.
	Former []ID `json:"former,omitempty"`
	// TicketHash is all that is stored of a guest's ticket.
	TicketHash string `json:"ticket,omitempty"`
	// Hushed is the term of any ban or mute that was on their connection or address, when they were last online.
	Hushed Term `json:"hushed,omitempty"`

	ticket Secret // of a guest who came since the start
}

// Login is one credential of an account. An account gains more by linking.
type Login struct {
	Key  keys.Fingerprint `json:"key"`
	Name string           `json:"login,omitempty"` // as in keys.Credential
	// Partial is set while Name is known only as partialLogin gives it. The next visit makes it whole.
	Partial bool `json:"partial,omitempty"`
	// Sponsor is the key behind the link code that this login last entered. On a friends-only
	// server, a browser gets in for as long as its sponsor may.
	Sponsor keys.Fingerprint `json:"sponsor,omitempty"`

	// These help a player to tell their devices apart. They are kept up only while there are several.
	Device string    `json:"device,omitempty"`
	Linked time.Time `json:"linked,omitzero"`
	Used   time.Time `json:"used,omitzero"`
}

// partialLogin returns a login name without the signs of roles, and cut to the width of a name.
func partialLogin(login string) string {
	return text.Fold(cmp.Or(text.Name(norm.NFKC.String(login)), "player"))
}

// Is reports whether the login is that of a credential. A browser is its token alone.
func (l Login) Is(c keys.Credential) bool {
	switch {
	case l.Key != c.Key:
		return false
	case l.Partial:
		return text.Fold(l.Name) == partialLogin(c.Login)
	}
	return l.Key.IsBrowser() || text.Fold(l.Name) == text.Fold(c.Login)
}

// ShownName returns the name under which the player is shown.
func (a *Account) ShownName() Name { return Name{Text: a.Name, Guest: a.Guest} }

// LoginOf returns the login that a credential has in the account.
func (a *Account) LoginOf(c keys.Credential) (login Login, ok bool) {
	i := a.indexOf(c)
	if i < 0 {
		return Login{}, false
	}
	return a.Logins[i], true
}

func (a *Account) indexOf(c keys.Credential) int {
	return slices.IndexFunc(a.Logins, func(login Login) bool { return login.Is(c) })
}

// Ticket returns a guest's secret, with which a player who has a key can claim their results.
func (a *Account) Ticket() Secret { return a.ticket }

// edited returns a copy that may be changed.
func (a *Account) edited() *Account {
	edited := *a
	edited.Logins = slices.Clone(a.Logins)
	return &edited
}

func (a *Account) keys() []keys.Fingerprint {
	var all []keys.Fingerprint
	for _, login := range a.Logins {
		if !slices.Contains(all, login.Key) {
			all = append(all, login.Key)
		}
	}
	return all
}

// isWorthStoring reports whether the account has anything that its credential could not give again.
func (a *Account) isWorthStoring() bool {
	return !a.Guest && (a.HoldsName || !a.Settings.IsZero() || len(a.Logins) > 1 || a.Logins[0].Key.IsBrowser())
}

// lastUseOf returns when one of the account's keys was last used, if that is known.
func (a *Account) lastUseOf(key keys.Fingerprint) time.Time {
	return a.Logins[a.indexOfKey(key)].Used
}

func (a *Account) indexOfKey(key keys.Fingerprint) int {
	return slices.IndexFunc(a.Logins, func(login Login) bool { return login.Key == key })
}
