package server_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
)

func TestTextCommandsPrintWhatIsPromised(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		fingerprint := keyOf("ana")

		for _, test := range []struct{ command, pattern string }{
			{
				command: "maze print --seed X --size 2x2 --json",
				pattern: `^\{"seed":"x","width":2,"height":2,` +
					`"rows":\["#####","#S. ?#","#...#","#..E#","#####"\],"solution":"[UDLR]{2}"\}`,
			},
			{
				command: "mines print --seed x --level expert --json",
				pattern: `^\{"seed":"x","width":30,"height":16,"mines":99,"rows":\[("[.*]{30}",?){16}\],` +
					`"start":\{"row":\d+,"col":\d+\},"bbbv":\d{3}\}`,
			},
			{command: "leaderboard mines/evil --json", pattern: `^\{"board":"mines/evil","total":0,"entries":\[\]\}`},
			{
				command: "whoami --json",
				pattern: `^\{"name":"ana","guest":false,"fingerprint":"` + regexp.QuoteMeta(fingerprint),
			},
			{command: "maze print --solve", pattern: `(?s)^#{53}\n#S.*\.\.\..*\nseed \w{13}\n$`},
			{command: "leaderboard", pattern: "^maze/medium\nNo results yet"},
			{command: "help", pattern: "race mines"},
		} {
			out := srv.Dial("ana").Run(test.command)
			if out.Status != 0 || !regexp.MustCompile(test.pattern).MatchString(out.Stdout) {
				t.Errorf("%s: %+v", test.command, out)
			}
		}
	})
}

func TestWhoamiSaysThatAGuestIsOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wantText(t, startServer(t).Dial("~ben").Run("whoami --json").Stdout, `"name":"~ben","guest":true`)
	})
}

func TestAMistakeGetsItsCauseOnStderr(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t)
		ana := srv.Dial("ana")

		for line, want := range map[string]string{
			"":                              "Use: ssh -t play.example -p 2222\n",
			"race maze":                     "Use: ssh -t play.example -p 2222 race maze\n",
			"cat /etc/passwd":               "no command",
			"mines print --level 30x16/400": "try 30x16/96",
			"maze --\x1b[2J":                "unknown flag: --[2J",
			"admin who":                     "--admin-keys",
		} {
			wantFailure(t, ana.Run(line), want)
		}
	})
}

// plainMoves returns a move for each cell of one kind on the seed x.
func plainMoves(t *testing.T, srv *testServer, kind rune) []string {
	var moves []string
	for _, cell := range printField(t, srv, "x").cells(kind) {
		moves = append(moves, fmt.Sprintf("%d, %d", cell.Y, cell.X))
	}
	return moves
}

func TestPlainMinesweeperIsWonByLinesWithAnyEnding(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		endings := []string{"\r\n", "\n", "\r"}
		lines := []string{"what\r\n", strings.Repeat("9", 5000) + "\n"}
		for i, move := range plainMoves(t, srv, safeCell) {
			lines = append(lines, move+endings[i%len(endings)])
		}

		out := srv.Dial("~ben").Run("mines plain --seed x", lines...)
		if out.Status != 0 || !strings.HasSuffix(out.Stdout, "You win!\n") {
			t.Errorf("the game was not won: %+v", out)
		}
		if refused := strings.Count(out.Stdout, "not a move"); refused != 2 {
			t.Errorf("%d lines were not moves; want 2", refused)
		}
	})
}

func TestPlainMinesweeperPlaysALastLineWithNoEnding(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		out := srv.Dial("~ben").Run("mines plain --seed x", plainMoves(t, srv, mineCell)[0])
		if out.Status != 0 || !strings.HasSuffix(out.Stdout, "You hit a mine.\n") {
			t.Errorf("%+v", out)
		}
	})
}

func TestPlainMinesweeperEndsWellWithItsInput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := startServer(t).Dial("~ben").Run("mines plain")
		if out.Status != 0 {
			t.Errorf("%+v", out)
		}
	})
}

func TestALineCanBeEditedOnATerminal(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ben := srv.Connect("~ben", "mines plain --seed x")
		ben.WaitFor("Start at")
		ben.Press("9", "backspace", plainMoves(t, srv, mineCell)[0], "enter")
		ben.WaitFor("You hit a mine")
	})
}
