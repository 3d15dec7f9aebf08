package players

import (
	"encoding/json"
	"maps"

	"play.example/warren/internal/store"
)

// Setting names something that a player can choose. The name is stored. What it
// means is up to the screen or the game's view that declares it.
type Setting string

// On is the value of a setting that is simply on or off. Off, like every default, is "".
const On = "on"

// Settings follow a player from visit to visit. A value never changes, so it can
// be shared. The zero one has every default.
type Settings struct{ values map[Setting]storedValue }

// Get returns a setting's value, or "" for its default.
func (s Settings) Get(setting Setting) string { return string(s.values[setting]) }

// With returns the settings with one of them changed.
func (s Settings) With(setting Setting, value string) Settings {
	values := map[Setting]storedValue{}
	maps.Copy(values, s.values)
	values[setting] = storedValue(value)
	return settingsOf(values)
}

// settingsOf leaves out the defaults.
func settingsOf(values map[Setting]storedValue) Settings {
	maps.DeleteFunc(values, func(_ Setting, value storedValue) bool { return value == "" })
	return Settings{values: values}
}

// IsZero reports whether every setting has its default.
func (s Settings) IsZero() bool { return len(s.values) == 0 }

// Set changes one setting of a player, and leaves those that another device has changed.
func (d *Directory) Set(p *Player, setting Setting, value string) error {
	return d.update(p, func(tx *store.Tx, p *Player) error {
		account := p.Account().edited()
		account.Settings = account.Settings.With(setting, value)
		if p.Guest() {
			d.revise(tx, p, account)
			return nil
		}

		if err := d.makeRoomFor(tx, p); err != nil {
			return err
		}
		d.save(tx, p, account)
		return nil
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

// MarshalJSON gives the stored form.
func (s Settings) MarshalJSON() ([]byte, error) { return json.Marshal(s.values) }

// UnmarshalJSON reads the stored form. Settings that this release does not know are kept.
func (s *Settings) UnmarshalJSON(data []byte) error {
	var stored map[Setting]storedValue
	err := json.Unmarshal(data, &stored)
	*s = settingsOf(stored)
	return err
}
