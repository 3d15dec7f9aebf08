// Package saved keeps what a room needs to go on after a restart: its options, its entrants and its score.
// It holds plain data, and knows nothing of what a room does with that.
//
// Invariant: a record holds players and not their names.
package saved

import "time"

// Options are what a room's host has chosen, but for a seed.
type Options struct {
	Rules string `json:"rules"` // as scores.SpellRules gives them
	Way   uint8  `json:"way,omitempty"`
	Plan

	Pause      time.Duration `json:"pause,omitempty"`
	Grace      time.Duration `json:"grace,omitempty"`
	Public     bool          `json:"public,omitempty"`
	OpenBoards bool          `json:"open_boards,omitempty"`
	Programs   bool          `json:"programs,omitempty"`
}

// Plan is how rounds add up.
type Plan struct {
	FirstTo  int  `json:"first_to,omitempty"`
	Rounds   int  `json:"rounds,omitempty"`
	Knockout bool `json:"knockout,omitempty"`
}
