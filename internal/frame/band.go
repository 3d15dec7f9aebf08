package frame

import (
	"image"
	"sync/atomic"
)

// Stamp stands for one look of a band, which is a row or a part of one, such as a header.
// It lets a frame keep the band from the one before. The zero Stamp matches nothing.
type Stamp uint64

var stamps atomic.Uint64

// NewStamp returns a Stamp that no other equals.
func NewStamp() Stamp { return Stamp(stamps.Add(1)) }

// Memo remembers the facts that a band was last drawn from. The zero value is ready.
type Memo[Facts comparable] struct {
	facts Facts
	stamp Stamp
}

// Stamp returns the same Stamp for as long as it is given the same facts. They must be all that the look depends on.
func (m *Memo[Facts]) Stamp(facts Facts) Stamp {
	if m.stamp == 0 || facts != m.facts {
		m.facts = facts
		m.stamp = NewStamp()
	}
	return m.stamp
}

// band is cells of one row that look as their stamp says, with nothing drawn over them.
type band struct {
	stamp       Stamp // zero once it has been drawn over
	y           int
	columns     columns
	isKept      bool // Its cells are as in the frame before until they are drawn over.
	takesClicks bool
}

// mostBands is how many a frame can keep. Any more are simply drawn.
const mostBands = 20

// Band calls paint, which must draw only in the area, unless the frame before has the same stamp in
// the same place. A frame that keeps a band knows only whether that takes clicks. So paint must
// not place the cursor, or make a link or a region that copies.
func (a Area) Band(stamp Stamp, paint func()) {
	f := a.frame
	if stamp == 0 || !a.canBeBand() {
		paint()
		return
	}

	now := band{stamp: stamp, y: a.clip.Min.Y, columns: columnsOf(a.clip)}
	if before, found := f.shown.bandLike(now); found {
		now.isKept = true
		now.takesClicks = before.takesClicks
		f.keepsClicks = f.keepsClicks || now.takesClicks
	} else {
		texts, regions := len(f.texts), len(f.regions)
		paint()
		now.takesClicks = len(f.regions) > regions
		if len(f.texts) > texts { // Text glyphs mean nothing in another frame.
			return
		}
	}
	f.bands = append(f.bands, now)
	f.bandOfRow[now.y] = uint8(len(f.bands))
}

// canBeBand reports whether the area is one blank row that shows whole, and the first in that row.
// A typeset frame has none, since it needs their marks.
func (a Area) canBeBand() bool {
	f := a.frame
	whole := image.Rectangle{Min: a.origin, Max: a.origin.Add(a.size)}
	if a.size.Y != 1 || a.size.X == 0 || a.clip != whole || f.Notes.Typeset || len(f.bands) == mostBands {
		return false
	}
	y := a.clip.Min.Y
	isBlank := f.filled[y].within(columnsOf(a.clip)).isEmpty() && !a.clip.Overlaps(f.kept)
	return isBlank && !a.clip.Overlaps(f.picture.bounds) && f.bandOfRow[y] == 0
}

// bandIn returns nil if the row has none.
func (f *Frame) bandIn(y int) *band {
	if number := f.bandOfRow[y]; number > 0 {
		return &f.bands[number-1]
	}
	return nil
}

// drawOverBand notes that some columns of a row are drawn over. A band among them is then no use to the next frame.
func (f *Frame) drawOverBand(y int, c columns) {
	if b := f.bandIn(y); b != nil && !c.within(b.columns).isEmpty() {
		b.stamp = 0
	}
}

// keptBand returns the columns of a row's band, if that is kept.
func (f *Frame) keptBand(y int) columns {
	if b := f.bandIn(y); b != nil && b.isKept {
		return b.columns
	}
	return columns{}
}

// bandLike finds a band with the same stamp and place. A nil Saved has none.
func (s *Saved) bandLike(wanted band) (found band, ok bool) {
	if s == nil {
		return found, false
	}
	for _, each := range s.bands {
		if each.stamp == wanted.stamp && each.y == wanted.y && each.columns == wanted.columns {
			return each, true
		}
	}
	return found, false
}
