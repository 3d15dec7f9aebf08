package frame

import "image"

// Role is what some cells are to their screen. A display that sets type gives each role a look of its own.
type Role string

// The roles.
const (
	Centred   Role = "centred"    // words in the middle of their cells
	FromRight Role = "from-right" // words that end at their last cell
	Large     Role = "large-type" // one line of words, as high as its cells
	Card      Role = "card"       // things that belong together
	Erased    Role = "erased"     // it hides all earlier marks
	Popup     Role = "popup"      // it hides them too, and the rest of the screen waits for it
	ListRow   Role = "row"
	Onward    Role = "onward"  // a row that leads somewhere
	Stepper   Role = "stepper" // a value, whose two ends lead to the one before and the one after
	Mascot    Role = "mascot"
)

// Mark is a part of a frame that has a role.
type Mark struct {
	Role   Role
	Bounds image.Rectangle
}

// IsTypeset reports whether marks take the place of borders, pointers and other pictures made of characters.
func (a Area) IsTypeset() bool { return a.frame != nil && a.frame.Notes.Typeset }

// Mark gives the area a role.
func (a Area) Mark(role Role) {
	if a.IsTypeset() && !a.clip.Empty() {
		a.frame.Notes.Marks = append(a.frame.Notes.Marks, Mark{Role: role, Bounds: a.clip})
	}
}

// WriteLarge fills an area of a typeset frame with one line of words.
func (a Area) WriteLarge(text string, style Style) {
	a.Centre(a.size.Y/2, text, style)
	a.Mark(Large)
}

// leastRowWidth tells a row of a list from a tab or a part of a row.
const leastRowWidth = 24

// markIfRow makes a list of whatever can be chosen row by row, so that no screen has to say so.
func (a Area) markIfRow(action Action) {
	if action.Kind == ChooseItem && a.size.Y == 1 && a.size.X >= leastRowWidth {
		a.Mark(ListRow)
	}
}
