package frame

import (
	"image"
	"slices"
)

// Action is what a click on a region does.
type Action struct {
	Kind ActionKind
	Key  string // such as "enter". With ChooseItem, it is pressed once the item is chosen.
	Item int    // for ChooseItem, in whatever order its screen counts
	// Tracks asks for reports of the mouse's motion too, on a board.
	Tracks bool
	// Link is a path that a browser opens in a new tab, instead of doing the rest.
	Link string
}

// ActionKind tells the kinds of Action apart.
type ActionKind uint8

// The kinds of action.
const (
	NoAction ActionKind = iota
	PressKey
	ChooseItem
	PointAtBoard // where on the board is what matters
)

type region struct {
	area   Area
	action Action
}

// OnClick makes the area stand for an action. It covers regions made earlier.
func (a Area) OnClick(action Action) {
	a.frame.regions = append(a.frame.regions, region{area: a, action: action})
	a.markIfRow(action)
}

// IgnoreClicks undoes every OnClick so far.
func (f *Frame) IgnoreClicks() {
	f.regions = f.regions[:0]
	f.keepsClicks = false
}

// TakesClicks reports whether any region stands for an action.
func (f *Frame) TakesClicks() bool { return len(f.regions) > 0 || f.keepsClicks }

// ActionAt returns what a click on a cell does, and where that cell is in the
// coordinates of the area that gave the action.
func (f *Frame) ActionAt(cell image.Point) (action Action, inArea image.Point) {
	for _, r := range slices.Backward(f.regions) {
		if cell.In(r.area.clip) {
			return r.action, cell.Sub(r.area.origin)
		}
	}
	return Action{}, image.Point{}
}

// Link is a part of a frame that leads to another page.
type Link struct {
	Bounds image.Rectangle
	Path   string
}

// Links returns the regions whose action has a Link, and which no later region covers any of.
func (f *Frame) Links() []Link {
	var links []Link
	for i, r := range f.regions {
		if r.action.Link == "" || r.area.clip.Empty() {
			continue
		}
		covers := func(later region) bool { return later.area.clip.Overlaps(r.area.clip) }
		if !slices.ContainsFunc(f.regions[i+1:], covers) {
			links = append(links, Link{Bounds: r.area.clip, Path: r.action.Link})
		}
	}
	return links
}

// Zone is the region of a frame that tracks the mouse. It stays valid after the frame is released.
type Zone struct {
	action Action
	clip   image.Rectangle
	origin image.Point
}

// TrackedZone returns the region that asks for the mouse's motion, unless a later one covers all of it.
func (f *Frame) TrackedZone() (zone Zone, found bool) {
	for i, r := range f.regions {
		covers := func(later region) bool { return r.area.clip.In(later.area.clip) }
		if r.action.Tracks && !slices.ContainsFunc(f.regions[i+1:], covers) {
			return Zone{action: r.action, clip: r.area.clip, origin: r.area.origin}, true
		}
	}
	return Zone{}, false
}

// ActionAt is the frame's ActionAt, for this region alone.
func (z Zone) ActionAt(cell image.Point) (action Action, inArea image.Point) {
	if !cell.In(z.clip) {
		return Action{}, image.Point{}
	}
	return z.action, cell.Sub(z.origin)
}
