package minesview

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

func onField(button tea.MouseButton) ui.Click {
	return ui.Click{Button: button, Action: frame.Action{Kind: frame.PointAtBoard}}
}

func TestBothButtonsChordOnceWhicheverGoesDownFirst(t *testing.T) {
	for _, order := range [][2]tea.MouseButton{{tea.MouseLeft, tea.MouseRight}, {tea.MouseRight, tea.MouseLeft}} {
		var b buttons
		now := time.Now()
		b.press(onField(order[0]), now)
		b.press(onField(order[1]), now)
		first := b.release(onField(order[0]), now)
		second := b.release(onField(order[1]), now)
		if first != chords || second != nothing {
			t.Errorf("after %v the releases mean %d and %d", order, first, second)
		}
	}
}

func TestAnOpenIsTakenBackByLeavingTheField(t *testing.T) {
	var b buttons
	b.press(onField(tea.MouseLeft), time.Now())
	if got := b.release(ui.Click{Button: tea.MouseLeft}, time.Now()); got != nothing {
		t.Errorf("the release means %d", got)
	}
}
