package maze

import "play.example/warren/games"

// List is directions or moves, in order. It never changes, so Plays can share it. As a string it is
// also smaller than a slice, which matters since every move copies a Play.
type List[T Dir | games.Move] string

// At returns the item at an index.
func (l List[T]) At(i int) T { return T(l[i]) }

func (l List[T]) with(item T) List[T] { return l + List[T]([]byte{byte(item)}) }
