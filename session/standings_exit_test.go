package session

import (
	"slices"
	"strings"
	"testing"
)

// endVisit returns what stays on the player's terminal.
func (w *world) endVisit(p *player) string {
	w.players = slices.DeleteFunc(w.players, func(other *player) bool { return other == p })

	p.mu.Lock()
	defer p.mu.Unlock()
	p.quit = true
	return p.model.Close()
}

func wantLeftOnTerminal(t *testing.T, left string, words ...string) {
	t.Helper()
	for _, want := range words {
		if !strings.Contains(left, want) {
			t.Errorf("the terminal lacks %q:\n%s", want, left)
		}
	}
}

func TestAVisitThatEndsInARoomLeavesItsStandings(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ben := w.comeback()
		wantLeftOnTerminal(t, w.endVisit(ben), "1  ana", "1  (you)", "play.example -p 2222 results friday")
	})
}

func TestARoomThatWasLeftEarlierLeavesItsStandings(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		_, ben := w.comeback()
		ben.press("q")
		wantLeftOnTerminal(t, w.endVisit(ben), "Room friday: standings after 1 round")
	})
}

func TestARoomThatPlayedNoRoundLeavesNothing(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		if left := w.endVisit(w.connect("ana", "race maze")); left != "" {
			t.Errorf("the terminal has %q", left)
		}
	})
}
