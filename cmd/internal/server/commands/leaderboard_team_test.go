package commands

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/scores"
)

var (
	teamLeaderboard = scores.Leaderboard{Rules: games.Default(mines.Game{}), Together: true}
	teamPage        = scores.Page{
		Total: 1,
		Rows:  []scores.Row{{Rank: 1, Time: time.Second, Team: scores.Team{{Text: "ana"}, {Text: "ben", Guest: true}}}},
	}
)

func TestATeamsEntryListsItsMembers(t *testing.T) {
	got, err := json.Marshal(pageJSON(teamLeaderboard, teamPage))
	if err != nil || !strings.Contains(string(got), `"team":["ana","~ben"]`) {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestATeamsPrintedRowEndsInItsMembers(t *testing.T) {
	if got := pageText(teamLeaderboard, teamPage); !strings.HasSuffix(got, "  ana, ~ben\n") {
		t.Errorf("got %q", got)
	}
}
