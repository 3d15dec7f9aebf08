// Package simulation has only tests. One seed drives a dozen people against a whole server,
// through the interface that doors use, on a fake clock and with a disk that can fill.
// After each step, what they are shown is checked against what they have been told.
//
// A feature adds its steps to actions, and what must stay true of it to invariants.
package simulation
