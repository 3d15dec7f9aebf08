// Package report keeps the results of rooms, and writes them as a table, JSON, CSV or Markdown.
//
// Invariants:
//   - A name or a seed stays text in every form. It never becomes a formula, markup or an escape.
//   - A report holds players and not their names, so it shows the names that they have when it is written.
package report

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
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

// Without returns a copy in which a person's rows are nobody's.
func (r Report) Without(p *players.Player) Report {
	r.Standings = slices.Clone(r.Standings)
	for i, row := range r.Standings {
		if p.SamePerson(row.Player) {
			r.Standings[i].Player = players.Nobody
		}
	}
	return r
}

// WithoutSeeds returns a copy whose rounds have no seeds.
func (r Report) WithoutSeeds() Report {
	r.Rounds = slices.Clone(r.Rounds)
	for i := range r.Rounds {
		r.Rounds[i].Seed = ""
	}
	return r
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
	Rank int `json:"rank"`
	// Player is nil for a bot, and players.Nobody for someone whom the host has removed.
	Player *players.Player `json:"-"`
	// ID is how the store has the Player.
	ID     players.ID     `json:"player,omitempty"`
	Number players.Number `json:"number,omitzero"`
	Bot    string         `json:"bot,omitempty"` // its name
	Out    bool           `json:"out,omitempty"` // of a knockout, or removed by the host
	Points int            `json:"points"`
	Wins   int            `json:"wins,omitempty"`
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

// Name returns how the racer is shown now.
func (r Row) Name() players.Name {
	if r.Player == nil {
		return players.Name{Text: r.Bot}
	}
	return r.Player.NameWith(r.Number)
}
