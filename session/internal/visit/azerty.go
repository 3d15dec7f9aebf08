package visit

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/session/internal/ui"
)

// ZQSD is for an AZERTY keyboard. Its letters are Latin, so nothing but a setting can tell it from a US one.
var ZQSD = Preference{
	Setting: "zqsd",
	Label:   "Steering",
	Help:    "ZQSD is for AZERTY keyboards: then a goes back, and w zooms",
	Off:     "WASD",
	On:      "ZQSD",
	ForKeys: true,
}

// azertySwaps has the letters that have changed places. Screens know them only by their US names.
var azertySwaps = map[rune]rune{'z': 'w', 'w': 'z', 'q': 'a', 'a': 'q'}

// Digit returns the key's name, or "6" for the hyphen that AZERTY has there. On other
// keyboards a slip onto the hyphen must not open the daily, so that takes the setting.
func (p *Player) Digit(in ui.Input) string {
	if in.Key == "-" && p.Prefers(ZQSD) {
		return "6"
	}
	return in.Key
}

// SwapKey turns a letter that the player typed into the one that screens know.
func (p *Player) SwapKey(key tea.KeyPressMsg) tea.KeyPressMsg {
	other, moved := azertySwaps[key.Code]
	if !moved || !p.Prefers(ZQSD) {
		return key
	}
	key.Code = other
	if key.Text != "" {
		key.Text = string(other)
	}
	return key
}

// SwapName turns a screen's name for a key into the player's, or back.
func (p *Player) SwapName(name string) string {
	if len(name) != 1 {
		return name
	}
	return string(p.SwapKey(tea.KeyPressMsg{Code: rune(name[0])}).Code)
}

// SwapNames returns a screen's keys under the player's names for them.
func (p *Player) SwapNames(keys []ui.Key) []ui.Key {
	if !p.Prefers(ZQSD) {
		return keys
	}
	keys = slices.Clone(keys)
	for i := range keys {
		keys[i].Name = p.SwapName(keys[i].Name)
	}
	return keys
}

// NameSteering puts the letters that the player steers with into a text that names WASD.
func (p *Player) NameSteering(words string) string {
	if !p.Prefers(ZQSD) {
		return words
	}
	return strings.ReplaceAll(words, ZQSD.Off, ZQSD.On)
}

// SuggestZQSD names the setting, the first time that a key may have come from an AZERTY keyboard.
func (s *Status) SuggestZQSD(key tea.KeyPressMsg) {
	if ui.HintsAtAZERTY(key) && !s.toldOfZQSD {
		s.toldOfZQSD = true
		s.ShowTip("")
		s.aside = "On AZERTY? Set Steering to ZQSD in Settings."
	}
}
