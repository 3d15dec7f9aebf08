package minesview

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// lostPressWindow is tmux's 300 ms for a double click, and as long again for the button to come up.
const lostPressWindow = 600 * time.Millisecond

// buttons keeps track of the mouse's buttons, to notice a press that never arrived. While tmux 3.3
// waits for a double click, it drops the press of any other button, but passes on its release.
// Without this, a fast player would lose the chord after each flag.
type buttons struct {
	down          uint32 // a bit for each button
	lastPressed   tea.MouseButton
	lastPressedAt time.Time
}

func (b *buttons) notePress(button tea.MouseButton, now time.Time) {
	b.down |= 1 << button
	b.lastPressed = button
	b.lastPressedAt = now
}

func (b *buttons) noteRelease(button tea.MouseButton) {
	b.down &^= 1 << button
}

// pressWasLost reports whether a button that has come up went down unseen, just after another.
// Any other release without a press belongs to a click on the screen before this one.
func (b *buttons) pressWasLost(button tea.MouseButton, now time.Time) bool {
	wasSeen := b.down&(1<<button) != 0
	if wasSeen || button == tea.MouseNone { // Some terminals do not say which button came up.
		return false
	}
	return button != b.lastPressed && now.Sub(b.lastPressedAt) < lostPressWindow
}
