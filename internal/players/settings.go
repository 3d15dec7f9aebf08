package players

import (
	"encoding/json"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/store"
)

// Setting names something that a player can choose. The name is stored. What it
// means is up to the screen or the game's view that declares it.
type Setting string

// On is the value of a setting that is simply on or off. Off, like every default, is "".
const On = "on"

// Settings follow a player from visit to visit. A value never changes, so it can
// be shared. The zero one has every default. Those that this release does not know are kept.
type Settings map[Setting]storedValue

// Get returns a setting's value, or "" for its default.
func (s Settings) Get(setting Setting) string { return string(s[setting]) }

// With returns the settings with one of them changed. A default is left out.
func (s Settings) With(setting Setting, value string) Settings {
	s = lists.With(s, setting, storedValue(value))
	if value == "" {
		delete(s, setting)
	}
	return s
}

// IsZero reports whether every setting has its default.
func (s Settings) IsZero() bool { return len(s) == 0 }

// Set changes one setting of a player, and leaves those that another device has changed.
func (d *Directory) Set(p *Player, setting Setting, value string) error {
	return d.update(p, func(tx *store.Tx, p *Player) error {
		account := p.Account().edited()
		account.Settings = account.Settings.With(setting, value)
		if p.Guest() {
			d.roll.revise(tx, p, account)
			return nil
		}
		return d.roll.admit(tx, p, account)
	})
}

// storedValue is a setting's value in JSON, where On is true.
type storedValue string

func (v storedValue) MarshalJSON() ([]byte, error) {
	if v == On {
		return json.Marshal(true)
	}
	return json.Marshal(string(v))
}

func (v *storedValue) UnmarshalJSON(data []byte) error {
	if string(data) == "true" {
		*v = On
		return nil
	}
	return json.Unmarshal(data, (*string)(v))
}
