// Package lists has the few operations on slices and maps that the standard library lacks.
package lists

import (
	"maps"
	"slices"
)

// Map returns what f makes of each item. The result is never nil, so in JSON it is never null.
func Map[T, U any](list []T, f func(T) U) []U {
	made := make([]U, len(list))
	for i, item := range list {
		made[i] = f(item)
	}
	return made
}

// Where returns a new list of the items that match.
func Where[T any](list []T, matches func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return !matches(item) })
}

// First returns the first item that matches, or else the zero value.
func First[T any](list []T, matches func(T) bool) (found T) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		found = list[i]
	}
	return found
}

// Count returns how many items match.
func Count[T any](list []T, matches func(T) bool) (count int) {
	for _, item := range list {
		if matches(item) {
			count++
		}
	}
	return count
}

// Last returns the last n items, or all if there are fewer. It copies nothing.
func Last[T any](list []T, n int) []T { return list[max(0, len(list)-n):] }

// Delete takes an item out of a list, in place as slices.Delete does.
func Delete[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}

// With returns a copy of a map, which may be nil, with a value under a key.
func With[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	edited := make(M, len(m)+1)
	maps.Copy(edited, m)
	edited[key] = value
	return edited
}

// Index has a list for each key, the oldest item first. A key with no items takes no memory.
type Index[K, V comparable] map[K][]V

// Add puts an item last under a key.
func (x Index[K, V]) Add(key K, item V) { x[key] = append(x[key], item) }

// Delete takes an item from under a key, if it is there.
func (x Index[K, V]) Delete(key K, item V) {
	x[key] = Delete(x[key], item)
	if len(x[key]) == 0 {
		delete(x, key)
	}
}
