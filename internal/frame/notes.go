package frame

import "image"

// Notes is what a frame says of its screen besides its cells, for a display that has more than a terminal has.
type Notes struct {
	// Buttons are the keys that the screen offers, including any that its footer had no room for.
	Buttons []Button
	// Typing is set while the screen asks for text.
	Typing bool
	// List is set if the screen has rows to choose among, which a finger needs to be high.
	List bool
	// Prose is set if the screen is for reading, and so can spare rows for space between its lines.
	Prose bool
	// Tunnels is set if the lines on the board are passages, with a free column between any two.
	Tunnels bool
	// LargeTiles is the part of the screen, if any, where each sign has a tile of several rows to itself.
	LargeTiles image.Rectangle
	// Typeset is set, before anything is drawn, for a display that has proportional type and draws Marks.
	Typeset bool
	// Marks are in the order of their drawing. Only a frame that is Typeset has any.
	Marks []Mark
	Place
}

// Place is where a screen is, as a browser shows that.
type Place struct {
	// Path is the address of the page that leads back to the screen. It is empty if that is the one that led to it.
	Path string `json:"path"`
	// Title is for the browser's tab.
	Title string `json:"title"`
	// Inside is set if there is a screen or a question to go back from.
	Inside bool `json:"inside"`
}

// Button is a key, such as "enter", and what it does.
type Button struct {
	Key   string `json:"key"`
	Label string `json:"label"`
	// Copies is what the key puts on the clipboard, if anything.
	Copies string `json:"copies,omitempty"`
}

// AddButton offers a key, unless the area is empty.
func (a Area) AddButton(b Button) {
	if !a.clip.Empty() {
		a.frame.Notes.Buttons = append(a.frame.Notes.Buttons, b)
	}
}

// NoteList sets Notes.List, unless the area is empty.
func (a Area) NoteList() {
	if !a.clip.Empty() {
		a.frame.Notes.List = true
	}
}

// NoteProse sets Notes.Prose, unless the area is empty.
func (a Area) NoteProse() {
	if !a.clip.Empty() {
		a.frame.Notes.Prose = true
	}
}

// NoteTunnels sets Notes.Tunnels, unless the area is empty.
func (a Area) NoteTunnels() {
	if !a.clip.Empty() {
		a.frame.Notes.Tunnels = true
	}
}

// NoteLargeTiles makes the area Notes.LargeTiles, unless it is empty.
func (a Area) NoteLargeTiles() {
	if !a.clip.Empty() {
		a.frame.Notes.LargeTiles = a.clip
	}
}

// CopyBounds returns the regions in which a click presses a button that copies.
func (f *Frame) CopyBounds() []image.Rectangle {
	var bounds []image.Rectangle
	for _, button := range f.Notes.Buttons {
		if button.Copies == "" {
			continue
		}
		for _, r := range f.regions {
			if r.action.Key == button.Key {
				bounds = append(bounds, r.area.clip)
			}
		}
	}
	return bounds
}

// BoardBounds returns the cells in which a click points at a board.
func (f *Frame) BoardBounds() image.Rectangle {
	var bounds image.Rectangle
	for _, r := range f.regions {
		if r.action.Kind == PointAtBoard {
			bounds = bounds.Union(r.area.clip)
		}
	}
	return bounds
}
