package ui

import (
	"image"
	"strings"

	"play.example/warren/internal/frame"
)

// Presses returns the action that stands for a key.
func Presses(key string) frame.Action { return frame.Action{Kind: frame.PressKey, Key: key} }

// Chooses returns the action that chooses an item and then presses a key, unless that is "".
func Chooses(item int, key string) frame.Action {
	return frame.Action{Kind: frame.ChooseItem, Item: item, Key: key}
}

// OrOpens returns an action in place of which a browser opens a path in a new tab, unless that is "".
func OrOpens(action frame.Action, path string) frame.Action {
	action.Link = path
	return action
}

// Chosen returns the item that the input has just clicked, if any.
func (in Input) Chosen() (item int, ok bool) {
	return in.Click.Action.Item, in.Click.Pressed && in.Click.Action.Kind == frame.ChooseItem
}

// MoveCursor returns where the input puts a cursor that is at one of count rows.
// Keys go round at the ends, and the wheel stops there.
func (in Input) MoveCursor(at, count int) int {
	if item, ok := in.Chosen(); ok {
		return Clamp(item, 0, count-1)
	}
	if in.Wheel != 0 {
		return Clamp(at+in.Wheel, 0, count-1)
	}
	return Cycle(at, in.Step.Y, count)
}

// MoveThroughPages is MoveCursor for a list that stops at its ends, and has pages of so many rows.
func (in Input) MoveThroughPages(at, count, page int) int {
	if item, ok := in.Chosen(); ok {
		at = item
	}
	return Clamp(at+in.RowsMoved(page), 0, count-1)
}

var namedSteps = map[string]image.Point{"up": {Y: -1}, "down": {Y: 1}, "left": {X: -1}, "right": {X: 1}}

// ReadPress returns a button going down as an Input. If its region stands for a key, so does the Input.
func ReadPress(click Click) Input {
	click.Pressed = true
	return Input{Click: click, Key: click.Action.Key, Step: namedSteps[click.Action.Key]}
}

// IsGesture reports whether k is something that a finger does.
func (k Key) IsGesture() bool { return k.Name == "swipe" || k.Name == "tap" }

// pressed returns the key that a click on k presses, if any, and the second of a pair such as "left/right".
func (k Key) pressed() (first, second string) {
	switch {
	case k.Name == "bksp":
		return "backspace", ""
	case k.Name == "any key":
		return "q", ""
	case k.Name == "arrows", k.Name == "shift", k.IsGesture(), strings.HasPrefix(k.Name, "1-"):
		return "", ""
	}
	first, second, _ = strings.Cut(k.Name, "/")
	return first, second
}

// takeClicks makes a key's label in the footer press it. Each half of a pair presses its own.
func (k Key) takeClicks(label frame.Area) {
	first, second := k.pressed()
	if first != "" {
		label.OnClick(Presses(first))
	}
	if second != "" {
		label.Part(len(first)+1, 0, label.Size().X, 1).OnClick(Presses(second))
	}
}

// addButtons adds a button for the key, or for each of a pair.
func (k Key) addButtons(window frame.Area) {
	first, second := k.pressed()
	if first != "" {
		window.AddButton(frame.Button{Key: first, Label: k.Does, Copies: k.Copies})
	}
	if second != "" {
		window.AddButton(frame.Button{Key: second, Label: k.Does})
	}
}

// DrawButton draws, in the middle of a row, what Enter or a tap there does.
func DrawButton(row frame.Area, does string, display *Display) {
	label := "  " + display.Wording("Enter: ", "Tap to ") + does + "  "
	line := row.Line(0)
	line.X = (line.Left() - len(label)) / 2
	from := line.X
	line.Put(label, display.Theme.Won)
	line.Since(from).Mark(frame.Centred)
	line.Since(from).OnClick(Presses("enter"))
}
