package replay

import (
	"reflect"
	"testing"
	"time"

	"play.example/warren/games"
	"play.example/warren/games/mines"
)

// longTape returns a tape of 50,000 flags, one each millisecond, with its run and board.
func longTape(t *testing.T) (*tape, games.Run, games.Board) {
	t.Helper()
	run := games.Run{Rules: games.Default(mines.Game{}), Seed: "lunch"}
	for i := range 50_000 {
		run.Moves = append(run.Moves, games.TimedMove{At: time.Duration(i) * time.Millisecond, Move: mines.Flag(3)})
	}
	board, err := run.Rules.Deal(run.Seed)
	if err != nil {
		t.Fatal(err)
	}
	tape := newTape(run.Moves)
	if _, err := prepare(nil, board, run.Mode, tape); err != nil {
		t.Fatal(err)
	}
	return tape, run, board
}

func TestALongRunHasABoundedNumberOfBookmarks(t *testing.T) {
	tape, _, _ := longTape(t)
	if len(tape.bookmarks) > maxBookmarks {
		t.Errorf("%d bookmarks", len(tape.bookmarks))
	}
}

func TestSeekingGivesThePositionThatPlayingWould(t *testing.T) {
	tape, run, board := longTape(t)
	for _, made := range []int{1, 2, 900, 901, 50_000, tape.spacing, tape.spacing - 1, 20_001} {
		part := run
		part.Moves = run.Moves[:made]
		got, _ := tape.position(part.Moves[made-1].At, time.Hour)
		if !reflect.DeepEqual(got, part.End(board)) {
			t.Errorf("the position after %d moves differs", made)
		}
	}
}
