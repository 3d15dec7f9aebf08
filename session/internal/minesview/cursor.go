package minesview

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/session/internal/ui"
	"play.example/warren/session/internal/visit"
)

// cursor turns the player's keys, mouse and finger into moves at one cell.
type cursor struct {
	visit visit.Visit
	lens  *lens

	at     image.Point
	byKeys bool // a key, and not a finger, last moved it

	// followsMouse is set until a key moves the cursor.
	followsMouse bool
	onField      bool
	pointer      image.Point // from the corner of the viewport, so that it stays true when the field scrolls
	buttons      buttons
}

func (c *cursor) moveTo(place image.Point) {
	c.at = place
	c.lens.focus = place
}

// moveByKey also takes the cursor from the mouse, which would otherwise pull it back.
func (c *cursor) moveByKey(to image.Point) {
	c.followsMouse = false
	c.byKeys = true
	c.lens.Recall()
	c.moveTo(to)
}

func (c *cursor) takeKey(in ui.Input, play *mines.Play, live bool) (games.Move, bool) {
	switch in.Key {
	case "space", "enter", "5":
		return c.move(opens, play), live && (!startIsOpen(play) || c.checkAim())
	case "f", "tab", "0":
		return c.move(flags, play), live && c.checkAim()
	case "i":
		return mines.Hint(cellAt(play, c.at)), live // The rules refuse it in a race.
	case "n":
		c.jumpToClosed(play)
	case ui.ZoomKey.Name:
		c.followsMouse = false // the field is about to move under it
		c.lens.Zoom()
	}
	if in.IsDirection() {
		c.visit.Status.ExplainCapital(in, "jump to the edge")
		c.step(in)
	}
	return 0, false
}

func (c *cursor) step(in ui.Input) {
	cells := c.lens.cells
	step := in.Step
	if in.Shift {
		step = step.Mul(max(cells.X, cells.Y))
	}
	to := c.at.Add(step)
	c.moveByKey(image.Pt(ui.Clamp(to.X, 0, cells.X-1), ui.Clamp(to.Y, 0, cells.Y-1)))
}

// jumpToClosed goes to the next closed cell in reading order.
func (c *cursor) jumpToClosed(play *mines.Play) {
	count := mines.Cell(c.lens.cells.X * c.lens.cells.Y)
	from := cellAt(play, c.at)
	for ahead := mines.Cell(1); ahead < count; ahead++ {
		next := (from + ahead) % count
		if face := play.Face(next); face == mines.Closed || face == mines.Questioned {
			c.moveByKey(pointOf(play, next))
			return
		}
	}
}

// checkAim reports whether a key has a cell to act on, and tells the player if it has none.
func (c *cursor) checkAim() bool {
	if c.followsMouse && !c.onField {
		c.visit.Status.ShowTip("Point at a cell, or use the arrows.")
		return false
	}
	return true
}

// tap opens or flags a closed cell. On a number either action chords, so that flagging needs no switching back.
// The focus stays, or the field would move under the finger.
func (c *cursor) tap(click ui.Click, play *mines.Play) games.Move {
	c.at = click.At
	wanted := opens
	if click.Button == tea.MouseRight && !isOpen(play, cellAt(play, c.at)) {
		wanted = flags
	}
	move := c.move(wanted, play)
	c.byKeys = false
	return move
}

// takeMouse takes a button or motion. A mouse that only trembles within a cell does not take the cursor from the keys.
func (c *cursor) takeMouse(click ui.Click, play *mines.Play) (games.Move, bool) {
	wasOnField := c.onField
	before := c.lens.placeAt(c.pointer)
	c.onField = isOnField(click)
	c.pointer = click.At.Sub(c.lens.Min)

	wanted := nothing
	pressWasLost := click.Released && c.buttons.pressWasLost(click.Button, c.visit.Clock.Now)
	switch {
	case click.Pressed:
		wanted = c.buttons.press(click, c.visit.Clock.Now)
	case click.Released:
		wanted = c.buttons.release(click, c.visit.Clock.Now)
	case click.Button == tea.MouseNone:
		c.buttons.releaseAll()
	}
	hasMoved := click.Moved && (!wasOnField || c.lens.placeAt(c.pointer) != before)
	if c.onField && (click.Pressed || hasMoved || pressWasLost) {
		c.followsMouse = true
	}
	c.followMouse()

	onNumber := isOpen(play, cellAt(play, c.at))
	if wanted == nothing || wanted == chords && !onNumber || wanted == flagsIfClosed && onNumber {
		return 0, false
	}
	return c.move(wanted, play), true
}

// followMouse leaves the focus alone, or the field would scroll under the mouse.
func (c *cursor) followMouse() {
	if c.followsMouse && c.onField {
		c.at = c.lens.placeAt(c.pointer)
	}
}

// pressedPlaces returns the columns and rows whose closed cells look pressed.
func (c *cursor) pressedPlaces(play *mines.Play) image.Rectangle {
	if !c.onField || !c.buttons.isWaiting() {
		return image.Rectangle{}
	}
	place := c.lens.placeAt(c.pointer)
	if c.buttons.held == chords || isOpen(play, cellAt(play, place)) {
		return square(place, 1)
	}
	return square(place, 0)
}

// move opens the start if that is still closed, wherever the cursor is, so that a first move cannot lose.
func (c *cursor) move(wanted intent, play *mines.Play) games.Move {
	isFlag := wanted == flags || wanted == flagsIfClosed
	switch under := cellAt(play, c.at); {
	case isFlag && c.visit.Player.Prefers(questionMarks):
		return mines.Mark(under)
	case isFlag:
		return mines.Flag(under)
	case startIsOpen(play):
		return mines.Open(under)
	}

	start, _ := play.StartCell()
	c.moveByKey(pointOf(play, start))
	if play.Face(start) == mines.Flagged {
		return mines.Flag(start) // a flag would block the open, so it goes first
	}
	return mines.Open(start)
}

func isOpen(play *mines.Play, c mines.Cell) bool { return play.Face(c) < mines.Closed }

// startIsOpen is also true of a field that has no start.
func startIsOpen(play *mines.Play) bool {
	start, hasStart := play.StartCell()
	return !hasStart || isOpen(play, start)
}
