package visit

import (
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/room/roster"
	"play.example/warren/keys"
)

// Player is who is visiting.
type Player struct {
	Identity   *players.Player
	Credential keys.Credential
	// Sponsor is the key that the player's link codes pass on to a browser.
	Sponsor  keys.Fingerprint
	Likeness roster.Likeness
	Origin   limits.Origin
	Budget   *limits.Account
	Muted    func() error

	// Deletion is set once the player has deleted themselves.
	Deletion *Deletion
	// ToldWhyNumbered is set once a screen has explained the number after their name.
	ToldWhyNumbered bool

	// Settings are the player's as the visit began, with what it has changed.
	Settings  players.Settings
	Directory *players.Directory

	shares    []Share
	challenge *Challenge
	roomsLeft []report.Report
}

// Deletion is what a player is told of deleting themselves.
type Deletion struct {
	Name    players.Name
	Unsaved bool
}

// Name returns how the player is shown now.
func (p *Player) Name() players.Name { return p.Identity.Name() }

// InBrowser reports whether the player came through the page, and so may have no terminal.
func (p *Player) InBrowser() bool { return p.Credential.Key.IsBrowser() }

// Wording chooses between what is said in a terminal and in a browser.
func (p *Player) Wording(inTerminal, inBrowser string) string {
	if p.InBrowser() {
		return inBrowser
	}
	return inTerminal
}

// Preference is a setting that is either off or on.
type Preference struct {
	Setting players.Setting
	Label   string
	Help    string
	Off, On string // how Settings shows its two values
	ForKeys bool   // it means nothing on a touch screen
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

// Keep changes a setting, and stores it for a player with a key.
func (p *Player) Keep(setting players.Setting, value string) error {
	p.Settings = p.Settings.With(setting, value)
	if p.Identity.Guest() {
		return nil
	}
	return p.Directory.Set(p.Identity, setting, value)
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
