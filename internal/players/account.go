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
	// HoldsName is false while Name is only a wish, which another player may take.
	HoldsName bool     `json:"holds,omitempty"`
	Settings  Settings `json:"settings,omitzero"`
	// Linked has the ways in besides the one that the ID and Key are from.
	Linked []Login `json:"linked,omitempty"`
}

// Guest reports whether the account has no key.
func (a *Account) Guest() bool { return a.Key == "" }

// ShownName returns the name under which the player's results are shown.
func (a *Account) ShownName() Name { return ParseName(a.Name) }

// equal compares what can change in two versions of one account.
func (a *Account) equal(b *Account) bool {
	sameName := a.Name == b.Name && a.HoldsName == b.HoldsName
	return sameName && slices.Equal(a.Linked, b.Linked) && maps.Equal(a.Settings.values, b.Settings.values)
}
