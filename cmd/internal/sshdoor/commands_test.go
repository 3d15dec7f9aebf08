package sshdoor

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/command"
	"play.example/warren/internal/sshtest"
)

func TestTextCommandsPrintWhatIsPromised(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	fingerprint := gossh.FingerprintSHA256(sshtest.Key("ana").PublicKey())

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
}

func TestWhoamiSaysThatAGuestIsOne(t *testing.T) {
	t.Parallel()
	wantText(t, startServer(t).Dial("~ben").Run("whoami --json").Stdout, `"name":"~ben","guest":true`)
}

func TestAMistakeGetsItsCauseOnStderr(t *testing.T) {
	t.Parallel()
	srv := startServer(t, func(s *setup) { s.door.Public = command.Address{Host: "play.example", Port: 2222} })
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
}

func TestJoiningAMissingRoomFails(t *testing.T) {
	t.Parallel()
	ana := startServer(t).Connect("ana", "join K7QPX")
	ana.WaitFor(`no room "K7QPX"`)
	wantExit(t, ana, 1)
}

func TestMoshIsToldToUsePlainSSH(t *testing.T) {
	t.Parallel()
	mosh := startServer(t).Connect("ana", "mosh-server 'new' '-c' '256'")
	mosh.WaitFor("mosh cannot work here", "ssh localhost -p")
}

// plainMoves returns a move for each cell of one kind on the seed x.
func (s *testServer) plainMoves(kind rune) []string {
	var moves []string
	for _, cell := range s.printField("x").cells(kind) {
		moves = append(moves, fmt.Sprintf("%d, %d", cell.Y, cell.X))
	}
	return moves
}

func TestPlainMinesweeperIsWonByLinesWithAnyEnding(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	endings := []string{"\r\n", "\n", "\r"}
	lines := []string{"what\r\n", strings.Repeat("9", 5000) + "\n"}
	for i, move := range srv.plainMoves(safeCell) {
		lines = append(lines, move+endings[i%len(endings)])
	}

	out := srv.Dial("~ben").Run("mines plain --seed x", lines...)
	if out.Status != 0 || !strings.HasSuffix(out.Stdout, "You win!\n") {
		t.Errorf("the game was not won: %+v", out)
	}
	if refused := strings.Count(out.Stdout, "not a move"); refused != 2 {
		t.Errorf("%d lines were not moves; want 2", refused)
	}
}

func TestPlainMinesweeperPlaysALastLineWithNoEnding(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	out := srv.Dial("~ben").Run("mines plain --seed x", srv.plainMoves(mineCell)[0])
	if out.Status != 0 || !strings.HasSuffix(out.Stdout, "You hit a mine.\n") {
		t.Errorf("%+v", out)
	}
}

func TestPlainMinesweeperEndsWellWithItsInput(t *testing.T) {
	t.Parallel()
	out := startServer(t).Dial("~ben").Run("mines plain")
	if out.Status != 0 {
		t.Errorf("%+v", out)
	}
}

func TestALineCanBeEditedOnATerminal(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ben := srv.Connect("~ben", "mines plain --seed x")
	ben.WaitFor("Start at")
	ben.Press("9", "backspace", srv.plainMoves(mineCell)[0], "enter")
	ben.WaitFor("You hit a mine")
}

func TestPastedLinesArePlayed(t *testing.T) {
	t.Parallel()
	ben := startServer(t).Dial("~ben")
	for _, end := range []string{"\r", "\n", "\r\n"} {
		paste := "\x1b[200~f 0 0" + end + "f 0 1" + end + "f 0 2" + end + "\x1b[201~"
		piped := ben.Run("mines plain --classic", paste).Stdout
		if !strings.HasSuffix(piped, "Mines left: 7\n") {
			t.Errorf("with %q and no terminal:\n%s", end, piped)
		}

		typed := ben.Open("mines plain --classic")
		typed.Press(paste, "f 0 3", "enter")
		typed.WaitFor("Mines left: 6")
	}
}
