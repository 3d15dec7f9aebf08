package session

import (
	"slices"
	"strings"
	"testing"

	"play.example/warren/internal/frame"
)

func TestADoubleClickDoesNotAnswerItsOwnQuestion(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "maze --seed a")
		ana.press("down", "right", "q")
		yes := ana.place(t, "y yes")
		ana.press("n")

		// The key stands in for a first click that asks, since no footer need have one at that very place.
		ana.tap(yes)
		ana.press("q")
		ana.tap(yes)
		ana.sees(t, "y yes")

		pass(doubleClickTime)
		ana.tap(yes)
		ana.lacks(t, "y yes")
	})
}

func TestAScreenSaysBeforehandWhatItWillCopy(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		ana := w.connect("ana", "race maze --room friday")
		buttons := ana.notes().Buttons

		index := slices.IndexFunc(buttons, func(b frame.Button) bool { return strings.HasSuffix(b.Copies, "friday") })
		if index < 0 {
			t.Fatalf("none of %v copies the invitation", buttons)
		}
		ana.copiesWithY(t, buttons[index].Copies)

		invitation := ana.place(t, "join friday")
		ana.mu.Lock()
		defer ana.mu.Unlock()
		if !slices.ContainsFunc(ana.model.painter.frame().CopyBounds(), invitation.In) {
			t.Error("a click on the invitation is not said to copy")
		}
	})
}
