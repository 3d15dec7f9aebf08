package mines

import (
	"strings"
	"testing"

	"play.example/warren/games"
)

func TestADialogueOpensWithANumberedBoard(t *testing.T) {
	opening, _ := twoMineBoard().Talk()
	if !strings.HasPrefix(opening, "  0 1 2 3\n0 # # # #\n") {
		t.Errorf("it opened with %q", opening)
	}
}

func TestADialogueTakesOrdinaryVariationsAndSurvivesBadLines(t *testing.T) {
	_, d := twoMineBoard().Talk()
	for _, turn := range []struct {
		line, reply string
		over        bool
	}{
		{line: "hello", reply: "not a move"},
		{line: "3 0", reply: "rows are 0 to 2"},
		{line: "-1 0", reply: "off the board"},
		{line: "\uFEFF0,0\r", reply: "1 . . 2 #"},
		{line: "F 0 , 3", reply: "0 . . 1 F"},
		{line: "0 3", reply: "flagged"},
		{line: "  1\t3 ", reply: "You win", over: true},
	} {
		reply, over := d.Say(games.Tidy(turn.line))
		if !strings.Contains(reply, turn.reply) {
			t.Errorf("%q got the reply %q; want %q in it", turn.line, reply, turn.reply)
		}
		if over != turn.over {
			t.Errorf("after %q, over is %v", turn.line, over)
		}
	}
}
