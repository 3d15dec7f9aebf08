package maze

import (
	"iter"
	"math/bits"

	"play.example/warren/games"
)

// Dir is a direction.
type Dir uint8

// The directions.
const (
	Up Dir = iota
	Down
	Left
	Right
)

const dirCount = 4

// opposite relies on opposite directions differing only in their lowest bit.
func (d Dir) opposite() Dir { return d ^ 1 }

func (d Dir) String() string { return "UDLR"[d : d+1] }

// dirSet is a set of directions, with one bit for each.
type dirSet uint8

func (s dirSet) has(d Dir) bool { return s&(1<<d) != 0 }

func (s dirSet) with(d Dir) dirSet { return s | (1 << d) }

func (s dirSet) without(d Dir) dirSet { return s &^ (1 << d) }

func (s dirSet) count() int { return bits.OnesCount8(uint8(s)) }

func (s dirSet) first() Dir { return Dir(bits.TrailingZeros8(uint8(s))) }

// withoutFirst clears the lowest bit that is set.
func (s dirSet) withoutFirst() dirSet { return s & (s - 1) }

func (s dirSet) all() iter.Seq[Dir] {
	return func(yield func(Dir) bool) {
		for rest := s; rest != 0; rest = rest.withoutFirst() {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// pick returns one of the directions at random. It draws no number when there
// is only one, and the mazes of released seeds depend on that.
func (s dirSet) pick(rng *games.Rand) Dir {
	if count := s.count(); count > 1 {
		for range rng.IntN(count) {
			s = s.withoutFirst()
		}
	}
	return s.first()
}
