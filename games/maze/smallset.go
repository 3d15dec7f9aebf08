package maze

import (
	"iter"
	"math/bits"

	"play.example/warren/games"
)

// smallSet is a set of numbers below 8, with one bit for each.
type smallSet[T Dir | int] uint8

func (s smallSet[T]) has(n T) bool { return s&(1<<n) != 0 }

func (s smallSet[T]) with(n T) smallSet[T] { return s | (1 << n) }

func (s smallSet[T]) without(n T) smallSet[T] { return s &^ (1 << n) }

func (s smallSet[T]) count() int { return bits.OnesCount8(uint8(s)) }

func (s smallSet[T]) first() T { return T(bits.TrailingZeros8(uint8(s))) }

// withoutFirst clears the lowest bit that is set.
func (s smallSet[T]) withoutFirst() smallSet[T] { return s & (s - 1) }

func (s smallSet[T]) all() iter.Seq[T] {
	return func(yield func(T) bool) {
		for rest := s; rest != 0; rest = rest.withoutFirst() {
			if !yield(rest.first()) {
				return
			}
		}
	}
}

// pick returns one of the set at random. It draws no number when there
// is only one, and the mazes of released seeds depend on that.
func (s smallSet[T]) pick(rng *games.Rand) T {
	if count := s.count(); count > 1 {
		for range rng.IntN(count) {
			s = s.withoutFirst()
		}
	}
	return s.first()
}
