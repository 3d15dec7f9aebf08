package ui

import (
	"play.example/warren/internal/budget"
	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/keys"
)

// Player is who is visiting.
type Player struct {
	Identity keys.Player
	Origin   quota.Origin
	Budget   *budget.Account
	Muted    func() bool

	Name     players.Name
	Settings players.Settings

	shares []Share
}

// Preference is a setting that is either off or on.
type Preference struct {
	Setting players.Setting
	Label   string
	Help    string
	Off, On string // how Settings shows its two values
}

// Prefers reports whether the player has turned a preference on.
func (p *Player) Prefers(preference Preference) bool {
	return p.Settings.Get(preference.Setting) == players.On
}

// Toggle changes a preference for this visit.
func (p *Player) Toggle(preference Preference) {
	value := players.On
	if p.Prefers(preference) {
		value = ""
	}
	p.Settings = p.Settings.With(preference.Setting, value)
}
