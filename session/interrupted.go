package session

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/room"
	"play.example/warren/session/internal/ui"
)

// typingPause is the silence after which a player is taken to have stopped typing.
const typingPause = 1500 * time.Millisecond

// interruptedLine is a line whose prompt closed under the player's fingers, as when a round
// starts. People look at their keys as they type, so the rest of the line is still on its way.
type interruptedLine struct {
	entry *ui.Entry
	until time.Time
}

func interrupt(entry *ui.Entry, now time.Time) interruptedLine {
	return interruptedLine{entry: entry, until: now.Add(room.Countdown)}
}

func (l *interruptedLine) isOpen(now time.Time) bool { return now.Before(l.until) }

// take adds typing to the line, and reports whether that has used the input up.
// Enter and Esc end the line. So do an arrow and a click, which are meant for the screen.
func (l *interruptedLine) take(in ui.Input, now time.Time) bool {
	key, _ := in.Typed.(tea.KeyPressMsg)
	_, isPaste := in.Typed.(tea.PasteMsg)
	if key.Text == "" && key.Code != tea.KeyBackspace && !isPaste {
		*l = interruptedLine{}
		return key.Code == tea.KeyEnter || key.Code == tea.KeyEscape
	}

	l.entry.Update(in)
	if pauseEnds := now.Add(typingPause); pauseEnds.After(l.until) {
		l.until = pauseEnds
	}
	return true
}
