package store

import (
	"maps"
	"slices"
	"testing"
)

func TestATableIsReadBackAsItWasAtItsSnapshot(t *testing.T) {
	s := unopened(t.TempDir())
	accept := func(string, *int) error { return nil }
	table := NewTable[string, int](Tries)
	must(t, s.Open(Loader{Parts: []Part{table.Part(accept)}}))
	defer s.Close()

	var write func(Writer)
	s.Do(func(tx *Tx) {
		table.Put(tx, "b", 1)
		table.Put(tx, "a", 2)
		table.Put(tx, "gone", 3)
		table.Delete(tx, "gone")
		write = table.Part(accept).Snapshot()
		table.Put(tx, "later", 4)
	})

	dir := t.TempDir()
	must(t, BackupTo(unopened(dir).path(), func(w Writer) error {
		write(w)
		return nil
	}))
	again := NewTable[string, int](Tries)
	backup := unopened(dir)
	must(t, backup.Open(Loader{Parts: []Part{again.Part(accept)}}))
	defer backup.Close()

	all := func(int) bool { return true }
	if got := again.Where(all); !maps.Equal(got, map[string]int{"a": 2, "b": 1}) {
		t.Errorf("the backup has %v", got)
	}
	if got := table.Values(all); !slices.Equal(got, []int{2, 1, 4}) {
		t.Errorf("in the order of their keys, the records are %v", got)
	}
}
