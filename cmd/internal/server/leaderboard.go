package server

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

type boardJSON struct {
	Board   string      `json:"board"`
	Seed    games.Seed  `json:"seed,omitempty"`
	Total   int         `json:"total"`
	Entries []entryJSON `json:"entries"`
}

type entryJSON struct {
	Rank   int    `json:"rank"`
	Name   string `json:"name"`
	MS     int64  `json:"ms"`
	Guest  bool   `json:"guest"`
	Replay string `json:"replay,omitempty"`
	*racesJSON
}

type racesJSON struct {
	Rating int `json:"rating"`
	Played int `json:"played"`
	Won    int `json:"won"`
}

func (s *Server) printLeaderboard(v *visit, c command.Command) error {
	b := c.Leaderboard
	if b.Rules == nil {
		b = s.Scores.LastLeaderboard(v.conn.player)
	}
	page := s.Scores.Read(b, v.conn.player, (c.Page-1)*command.PageRows, command.PageRows)
	if !c.JSON {
		return v.print(table(b, page))
	}
	out := boardJSON{Board: b.Name(), Seed: page.Seed, Total: page.Total, Entries: make([]entryJSON, len(page.Rows))}
	for i, r := range page.Rows {
		e := entryJSON{Rank: r.Rank, Name: r.Name.String(), MS: r.Time.Milliseconds(), Guest: r.Name.Guest, Replay: replayID(r)}
		if b.Kind == scores.Races {
			e.racesJSON = &racesJSON{r.Rating, r.Played, r.Won}
		}
		out.Entries[i] = e
	}
	return json.NewEncoder(v.out).Encode(out)
}

func replayID(r scores.Row) string {
	if r.Replay == 0 {
		return ""
	}
	return r.Replay.String()
}

// column pads a name by its width on a terminal, which tabwriter cannot.
func column(name string) string {
	return name + strings.Repeat(" ", max(1, text.NameWidth+3-ansi.StringWidth(name)))
}

func table(b scores.Leaderboard, page scores.Page) string {
	out := []byte(b.Name())
	if page.Seed != "" {
		out = append(out, ", seed "+text.Clean(string(page.Seed))...)
	}
	switch {
	case page.Total == 0:
		return string(out) + "\nNo results yet. Finish a game, and yours is the first.\n"
	case len(page.Rows) == 0:
		return fmt.Sprintf("%s\nThe last page is %d.\n", out, (page.Total-1)/command.PageRows+1)
	case b.Kind == scores.Races:
		out = fmt.Appendf(out, "\n%5s  %s%6s %5s %6s\n", "rank", column("player"), "rating", "won", "played")
	default:
		out = fmt.Appendf(out, "\n%5s  %s%10s  %s\n", "rank", column("player"), "time", "replay")
	}
	rows := page.Rows
	if own := page.Own.Rank; own > 0 && (own < rows[0].Rank || own > rows[len(rows)-1].Rank) {
		rows = append(rows, page.Own)
	}
	for _, r := range rows {
		if b.Kind == scores.Races {
			out = fmt.Appendf(out, "%5d  %s%6d %5d %6d\n", r.Rank, column(r.Name.String()), r.Rating, r.Won, r.Played)
		} else {
			out = fmt.Appendf(out, "%5d  %s%10s  %s\n", r.Rank, column(r.Name.String()), text.Time(r.Time), replayID(r))
		}
	}
	return string(out)
}
