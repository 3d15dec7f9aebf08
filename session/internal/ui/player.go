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
	Proven   keys.Player // before any link was followed
	Origin   quota.Origin
	Budget   *budget.Account
	Muted    func() bool
	// These tell the server, and may be nil.
	KeysChanged, Deleted func()

	// IsDeleted is set once the player has deleted themselves.
	IsDeleted bool
	// DeletionUnsaved is set if that deletion has not reached the disk.
	DeletionUnsaved bool
	// ToldWhyNumbered is set once a screen has explained the number after their name.
	ToldWhyNumbered bool

	Name     players.Name
	Settings players.Settings
	// Directory keeps the settings of a player with a key.
	Directory *players.Directory

	shares    []Share
	roomsLeft []roomLeft
}

// InBrowser reports whether the player came through the page, and so may have no terminal.
func (p *Player) InBrowser() bool { return p.Proven.Key.IsBrowser() }

// Preference is a setting that is either off or on.
type Preference struct {
	Setting players.Setting
	Label   string
	Help    string
	Off, On string // how Settings shows its two values
}

// Preferences that belong to no game.
var (
	Quiet = Preference{
		Setting: "quiet",
		Label:   "Bell",
		Help:    "rings when a friend joins and when a countdown starts",
		Off:     "on",
		On:      "off",
	}
	NoMouse = Preference{
		Setting: "no mouse",
		Label:   "Mouse",
		Help:    "while it is on, hold Shift (or Fn) to select text",
		Off:     "on",
		On:      "off",
	}
)

// Keep changes a setting. For a player with a key, it also stores all their settings as they now are.
func (p *Player) Keep(setting players.Setting, value string) error {
	p.Settings = p.Settings.With(setting, value)
	if p.Identity.Guest() {
		return nil
	}
	return p.Directory.SetSettings(p.Identity, p.Settings)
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
