package lists

import (
	"slices"
	"strconv"
	"testing"
)

func TestWhereLeavesItsListAsItIs(t *testing.T) {
	list := []int{1, 2, 3}
	odd := Where(list, func(n int) bool { return n%2 == 1 })
	if !slices.Equal(odd, []int{1, 3}) || !slices.Equal(list, []int{1, 2, 3}) {
		t.Errorf("got %v, and left %v", odd, list)
	}
}

func TestMapOfNothingIsNotNil(t *testing.T) {
	if Map(nil, strconv.Itoa) == nil {
		t.Error("got nil")
	}
}

func TestAnIndexForgetsAKeyWithItsLastItem(t *testing.T) {
	x := Index[string, int]{}
	x.Add("a", 1)
	x.Add("a", 2)
	x.Add("b", 3)
	x.Delete("a", 1)
	x.Delete("b", 3)
	x.Delete("c", 4)
	if len(x) != 1 || !slices.Equal(x["a"], []int{2}) {
		t.Errorf("got %v", x)
	}
}
