package report

import (
	"encoding/json"
	"io"
	"strings"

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

		Event     int            `json:"event"`
		Events    int            `json:"events"`
		Abandoned bool           `json:"abandoned,omitempty"`
		TeamGames []teamGameJSON `json:"team_games,omitempty"`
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

	teamGameJSON struct {
		Board   string     `json:"board"`
		Variant string     `json:"variant,omitempty"`
		Seed    games.Seed `json:"seed,omitempty"`
		Cleared bool       `json:"cleared"`
		MS      int64      `json:"ms"`
		Team    []string   `json:"team"`
	}

	seasonJSON struct {
		Room      string            `json:"room"`
		Events    []seasonEventJSON `json:"events"`
		Standings []seasonRowJSON   `json:"standings"`
	}

	seasonEventJSON struct {
		Event  int    `json:"event"`
		Winner string `json:"winner"`
	}

	seasonRowJSON struct {
		Rank   int    `json:"rank"`
		Name   string `json:"name"`
		Points int    `json:"points"`
		Events int    `json:"events"`
		Wins   int    `json:"wins"`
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
		Event:     r.Event,
		Events:    r.Events,
		Abandoned: r.Abandoned,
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
	for _, game := range r.TeamGames {
		out.TeamGames = append(out.TeamGames, teamGameJSON{
			Board:   game.Board,
			Variant: game.Variant,
			Seed:    game.Seed,
			Cleared: game.Cleared,
			MS:      game.MS,
			Team:    namesOf(game.Team),
		})
	}
	return json.NewEncoder(w).Encode(out)
}

// WriteJSON writes the season as one line. The names of winners who tied are joined with commas.
func (s Season) WriteJSON(w io.Writer) error {
	out := seasonJSON{
		Room:      s.Room,
		Events:    make([]seasonEventJSON, len(s.Events)),
		Standings: make([]seasonRowJSON, len(s.Standings)),
	}
	for i, event := range s.Events {
		out.Events[i] = seasonEventJSON{Event: event.Event, Winner: strings.Join(namesOf(event.Winners), ", ")}
	}
	for i, row := range s.Standings {
		out.Standings[i] = seasonRowJSON{
			Rank:   row.Rank,
			Name:   row.Name().String(),
			Points: row.Points,
			Events: row.Events,
			Wins:   row.Wins,
		}
	}
	return json.NewEncoder(w).Encode(out)
}

func namesOf(rows []Row) []string {
	shown := make([]string, len(rows))
	for i, row := range rows {
		shown[i] = row.Name().String()
	}
	return shown
}
