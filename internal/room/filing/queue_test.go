package filing

import (
	"io"
	"slices"
	"testing"

	"charm.land/log/v2"
)

func TestCallsAreMadeInOrderEvenAfterOnePanics(t *testing.T) {
	q := Queue{Backlog: new(Backlog), Log: log.New(io.Discard)}
	var made []int
	for i := range 5 {
		q.Add(func() {
			if i == 2 {
				panic("the disk is on fire")
			}
			made = append(made, i)
		})
	}
	q.Flush()

	if want := []int{0, 1, 3, 4}; !slices.Equal(made, want) {
		t.Errorf("got calls %v; want %v", made, want)
	}
}
