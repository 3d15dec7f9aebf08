package scores

import (
	"cmp"
	"iter"
	"slices"
)

// place orders a ranking: by score, lowest first, and then by tie.
type place struct {
	score int64
	tie   uint64
}

func (a place) compare(b place) int {
	if a.score != b.score {
		return cmp.Compare(a.score, b.score)
	}
	return cmp.Compare(a.tie, b.tie)
}

// ranking is a B+ tree that counts the rows under each branch, so that adding a
// row, finding its rank and finding the row at a rank each take one descent.
// The B-tree libraries offer the last of these but not the second. Its zero
// value is empty.
type ranking[T any] struct {
	rows     []ranked[T] // of a leaf
	branches []branch[T] // of any other node
}

type ranked[T any] struct {
	place
	value T
}

type branch[T any] struct {
	from place // No row in this branch comes before it. A node's first branch does not use it.
	size int
	node *ranking[T]
}

// fanout is the number of rows or branches at which a node splits.
const fanout = 64

func (t *ranking[T]) len() int {
	n := len(t.rows)
	for _, b := range t.branches {
		n += b.size
	}
	return n
}

func (t *ranking[T]) findRow(p place) (int, bool) {
	return slices.BinarySearchFunc(t.rows, p, func(r ranked[T], p place) int { return r.compare(p) })
}

func (t *ranking[T]) findBranch(p place) int {
	compare := func(b branch[T], p place) int { return b.from.compare(p) }
	i, exact := slices.BinarySearchFunc(t.branches[1:], p, compare)
	if exact {
		i++
	}
	return i
}

// add inserts a row at a place that has none.
func (t *ranking[T]) add(p place, value T) {
	upper := t.insert(p, value)
	if upper.node == nil {
		return
	}
	lower := branch[T]{size: t.len(), node: new(*t)}
	*t = ranking[T]{branches: []branch[T]{lower, upper}}
}

// insert returns the upper half of t if t had to split, and otherwise a branch with no node.
func (t *ranking[T]) insert(p place, value T) branch[T] {
	if len(t.branches) == 0 {
		i, _ := t.findRow(p)
		t.rows = slices.Insert(t.rows, i, ranked[T]{place: p, value: value})
		return t.splitIfFull()
	}

	i := t.findBranch(p)
	t.branches[i].size++
	upper := t.branches[i].node.insert(p, value)
	if upper.node != nil {
		t.branches[i].size -= upper.size
		t.branches = slices.Insert(t.branches, i+1, upper)
	}
	return t.splitIfFull()
}

func (t *ranking[T]) splitIfFull() branch[T] {
	const half = fanout / 2
	switch {
	case len(t.rows) == fanout:
		upper := &ranking[T]{rows: slices.Clone(t.rows[half:])}
		t.rows = slices.Delete(t.rows, half, fanout)
		return branch[T]{from: upper.rows[0].place, size: upper.len(), node: upper}
	case len(t.branches) == fanout:
		upper := &ranking[T]{branches: slices.Clone(t.branches[half:])}
		t.branches = slices.Delete(t.branches, half, fanout)
		return branch[T]{from: upper.branches[0].from, size: upper.len(), node: upper}
	default:
		return branch[T]{}
	}
}

// remove deletes the row at p. Nodes go when they are empty and are never
// merged, which still bounds the height by the logarithm of the rows ever added.
func (t *ranking[T]) remove(p place) bool {
	if len(t.branches) == 0 {
		i, found := t.findRow(p)
		if found {
			t.rows = slices.Delete(t.rows, i, i+1)
		}
		return found
	}

	i := t.findBranch(p)
	if !t.branches[i].node.remove(p) {
		return false
	}
	t.branches[i].size--
	if t.branches[i].size == 0 {
		t.branches = slices.Delete(t.branches, i, i+1)
	}
	return true
}

// rank returns one more than the number of rows before p.
func (t *ranking[T]) rank(p place) int {
	rank := 1
	for len(t.branches) > 0 {
		i := t.findBranch(p)
		for _, b := range t.branches[:i] {
			rank += b.size
		}
		t = t.branches[i].node
	}
	i, _ := t.findRow(p)
	return rank + i
}

// from yields the values in order, after skipping the given number of them.
func (t *ranking[T]) from(skip int) iter.Seq[T] {
	return func(yield func(T) bool) { t.walk(skip, yield) }
}

func (t *ranking[T]) walk(skip int, yield func(T) bool) bool {
	for _, r := range t.rows[min(skip, len(t.rows)):] {
		if !yield(r.value) {
			return false
		}
	}
	for _, b := range t.branches {
		if skip < b.size && !b.node.walk(skip, yield) {
			return false
		}
		skip = max(0, skip-b.size)
	}
	return true
}
