package minesview

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/frame"
	"play.example/warren/session/internal/ui"
)

// hold is what the buttons that are down will do when one is released.
type hold uint8

const (
	noHold    hold = iota
	openHold       // the left button opens a cell, or chords on a number
	flagHold       // the right button has flagged already, and makes a chord if the left joins it
	chordHold      // the middle button, or both of the others, only chord
)

// mouse is what is known of the pointer and its buttons.
type mouse struct {
	// inUse makes the cursor follow the pointer, until a key moves the cursor.
	inUse   bool
	onField bool
	at      image.Point // from the corner of the viewport, so that it stays true when the field scrolls
	hold    hold
	buttons buttons
}

func (v *view) placeUnderPointer() image.Point {
	return v.scale.placeAt(v.viewport.Min.Add(v.mouse.at), cellsOf(v.play))
}

// followPointer leaves the focus alone, or the field would scroll under the mouse.
func (v *view) followPointer() {
	if v.mouse.inUse && v.mouse.onField {
		v.cursor = v.placeUnderPointer()
	}
}

// locate notes where the pointer is.
func (v *view) locate(click ui.Click) {
	v.mouse.onField = click.Action.Kind == frame.PointAtBoard
	v.mouse.at = click.At.Sub(v.viewport.Min)
}

// drag takes any motion. A mouse that only trembles within a cell does not take the cursor from the keyboard.
func (v *view) drag(click ui.Click) {
	wasOnField := v.mouse.onField
	before := v.placeUnderPointer()
	v.locate(click)
	if v.mouse.onField && (!wasOnField || v.placeUnderPointer() != before) {
		v.mouse.inUse = true
	}
	if click.Button == tea.MouseNone {
		v.mouse.hold = noHold // the release may have gone to another screen
		v.mouse.buttons.down = 0
	}
	v.followPointer()
}

// press flags at once. Opening waits for the release, so that it can be taken back.
func (v *view) press(play *mines.Play, click ui.Click) (games.Move, bool) {
	v.mouse.buttons.notePress(click.Button, v.clock.Now)
	held := v.mouse.hold
	v.mouse.hold = noHold
	v.locate(click)
	if !v.mouse.onField {
		return 0, false
	}
	v.mouse.inUse = true
	v.followPointer()

	left := click.Button == tea.MouseLeft
	right := click.Button == tea.MouseRight
	switch {
	case left && held == flagHold, right && held == openHold:
		v.mouse.hold = chordHold
	case right:
		// On an open cell this is half of a chord, which must not count as a click of its own.
		v.mouse.hold = flagHold
		return v.flag(play), !isOpen(play, cellAt(play, v.cursor))
	case click.Modified:
		return v.flag(play), true
	case left:
		v.mouse.hold = openHold
	case click.Button == tea.MouseMiddle:
		v.mouse.hold = chordHold
	}
	return 0, false
}

// release acts for the first button that goes up, unless the pointer has left the field.
func (v *view) release(play *mines.Play, click ui.Click) (games.Move, bool) {
	var flag games.Move
	var flags bool
	if v.mouse.buttons.pressWasLost(click.Button, v.clock.Now) {
		flag, flags = v.press(play, click)
	}
	v.mouse.buttons.noteRelease(click.Button)

	held := v.mouse.hold
	v.mouse.hold = noHold
	v.locate(click)
	v.followPointer()

	chords := held == chordHold && isOpen(play, cellAt(play, v.cursor))
	if v.mouse.onField && (held == openHold || chords) {
		return v.open(play), true
	}
	return flag, flags
}

// checkAim reports whether a key has a cell to act on, and tells the player if it has none.
func (v *view) checkAim() bool {
	if v.mouse.inUse && !v.mouse.onField {
		v.status.ShowTip("Point at a cell, or use the arrows.")
		return false
	}
	return true
}

// pressedPlaces returns the columns and rows whose closed cells look pressed.
func (v *view) pressedPlaces() image.Rectangle {
	held := v.mouse.hold
	if !v.mouse.onField || held == noHold || held == flagHold {
		return image.Rectangle{}
	}

	place := v.placeUnderPointer()
	if held == chordHold || isOpen(v.play, cellAt(v.play, place)) {
		return square(place, 1)
	}
	return square(place, 0)
}
