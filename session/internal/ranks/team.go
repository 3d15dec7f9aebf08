package ranks

import (
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// nameOf says whose a row is. A team that is too wide is named as far as it fits.
func nameOf(row scores.Row, width int) string {
	if row.Team == nil {
		return row.Name.String()
	}
	return ui.ListNames(row.Team.Names(), width)
}

// medallistsOf returns who stands on the podium for a row.
func medallistsOf(row scores.Row) []ui.Medallist {
	if row.Team == nil {
		return []ui.Medallist{{Name: row.Name.String()}}
	}

	var medallists []ui.Medallist
	for _, name := range row.Team.Names() {
		medallists = append(medallists, ui.Medallist{Name: name})
	}
	return medallists
}

// entrant says what each row of a leaderboard stands for.
func entrant(of scores.Leaderboard) string {
	if of.Together {
		return "team"
	}
	return "player"
}
