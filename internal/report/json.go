package report

import (
	"encoding/json"
	"io"
	"strings"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/lists"
)

// These types are the JSON that scripts depend on. They are apart from Report so
// that nothing private, or added for the store, can reach a player.
type (
	reportJSON struct {
		Room      string    `json:"room"`
		Over      bool      `json:"over"`
		Format    Format    `json:"format"`
		Target    int       `json:"target,omitempty"`
		Rounds    []Round   `json:"rounds"`
		Standings []rowJSON `json:"standings"`

		Event     int            `json:"event"`
		Events    int            `json:"events"`
		Abandoned bool           `json:"abandoned,omitempty"`
		TeamGames []teamGameJSON `json:"team_games,omitempty"`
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
		Event  int       `json:"event"`
		Winner string    `json:"winner"`
		Began  time.Time `json:"began"`
	}

	seasonRowJSON struct {
		Rank   int    `json:"rank"`
		Name   string `json:"name"`
		Points int    `json:"points"`
		Events int    `json:"events"`
		Wins   int    `json:"wins"`
		Bot    bool   `json:"bot"`
	}
)

// WriteJSON writes the report as one line. An empty list is [], and never null.
func (r Report) WriteJSON(w io.Writer) error {
	out := reportJSON{
		Room:      r.Room,
		Over:      r.Over,
		Format:    r.Format,
		Target:    r.Target,
		Rounds:    append([]Round{}, r.Rounds...),
		Standings: lists.Map(r.Standings, Row.asJSON),
		Event:     r.Event,
		Events:    r.Events,
		Abandoned: r.Abandoned,
		TeamGames: lists.Map(r.TeamGames, TeamGame.asJSON),
	}
	return json.NewEncoder(w).Encode(out)
}

func (r Row) asJSON() rowJSON {
	return rowJSON{
		Rank:   r.Rank,
		Name:   r.Name().String(),
		Points: r.Points,
		MS:     append([]*int64{}, r.MS...),
		Wins:   r.Wins,
		Guest:  r.Name().Guest,
		Bot:    r.isBot(),
		Out:    r.Out,
	}
}

func (g TeamGame) asJSON() teamGameJSON {
	return teamGameJSON{
		Board:   g.Board,
		Variant: g.Variant,
		Seed:    g.Seed,
		Cleared: g.Cleared,
		MS:      g.MS,
		Team:    namesOf(g.Team),
	}
}

// WriteJSON writes the season as one line.
func (s Season) WriteJSON(w io.Writer) error {
	return json.NewEncoder(w).Encode(seasonJSON{
		Room:      s.Room,
		Events:    lists.Map(s.Events, SeasonEvent.asJSON),
		Standings: lists.Map(s.Standings, Row.asSeasonJSON),
	})
}

// asJSON joins the names of winners who tied with commas.
func (e SeasonEvent) asJSON() seasonEventJSON {
	return seasonEventJSON{Event: e.Event, Winner: strings.Join(namesOf(e.Winners), ", "), Began: e.Began}
}

func (r Row) asSeasonJSON() seasonRowJSON {
	return seasonRowJSON{
		Rank:   r.Rank,
		Name:   r.Name().String(),
		Points: r.Points,
		Events: len(r.Events),
		Wins:   r.Wins,
		Bot:    r.Program,
	}
}

func namesOf(rows []Row) []string {
	return lists.Map(rows, func(row Row) string { return row.Name().String() })
}
