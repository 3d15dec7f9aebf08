package minesview

import (
	"image"
	"math"
	"time"

	"play.example/warren/games/mines"
	"play.example/warren/session/internal/visit"
)

const (
	waveTime = 700 * time.Millisecond
	// waveTick is the shortest time between two frames of a wave.
	waveTick = 50 * time.Millisecond
	// waveBands is how many rings of colour a wave has.
	waveBands = 3
)

// waveKind is what a wave announces.
type waveKind uint8

const (
	noWave waveKind = iota
	cheer           // the field is cleared
	blast           // a mine was opened
	waveKinds
)

// wave is rings of colour that spread from the last cell opened. The zero wave has ended.
type wave struct {
	kind   waveKind
	origin image.Point
	began  time.Time

	bandWidth float64 // in cells
	reach     float64 // how far the front must go for the last band to leave the field
	front     float64
	limit     float64 // how far from the origin it shows, unless that is 0
}

// newlyBlown returns a mine that was hit between two positions. After a chord it is not the cell of the move.
func newlyBlown(before, after *mines.Play) (c mines.Cell, found bool) {
	width, height := after.Size()
	for c := range mines.Cell(width * height) {
		if after.Face(c) == mines.Blown && before.Face(c) != mines.Blown {
			return c, true
		}
	}
	return 0, false
}

// newSmallBlast stays near its mine, since the rest of a team plays on.
func newSmallBlast(origin image.Point, now time.Time) wave {
	const radius = 3.5
	return wave{kind: blast, origin: origin, began: now, bandWidth: 1, reach: radius + waveBands, limit: radius}
}

func newWave(kind waveKind, origin, cells image.Point, now time.Time) wave {
	const bandsAcrossField = 8
	furthest := length(image.Pt(max(origin.X, cells.X-1-origin.X), max(origin.Y, cells.Y-1-origin.Y)))
	bandWidth := max(1, furthest/bandsAcrossField)
	return wave{kind: kind, origin: origin, began: now, bandWidth: bandWidth, reach: furthest + waveBands*bandWidth}
}

func length(p image.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }

// advance moves the wave on, and asks for another frame until it has ended.
func (w *wave) advance(clock *visit.Clock) {
	age := clock.Now.Sub(w.began)
	if w.kind == noWave || age >= waveTime {
		*w = wave{}
		return
	}
	w.front = w.reach * float64(age) / float64(waveTime)
	clock.WakeForMotion(waveTick)
}

// bandAt counts rings from the front. It is negative where the wave has yet to come,
// and waveBands or more where it has passed.
func (w *wave) bandAt(place image.Point) int {
	if w.kind == noWave {
		return waveBands
	}
	distance := length(place.Sub(w.origin))
	if w.limit > 0 && distance > w.limit {
		return waveBands
	}
	return int(math.Floor((w.front - distance) / w.bandWidth))
}
