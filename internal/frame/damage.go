package frame

import "image"

// Damage is a record of where a large picture has changed, such as a board. It lets a frame keep the rest
// from the one before, without drawing it or comparing it. The zero value is ready.
type Damage struct {
	version int // counts the changes
	oldest  int // the earliest version that the recent changes can bring up to date
	recent  [8]image.Rectangle
}

// Add notes that a part of the picture has changed.
func (d *Damage) Add(part image.Rectangle) {
	d.recent[d.version%len(d.recent)] = part
	d.version++
	d.oldest = max(d.oldest, d.version-len(d.recent))
}

// AddAll notes that any of the picture may have changed.
func (d *Damage) AddAll() {
	d.version++
	d.oldest = d.version
}

// picture says which version of a picture some cells are, with nothing drawn over it. The zero value is none.
type picture struct {
	damage  *Damage
	version int
	origin  image.Point
	bounds  image.Rectangle
}

// leadsTo reports whether recent changes turn p into a later picture.
func (p picture) leadsTo(later picture) bool {
	isRecent := p.version >= later.damage.oldest
	p.version = later.version
	return isRecent && p == later
}

// Follow lets a frame keep cells from the one that the player has now, which must not change
// before it is replaced by this one. With nil, all is drawn afresh.
func (f *Frame) Follow(shown *Saved) { f.shown = shown }

// Repaint covers the area with a picture. It calls paint for each part that has changed since the frame
// before, or else once for all of it. The part is blank, and has the area's coordinates.
func (a Area) Repaint(d *Damage, paint func(part Area)) {
	f := a.frame
	f.picture = picture{} // A frame passes on only its last.
	now := picture{damage: d, version: d.version, origin: a.origin, bounds: a.clip}
	texts := len(f.texts)

	if f.shown == nil || !f.shown.picture.leadsTo(now) {
		a.Fill(Normal)
		paint(a)
	} else {
		a.keep()
		for version := f.shown.picture.version; version < d.version; version++ {
			a.repaintPart(d.recent[version%len(d.recent)], paint)
		}
	}

	if len(f.texts) == texts { // Text glyphs mean nothing in another frame.
		f.picture = now
	}
}

// keep leaves the area's cells to be fetched from the frame before, if they are ever needed.
// Those that have been filled already are fetched now.
func (a Area) keep() {
	f := a.frame
	f.kept = a.clip
	for y := a.clip.Min.Y; y < a.clip.Max.Y; y++ {
		f.drawOverBand(y, columnsOf(a.clip))
		if c := f.filled[y].within(columnsOf(a.clip)); !c.isEmpty() {
			f.open(y, c) // A wide character may reach into it.
			f.fillIn(y, c)
		}
	}
}

func (a Area) repaintPart(part image.Rectangle, paint func(part Area)) {
	a.clip = a.clip.Intersect(part.Add(a.origin))
	if a.clip.Empty() {
		return
	}
	a.Fill(Normal)
	paint(a)
}

// Shown returns the part of the area in which drawing has any effect, in its own coordinates.
func (a Area) Shown() image.Rectangle { return a.clip.Sub(a.origin) }
