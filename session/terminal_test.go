package session

import (
	"image"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/term"
)

// terminal is what a player's screen shows.
type terminal struct {
	size  image.Point
	shown frame.Saved
}

// draw checks that drawing only what has changed leaves the terminal as drawing everything would.
func (tty *terminal) draw(t rapid.TB, model *Model) {
	whole := model.painter.frame()
	defer whole.Release()
	if tty.size != whole.Size() {
		*tty = terminal{size: whole.Size()}
	}

	update := frame.Get(whole.Size())
	defer update.Release()
	update.Follow(&tty.shown)
	model.Draw(update)
	_ = slices.Collect(tty.shown.Replace(update)) // Going through the changes saves them.
	for change := range tty.shown.Replace(whole) {
		t.Errorf("%v differs from:\n%s", change, strings.Join(term.Lines(whole), "\n"))
	}

	sameRegions := slices.Equal(update.Links(), whole.Links()) && slices.Equal(update.CopyBounds(), whole.CopyBounds())
	if !sameRegions || update.TakesClicks() != whole.TakesClicks() {
		t.Errorf("clicks would act otherwise on:\n%s", strings.Join(term.Lines(whole), "\n"))
	}
}
