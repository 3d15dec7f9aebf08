package session

import (
	"image"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// A second click within this time, and this many columns, was meant for whatever took the first.
const (
	doubleClickTime    = 500 * time.Millisecond
	doubleClickColumns = 2
)

// lastClick is what is known of the click that was sent last.
type lastClick struct {
	cell image.Point
	at   time.Time
	on   focus
}

// readPress drops the second half of a double click if the first has put another key under it, such as a "yes".
func (m *Model) readPress(mouse tea.Mouse) (ui.Input, bool) {
	click := m.readClick(mouse)
	cell := image.Pt(mouse.X, mouse.Y)
	first := m.lastClick
	second := lastClick{cell: cell, at: m.visit.Clock.Now, on: m.focus()}
	isNear := cell.Y == first.cell.Y && max(cell.X-first.cell.X, first.cell.X-cell.X) <= doubleClickColumns
	isDouble := isNear && second.at.Sub(first.at) < doubleClickTime
	if isDouble && second.on != first.on && click.Action.Kind == frame.PressKey {
		return ui.Input{}, false
	}
	m.lastClick = second
	return ui.ReadPress(click), true
}
