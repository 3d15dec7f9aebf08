// Package report holds the results of a room, and writes them as a table, JSON, CSV or Markdown.
//
// Invariants:
//   - A name or a seed stays text in every form. It never becomes a formula, markup or an escape.
//   - No form has a player's ID.
package report

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/keys"
)

// Format is how a room's rounds add up.
type Format string

// The formats. In Open, rounds follow each other without an end.
const (
	Open     Format = "open"
	Series   Format = "series"
	Cup      Format = "cup"
	Knockout Format = "knockout"
)

// Report is a room's results at one moment. Copies share their slices, so those may not be changed.
// Its JSON tags are for the store, and WriteJSON writes what players get.
type Report struct {
	Room   string `json:"room"`
	Public bool   `json:"public,omitempty"`
	Format Format `json:"format"`
	// Target is the number of rounds in a Cup, or of wins that take a Series.
	Target int `json:"target,omitempty"`
	// Over is set once the cup or series has ended, or the room has closed.
	Over      bool    `json:"over,omitempty"`
	Rounds    []Round `json:"rounds"`
	Standings []Row   `json:"standings"` // the leader first
}

// WithName returns a copy in which a player's rows have another name, and whether they had any.
// With players.Removed the rows also stop being theirs.
func (r Report) WithName(player keys.PlayerID, name players.Name) (renamed Report, changed bool) {
	r.Standings = slices.Clone(r.Standings)
	for i := range r.Standings {
		row := &r.Standings[i]
		if row.Player != player {
			continue
		}
		changed = true
		row.Name = name
		if name == players.Removed {
			row.Player = ""
		}
	}
	return r, changed
}

// Round is one of the rounds that count.
type Round struct {
	Number  int        `json:"number"` // from 1
	Board   string     `json:"board"`
	Variant string     `json:"variant,omitempty"`
	Seed    games.Seed `json:"seed,omitempty"` // empty while it is hidden
	Running bool       `json:"running,omitempty"`
}

// Row is one racer's standing.
type Row struct {
	Rank   int           `json:"rank"`
	Player keys.PlayerID `json:"player,omitempty"` // empty for a bot
	Name   players.Name  `json:"name"`
	Bot    bool          `json:"bot,omitempty"`
	Out    bool          `json:"out,omitempty"` // of a knockout, or removed by the host
	Points int           `json:"points"`
	Wins   int           `json:"wins,omitempty"`
	// MS has a time for each of the Rounds, which is nil if the racer did not finish.
	MS []*int64 `json:"ms"`
	// OutIn is the round that put them out, or 0 if none did.
	OutIn int `json:"out_in,omitempty"`
}

// AddRound gives the row its next round. The time counts only if the racer finished.
func (r *Row) AddRound(finished bool, took time.Duration) {
	var ms *int64
	if finished {
		ms = new(took.Milliseconds())
	}
	r.MS = append(r.MS, ms)
}
