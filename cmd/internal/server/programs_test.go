package server_test

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/games"
	"play.example/warren/games/maze"
)

// botMessage has every field that a program may be sent. Any other fails its test.
type botMessage struct {
	Type, Room, Name, Game, Message string
	Round, Rank, Ms                 int
	Done, Last                      bool
	games.Sight
}

// bot is a program's end of its door. Its pipes hold nothing, so it is the slowest of readers.
type bot struct {
	t      *testing.T
	client *servertest.Client
	in     *io.PipeWriter
	out    *json.Decoder
}

func startBot(t *testing.T, srv *testServer, name string) *bot {
	lines, in := io.Pipe()
	out, messages := io.Pipe()
	b := &bot{t: t, client: srv.Dial(name), in: in, out: json.NewDecoder(out)}
	b.out.DisallowUnknownFields()
	b.client.Stream("bot den", lines, messages)
	t.Cleanup(func() {
		in.Close()
		out.Close()
	})
	return b
}

func (b *bot) expect(wanted string) (m botMessage) {
	b.t.Helper()
	must(b.t, b.out.Decode(&m))
	if m.Type != wanted {
		b.t.Fatalf("got %+v; want %s", m, wanted)
	}
	return m
}

func (b *bot) say(line, wanted string) botMessage {
	b.t.Helper()
	_, err := fmt.Fprintln(b.in, line)
	must(b.t, err)
	return b.expect(wanted)
}

// raceWithBot has ana start a race against a program, and returns both with its start.
func raceWithBot(t *testing.T, srv *testServer, options string) (*servertest.Terminal, *bot, botMessage) {
	ana := srv.Connect("ana", "race "+options+" --seed lunch --room den --programs")
	ana.WaitFor("Room den")
	rob := startBot(t, srv, "rob")
	if seated := rob.expect("seated"); seated.Room != "den" || seated.Name != "rob" {
		t.Errorf("got %+v", seated)
	}
	ana.WaitFor("rob")
	ana.Press("enter")
	return ana, rob, rob.expect("start")
}

type printedBoard struct {
	Rows     []string
	Solution string
}

func printBoard(t *testing.T, srv *testServer, line string) (board printedBoard) {
	must(t, json.Unmarshal([]byte(srv.Run("ben", line+" --seed lunch --json")), &board))
	return board
}

func TestAProgramRacesAtTheTopSpeedOfAPerson(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana, rob, start := raceWithBot(t, srv, "maze --size small --carrots")
		board := printBoard(t, srv, "maze print --size small --carrots")
		if start.Round != 1 || start.Game != "maze" || fmt.Sprint(start.Rows) != fmt.Sprint(board.Rows) {
			t.Errorf("it starts with %+v", start)
		}

		if moved := rob.say("UUU", "moved"); moved.Rows != nil || *moved.At != (games.Place{}) {
			t.Errorf("steps into a wall gave %+v", moved)
		}
		began := time.Now()
		moved := rob.say(board.Solution, "moved")
		if took, want := time.Since(began), 59*maze.Pace; !moved.Done || took != want {
			t.Errorf("the route took %v, and gave %+v; want %v", took, moved, want)
		}
		wantText(t, rob.say("U", "error").Message, "not racing")

		ana.Press("g", "y")
		if result := rob.expect("result"); result.Round != 1 || result.Rank != 1 || result.Ms == 0 || result.Last {
			t.Errorf("it ends with %+v", result)
		}
	})
}

func TestABadLineCostsAProgramNothing(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		_, rob, _ := raceWithBot(t, srv, "maze")
		first := printBoard(t, srv, "maze print").Solution[:1]
		for _, line := range []string{first + "x", `{"move":"U"}`, "\x00\xff"} {
			wantText(t, rob.say(line, "error").Message, "such as RRD")
		}
		wantText(t, rob.say(strings.Repeat(first, 5000), "error").Message, "too long")
		wantText(t, rob.say("", "error").Message, "empty")
		if at := rob.say(strings.ToLower(first)+"\r", "moved").At; at.Row+at.Col != 1 {
			t.Errorf("its first step led to %+v", at)
		}
		wantText(t, rob.say("x", "error").Message, "such as RRD") // The CRLF was one line's end.
	})
}

func TestAProgramSeesNoMineAndWaitsOutItsFreeze(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		_, rob, start := raceWithBot(t, srv, "mines --level beginner")
		if strings.Contains(fmt.Sprint(start.Rows), "*") || *start.Left != 10 {
			t.Errorf("it starts with %+v", start)
		}

		mine := strings.Index(strings.Join(printBoard(t, srv, "mines print --level beginner").Rows, ""), "*")
		began := time.Now()
		moved := rob.say(fmt.Sprint(mine/9, mine%9), "moved")
		if strings.Count(fmt.Sprint(moved.Rows), "*") != 1 || time.Since(began) < time.Second {
			t.Errorf("after %v, a mine gave %+v", time.Since(began), moved)
		}
	})
}

func TestAProgramComesBackToItsPlaceInTheFog(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		_, rob, _ := raceWithBot(t, srv, "maze --fog")
		before := rob.say(printBoard(t, srv, "maze print").Solution[:20], "moved")

		again := startBot(t, srv, "rob")
		rob.expect("error")
		again.expect("seated")
		after := again.expect("start")
		if *after.At != *before.At || fmt.Sprint(after.Rows) != fmt.Sprint(before.Rows) {
			t.Errorf("it left at %+v, and came back to %+v", before, after)
		}
		wantText(t, fmt.Sprint(after.Rows), "???")
	})
}

func TestAProgramThatFloodsAndNeverReadsHoldsUpOnlyItself(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana, rob, _ := raceWithBot(t, srv, "maze --size small")
		go func() { _, _ = io.WriteString(rob.in, strings.Repeat("U\n", 1<<20)) }() // It fails when the test ends.
		synctest.Wait()

		ana.Solve()
		<-time.After(time.Minute)
		ana.WaitFor("ana wins")
	})
}

func TestARoomWithoutProgramsSaysHowToAllowThem(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Connect("ana", "race maze --room den").WaitFor("Room den")
		refused := srv.Try("rob", "bot den")
		wantText(t, refused.Stdout, `{"type":"error"`)
		wantText(t, refused.Stdout, "--programs")
		if refused.Status != 1 || refused.Stderr != "" {
			t.Errorf("want status 1, and the reason only once: %+v", refused)
		}
	})
}

func TestAMazeIsWonByPipedLines(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		route := printBoard(t, srv, "maze print --size large --carrots").Solution
		played := srv.Dial("ana").Run("maze plain --size large --carrots --fog --seed lunch", "\r\n", route, "\r\n")
		if !strings.HasSuffix(played.Stdout, "You win!\n") || strings.Contains(played.Stdout, "#") {
			t.Errorf("it printed:\n%s", played.Stdout)
		}
	})
}
