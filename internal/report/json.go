package report

import (
	"encoding/json"
	"io"

	"play.example/warren/games"
)

// These types are the JSON that scripts depend on. They are apart from Report so
// that nothing private, or added for the store, can reach a player.
type (
	reportJSON struct {
		Room      string      `json:"room"`
		Over      bool        `json:"over"`
		Format    Format      `json:"format"`
		Target    int         `json:"target,omitempty"`
		Rounds    []roundJSON `json:"rounds"`
		Standings []rowJSON   `json:"standings"`
	}

	roundJSON struct {
		Number  int        `json:"number"`
		Board   string     `json:"board"`
		Variant string     `json:"variant,omitempty"`
		Seed    games.Seed `json:"seed,omitempty"`
		Running bool       `json:"running,omitempty"`
	}

	rowJSON struct {
		Rank   int      `json:"rank"`
		Name   string   `json:"name"`
		Points int      `json:"points"`
		MS     []*int64 `json:"ms"`
		Wins   int      `json:"wins"`
		Guest  bool     `json:"guest"`
		Bot    bool     `json:"bot"`
		Out    bool     `json:"out"`
	}
)

// WriteJSON writes the report as one line. An empty list is [], and never null.
func (r Report) WriteJSON(w io.Writer) error {
	out := reportJSON{
		Room:      r.Room,
		Over:      r.Over,
		Format:    r.Format,
		Target:    r.Target,
		Rounds:    make([]roundJSON, len(r.Rounds)),
		Standings: make([]rowJSON, len(r.Standings)),
	}
	for i, round := range r.Rounds {
		out.Rounds[i] = roundJSON(round)
	}
	for i, row := range r.Standings {
		out.Standings[i] = rowJSON{
			Rank:   row.Rank,
			Name:   row.Name().String(),
			Points: row.Points,
			MS:     append([]*int64{}, row.MS...),
			Wins:   row.Wins,
			Guest:  row.Name().Guest,
			Bot:    row.Player == nil,
			Out:    row.Out,
		}
	}
	return json.NewEncoder(w).Encode(out)
}
