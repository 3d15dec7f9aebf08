package ranks

import (
	"fmt"
	"strings"

	"play.example/warren/internal/frame"
	"play.example/warren/internal/scores"
	"play.example/warren/session/internal/ui"
)

// nameOf spells whose a row is. A team that is too wide is named as far as it fits, and the rest are counted.
func nameOf(row scores.Row, width int) string {
	names := row.Team.Names()
	if len(names) == 0 {
		return row.Name.String()
	}
	if all := row.Team.String(); len(names) == 1 || frame.Width(all) <= width {
		return all
	}

	for shown := len(names) - 1; ; shown-- {
		first := strings.Join(names[:shown], ", ")
		rest := fmt.Sprintf(" +%d", len(names)-shown)
		if shown == 1 || frame.Width(first+rest) <= width {
			return ui.Text{Words: first}.Clipped(max(1, width-len(rest))).Words + rest
		}
	}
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

// entrant says what each row of the leaderboard stands for.
func (l *leaderboards) entrant() string {
	if l.current().Together {
		return "team"
	}
	return "player"
}
