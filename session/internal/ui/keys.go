package ui

import (
	"image"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// Direction reads an arrow, WASD, hjkl or the keypad's 8, 2, 4 and 6 as a step,
// and reports whether Shift was held. Some terminals keep Shift with an arrow
// for themselves, so there any modifier counts as Shift.
func Direction(msg tea.Msg) (step image.Point, shift bool) {
	key, ok := msg.(tea.KeyPressMsg)
	if !ok {
		return step, false
	}
	isCharacter := key.Code < tea.KeyExtended
	if isCharacter && key.Mod&^tea.ModShift != 0 {
		return step, false
	}

	switch key.Code {
	case tea.KeyUp, 'w', 'k', '8':
		step.Y = -1
	case tea.KeyDown, 's', 'j', '2':
		step.Y = 1
	case tea.KeyLeft, 'a', 'h', '4':
		step.X = -1
	case tea.KeyRight, 'd', 'l', '6':
		step.X = 1
	}
	return step, key.Mod != 0
}

// IsCapital reports whether msg is a capital letter, by Shift or by Caps Lock.
// A terminal does not say which.
func IsCapital(msg tea.Msg) bool {
	key, ok := msg.(tea.KeyPressMsg)
	return ok && key.Mod == tea.ModShift && unicode.IsLower(key.Code)
}

// KeyName names a key such as "q", "enter" or "ctrl+c". Letters come in lower
// case, so that Caps Lock changes nothing. Other messages give "".
func KeyName(msg tea.Msg) string {
	key, ok := msg.(tea.KeyPressMsg)
	switch {
	case !ok:
		return ""
	case IsCapital(msg):
		return string(key.Code)
	}
	return key.String()
}

// Cycle returns the index that is step places on among n, going round.
func Cycle(i, step, n int) int { return ((i+step)%n + n) % n }
