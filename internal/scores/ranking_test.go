package scores

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// rankingModel makes each change both to a ranking and to a sorted slice. Its steps
// work on stretches of rows, so that a few of them make the tree three levels deep.
type rankingModel struct {
	tree   ranking[place]
	sorted []place
}

var stretches = rapid.SampledFrom([]int{1, 10, fanout, fanout * fanout / 2})

func (m *rankingModel) add(t *rapid.T) {
	first := rapid.IntRange(0, 30_000).Draw(t, "first")
	stride := rapid.IntRange(1, 997).Draw(t, "stride")
	for n := range stretches.Draw(t, "count") {
		number := (first + n*stride) % 30_000
		p := place{score: int64(number / 100), tie: uint64(number % 100)}

		i, found := slices.BinarySearchFunc(m.sorted, p, place.compare)
		if !found {
			m.tree.add(p, p)
			m.sorted = slices.Insert(m.sorted, i, p)
		}
		if got := m.tree.rank(p); got != i+1 {
			t.Fatalf("%v has rank %d; want %d", p, got, i+1)
		}
	}
}

func (m *rankingModel) remove(t *rapid.T) {
	first := rapid.IntRange(0, len(m.sorted)).Draw(t, "first")
	end := min(first+stretches.Draw(t, "count"), len(m.sorted))
	for _, p := range m.sorted[first:end] {
		m.tree.remove(p)
	}
	m.sorted = slices.Delete(m.sorted, first, end)
}

func (m *rankingModel) check(t *rapid.T) {
	if m.tree.len() != len(m.sorted) {
		t.Fatalf("%d rows; want %d", m.tree.len(), len(m.sorted))
	}
	skip := len(m.sorted) / 3
	if !slices.Equal(slices.Collect(m.tree.from(skip)), m.sorted[skip:]) {
		t.Fatal("the rows differ")
	}
}

func TestARankingAgreesWithASortedSlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var m rankingModel
		t.Repeat(map[string]func(*rapid.T){"add": m.add, "remove": m.remove, "": m.check})
	})
}
