package session

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
	"play.example/warren/internal/scores"
)

const sixteenNames = "ana ben cyrus dee eli fay gus hal ida jo kit lou maximilian ned oz pia"

// recordTeam keeps a win by guests, each of whom flags a cell, and returns its ID.
func (w *world) recordTeam(names string, took time.Duration) scores.RunID {
	result := scores.Result{
		Run:    games.Run{Rules: games.Default(mines.Game{}), Seed: "lunch", Mode: games.Together},
		Began:  time.Now(),
		State:  games.Won,
		Time:   took,
		Counts: scores.MainLeaderboard,
	}
	board, err := result.Run.Rules.Deal(result.Run.Seed)
	if err != nil {
		w.t.Fatal(err)
	}
	start := board.Start(games.Together).(games.TeamPlay).FirstSpot()
	result.Run.Moves = []games.TimedMove{{Move: mines.Open(mines.Cell(start))}}

	for i, name := range strings.Fields(names) {
		result.Team = append(result.Team, w.meet("~"+name))
		flag := mines.Flag(mines.Cell(5 * i)).By(games.Teammate(i))
		result.Run.Moves = append(result.Run.Moves, games.TimedMove{Move: flag})
	}
	return w.scores.Record(result).Replay
}

func TestGoldenTeamLeaderboard(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		w.recordTeam("ana ben", 31*time.Second)
		w.recordTeam(sixteenNames, 34*time.Second)
		w.recordTeam("cyrus dee eli", 50*time.Second)
		w.connect("zoe", "leaderboard coop/").golden(t, "leaderboard-teams")
	})
}

func TestGoldenSharedReplay(t *testing.T) {
	t.Parallel()
	inWorld(t, func(t *testing.T, w *world) {
		p := w.connect("zoe", fmt.Sprint("replay ", w.recordTeam(sixteenNames, time.Minute)))
		p.press("space")
		p.golden(t, "replay-team")
	})
}
