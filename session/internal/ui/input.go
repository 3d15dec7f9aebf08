package ui

import (
	"image"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"play.example/warren/internal/frame"
)

// Input is a key, a click or a paste, as screens want to read it.
type Input struct {
	// Key is a name such as "q", "enter" or "ctrl+c", or "" if this is no key.
	// Letters come in lower case, so that Caps Lock changes nothing.
	Key string
	// Step is the direction of an arrow, of WASD or hjkl, or of the keypad's 8, 2, 4 or 6.
	Step image.Point
	// Shift was held. Some terminals keep Shift with an arrow for themselves, so
	// there any modifier counts.
	Shift bool
	// Capital is a capital letter, by Shift or by Caps Lock. A terminal does not say which.
	Capital bool

	Click Click
	// Wheel is -1 when the mouse wheel turns up, and 1 when it turns down.
	Wheel int
	// Swipe is the direction of a finger's stroke. It comes with the Wheel or the sideways Step that does the same.
	Swipe image.Point
	// Typed is the message itself, for a prompt that takes text.
	Typed tea.Msg
}

// Click is a mouse button going down or up, or the mouse moving over a screen that tracks it.
type Click struct {
	Button   tea.MouseButton
	Pressed  bool
	Released bool
	Moved    bool // with Button held, or none
	Modified bool // by Shift, Alt or Ctrl
	// Action is what the region under the mouse stands for, and At where in that it is.
	Action frame.Action
	At     image.Point
	// OnTile makes At a tile of the frame's layer. Such a press is a whole tap, and no release follows.
	OnTile bool
}

// TapsTile reports whether the input is a tap on a board that is drawn in a layer.
func (in Input) TapsTile() bool { return in.Click.OnTile && in.Click.Action.Kind == frame.PointAtBoard }

// IsBack reports whether the input asks to leave a screen.
func (in Input) IsBack() bool { return in.Key == "q" || in.Key == "esc" }

// IsDirection reports whether the input has a Step.
func (in Input) IsDirection() bool { return in.Step != image.Point{} }

// Repeats reports whether a key goes on acting while it is held down, as those that move or type do.
func (in Input) Repeats() bool {
	if in.Typed != nil {
		return in.Key != "enter" && in.Key != "esc"
	}
	switch in.Key {
	case "pgup", "pgdown", "backspace", "n", ",", ".", "+", "=", "-":
		return true
	}
	return in.IsDirection()
}

// RowsMoved returns how far down a list the input goes, where a page has so many rows.
// Home and End go beyond the ends of any list.
func (in Input) RowsMoved(page int) int {
	const all = 1 << 30
	switch in.Key {
	case "pgup":
		return -page
	case "pgdown":
		return page
	case "home":
		return -all
	case "end":
		return all
	}
	return in.Step.Y + in.Wheel
}

// ReadKey returns a key as an Input, without its Typed.
func ReadKey(key tea.KeyPressMsg) Input {
	in := Input{
		Step:    stepOf(key),
		Shift:   key.Mod != 0,
		Capital: key.Mod == tea.ModShift && unicode.IsLower(key.Code),
	}
	switch name, named := keyNames[key.Code]; {
	case in.Capital:
		in.Key = string(key.Code)
	case named && key.Mod == 0:
		in.Key = name
	default:
		in.Key = key.String()
	}
	return in
}

// keyNames has the keys of a race, whose names Bubble Tea would build anew for each press.
var keyNames = map[rune]string{tea.KeyUp: "up", tea.KeyDown: "down", tea.KeyLeft: "left", tea.KeyRight: "right"}

func stepOf(key tea.KeyPressMsg) image.Point {
	isCharacter := key.Code < tea.KeyExtended
	if isCharacter && key.Mod&^tea.ModShift != 0 {
		return image.Point{}
	}
	switch key.Code {
	case tea.KeyUp, 'w', 'k', '8':
		return image.Pt(0, -1)
	case tea.KeyDown, 's', 'j', '2':
		return image.Pt(0, 1)
	case tea.KeyLeft, 'a', 'h', '4':
		return image.Pt(-1, 0)
	case tea.KeyRight, 'd', 'l', '6':
		return image.Pt(1, 0)
	}
	return image.Point{}
}
