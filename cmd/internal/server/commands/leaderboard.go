package commands

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/games"
	"play.example/warren/internal/command"
	"play.example/warren/internal/players"
	"play.example/warren/internal/scores"
	"play.example/warren/internal/text"
)

type leaderboardJSON struct {
	Board   string      `json:"board"`
	Seed    games.Seed  `json:"seed,omitempty"`
	Total   int         `json:"total"`
	Entries []entryJSON `json:"entries"`
}

type entryJSON struct {
	Rank   int      `json:"rank"`
	Name   string   `json:"name"`
	MS     int64    `json:"ms"`
	Guest  bool     `json:"guest"`
	Replay string   `json:"replay,omitempty"`
	Team   []string `json:"team,omitempty"`
	speedJSON
	*racesJSON
}

// racesJSON holds the fields that only a leaderboard of races has.
type racesJSON struct {
	Rating      int  `json:"rating"`
	Played      int  `json:"played"`
	Won         int  `json:"won"`
	Provisional bool `json:"provisional"`
}

func (r *Runner) printLeaderboard(v *visit.Visit, cmd command.Command) error {
	leaderboard := cmd.Leaderboard
	if leaderboard.Rules == nil {
		leaderboard = r.Archive.Scores.LastLeaderboard(v.Player)
	}
	firstRow := (cmd.Page - 1) * command.PageRows
	page := r.Archive.Scores.Read(leaderboard, v.Player, firstRow, command.PageRows)

	if cmd.JSON {
		return json.NewEncoder(v).Encode(pageJSON(leaderboard, page))
	}
	return v.Print(pageText(leaderboard, page))
}

func pageJSON(leaderboard scores.Leaderboard, page scores.Page) leaderboardJSON {
	entries := make([]entryJSON, len(page.Rows))
	for i, row := range page.Rows {
		entries[i] = entryJSON{
			Rank:      row.Rank,
			Name:      row.Name.String(),
			MS:        row.Time.Milliseconds(),
			Guest:     row.Name.Guest,
			Replay:    replayID(row),
			speedJSON: newSpeedJSON(row.Speed, leaderboard),
		}
		if leaderboard.Together {
			entries[i].Name = row.Team.String()
			entries[i].Team = row.Team.Names()
			entries[i].Guest = slices.ContainsFunc(row.Team, (*players.Player).Guest)
		}
		if leaderboard.Kind == scores.Races {
			entries[i].racesJSON = &racesJSON{
				Rating:      row.Rating,
				Played:      row.Played,
				Won:         row.Won,
				Provisional: row.Provisional(),
			}
		}
	}
	return leaderboardJSON{Board: leaderboard.Name(), Seed: page.Seed, Total: page.Total, Entries: entries}
}

var periodTitles = map[scores.Period]string{
	scores.Week:      "this week",
	scores.Today:     "today",
	scores.Yesterday: "yesterday",
}

// pageTitle says all that sets a leaderboard apart: its name, options, period and seed.
func pageTitle(leaderboard scores.Leaderboard, page scores.Page) string {
	title := leaderboard.Title()
	if period, ok := periodTitles[leaderboard.Period]; ok {
		title += ", " + period
	}
	if page.Seed != "" {
		title += ", seed " + text.Clean(string(page.Seed))
	}
	return title
}

func pageText(leaderboard scores.Leaderboard, page scores.Page) string {
	title := pageTitle(leaderboard, page)
	switch {
	case page.Total == 0:
		return title + "\nNo results yet. Finish a game, and yours is the first.\n"
	case len(page.Rows) == 0:
		lastPage := (page.Total-1)/command.PageRows + 1
		return fmt.Sprintf("%s\nThe last page is %d.\n", title, lastPage)
	case leaderboard.Kind == scores.Races:
		return title + "\n" + racesTable(rowsWithOwn(page))
	case leaderboard.Together:
		return title + "\n" + teamsTable(rowsWithOwn(page), leaderboard.SpeedUnit())
	default:
		return title + "\n" + timesTable(rowsWithOwn(page), leaderboard.SpeedUnit())
	}
}

// rowsWithOwn returns a page's rows, followed by the reader's own if that is on another page.
func rowsWithOwn(page scores.Page) []scores.Row {
	first := page.Rows[0].Rank
	last := page.Rows[len(page.Rows)-1].Rank
	own := page.Own.Rank
	if own > 0 && (own < first || own > last) {
		return append(slices.Clone(page.Rows), page.Own)
	}
	return page.Rows
}

func racesTable(rows []scores.Row) string {
	const format = "%5v  %s%7v %4v %6v\n"

	var out strings.Builder
	fmt.Fprintf(&out, format, "rank", text.PadName("player"), "rating ", "won", "played")
	for _, row := range rows {
		rating := text.Rating(row.Rating, row.Provisional())
		fmt.Fprintf(&out, format, row.Rank, text.PadName(row.Name.String()), rating, row.Won, row.Played)
	}

	if slices.ContainsFunc(rows, scores.Row.Provisional) {
		fmt.Fprintf(&out, "? is provisional, and ranks lower, until %d rivals have been raced.\n",
			scores.RivalsToEstablish)
	}
	return out.String()
}

// timesTable has a column for speeds, unless their unit is empty.
func timesTable(rows []scores.Row, unit string) string {
	const format = "%5v  %s%10s%*s  %s\n"
	speedWidth := 0
	if unit != "" {
		speedWidth = len(unit) + 2
	}

	var out strings.Builder
	fmt.Fprintf(&out, format, "rank", text.PadName("player"), "time", speedWidth, unit, "replay")
	for _, row := range rows {
		name := text.PadName(row.Name.String())
		fmt.Fprintf(&out, format, row.Rank, name, text.Time(row.Time), speedWidth, text.Speed(row.Speed), replayID(row))
	}
	return out.String()
}

// teamsTable has the names last, since a team can have many.
func teamsTable(rows []scores.Row, unit string) string {
	const format = "%5v%10s%7s  %-13s  %s\n"

	var out strings.Builder
	fmt.Fprintf(&out, format, "rank", "time", unit, "replay", "team")
	for _, row := range rows {
		fmt.Fprintf(&out, format, row.Rank, text.Time(row.Time), text.Speed(row.Speed), replayID(row), row.Team)
	}
	return out.String()
}

// replayID is empty for a row whose replay is not on offer.
func replayID(row scores.Row) string {
	if row.Replay == 0 {
		return ""
	}
	return row.Replay.String()
}
