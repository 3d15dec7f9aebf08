package ui

import (
	"image"

	tea "charm.land/bubbletea/v2"
)

// Direction reads an arrow, WASD or hjkl as a step, and whether Shift was held.
func Direction(msg tea.Msg) (step image.Point, shift bool) {
	key, ok := msg.(tea.KeyPressMsg)
	if !ok || key.Mod&^tea.ModShift != 0 && key.Code < tea.KeyExtended {
		return step, false
	}
	switch key.Code {
	case tea.KeyUp, 'w', 'k':
		step.Y = -1
	case tea.KeyDown, 's', 'j':
		step.Y = 1
	case tea.KeyLeft, 'a', 'h':
		step.X = -1
	case tea.KeyRight, 'd', 'l':
		step.X = 1
	}
	// Some terminals keep Shift with an arrow for themselves, so any modifier will do.
	return step, key.Mod != 0
}

// KeyName names a key such as "q", "enter" or "ctrl+c". Letters come in lower
// case, so that Caps Lock changes nothing. Other messages give "".
func KeyName(msg tea.Msg) string {
	key, ok := msg.(tea.KeyPressMsg)
	switch {
	case !ok:
		return ""
	case key.Mod == tea.ModShift && key.Code >= 'a' && key.Code <= 'z':
		return string(key.Code)
	case key.Code == tea.KeyKpEnter:
		return "enter"
	}
	return key.String()
}

// Cycle returns the index that is step places on among n, going round.
func Cycle(i, step, n int) int { return ((i+step)%n + n) % n }
