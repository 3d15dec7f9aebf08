package players

import (
	"maps"
	"slices"

	"play.example/warren/keys"
)

// Account is who a player is. Its JSON is the first part of their stored record.
type Account struct {
	ID  keys.PlayerID    `json:"id"`
	Key keys.Fingerprint `json:"key,omitempty"`
	// Since is the number of the latest result when the account was made.
	Since uint64 `json:"since"`
	// Name is written as it is shown, so a guest's has its mark.
	Name string `json:"name"`
	// HoldsName is true once the name is reserved. Until then another player may take it.
	HoldsName bool     `json:"holds,omitempty"`
	Settings  Settings `json:"settings,omitzero"`
	// Sponsor is the Login.Sponsor of the login that the ID and Key are from.
	Sponsor keys.Fingerprint `json:"sponsor,omitempty"`
	// Linked has the account's other logins.
	Linked []Login `json:"linked,omitempty"`
}

// Guest reports whether the account has no key.
func (a *Account) Guest() bool { return a.Key == "" }

// ShownName returns the name under which the player's results are shown.
func (a *Account) ShownName() Name { return ParseName(a.Name) }

// equal compares what can change in two versions of one account.
func (a *Account) equal(b *Account) bool {
	sameName := a.Name == b.Name && a.HoldsName == b.HoldsName
	sameLogins := a.Sponsor == b.Sponsor && slices.Equal(a.Linked, b.Linked)
	return sameName && sameLogins && maps.Equal(a.Settings.values, b.Settings.values)
}
