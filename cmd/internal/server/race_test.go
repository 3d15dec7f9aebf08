package server

import (
	"encoding/json"
	"fmt"
	"image"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"

	"play.example/warren/internal/room"
	"play.example/warren/internal/sshtest"
	"play.example/warren/internal/text"
)

// countdown is the rabbit, which unlike the words stays for all three seconds.
const countdown = "(>.<)"

// pair starts a race between ana, who hosts, and a friend.
func (s *testServer) pair(friend, game string) (ana, other *sshtest.Terminal) {
	s.t.Helper()
	ana = s.Connect("ana", "race "+game+" --room friday")
	ana.WaitFor("join friday")
	other = s.Connect(friend, "join FRIDAY")
	ana.WaitFor(friend)
	ana.Press("enter")
	return ana, other
}

func TestFriendsRaceOnTheSameMazeAndReadBothTimes(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	onlooker := srv.Connect("cy", "leaderboard maze/medium --seed LUNCH")
	onlooker.WaitFor("No times on this seed")
	ana, ben := srv.pair("~ben", "maze --seed lunch")
	if ana.Route() != ben.Route() {
		t.Error("the mazes differ")
	}
	ana.Solve()
	ben.WaitFor("1 A ana", "ends in")
	ben.Solve()
	ben.WaitFor("ana wins", "seed lunch", "#2 of 2 on this seed")
	ben.Press("t")
	ana.Press("t")
	entries := srv.board("cy", "maze/medium --seed lunch").Entries
	if len(entries) != 2 || entries[0].Name != "ana" || entries[0].Guest || !entries[1].Guest || entries[0].MS < 79*50 {
		t.Fatalf("%+v", entries)
	}
	for _, screen := range []*sshtest.Terminal{ana, ben, onlooker} {
		screen.WaitFor("Leaderboard", "~ben", text.Time(time.Duration(entries[0].MS)*time.Millisecond), text.Time(time.Duration(entries[1].MS)*time.Millisecond))
	}
	if wins := srv.board("cy", "races/maze").Entries; len(wins) != 1 || wins[0].Won != 1 || wins[0].Rating != 1500 {
		t.Errorf("%+v", wins)
	}
	ana.Press("q", "r") // a rematch calls ben back from the leaderboard
	ben.WaitFor(countdown)
}

func TestARoomIsOpenedAndJoinedFromTheMenu(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana, second, ben := srv.Connect("ana", ""), srv.Dial("ana"), srv.Connect("~ben", "")
	ana.Press("3")
	ana.WaitFor("ssh -t localhost -p")
	code := regexp.MustCompile(`join (\w{5})`).FindStringSubmatch(ana.Screen())[1]
	ben.WaitFor("2 online, 0 open rooms")
	ben.Press("5", "nope", "enter")
	ben.WaitFor(`No room "nope"`)
	ben.Press("\x15", strings.ToLower(code), "enter", "c", "hi \x1b[200~\x1b[31m\u202E你好\x1b[201~", "enter")
	ana.WaitFor("~ben: hi [31m你好")
	second.Open("join " + code).WaitFor("@ ana2")
	ana.WaitFor("3 racers")

	cy := srv.Connect("cy", "")
	cy.WaitFor("0 open rooms")
	ana.Press("up", "up", "right", "x", "b", "enter")
	ben.WaitFor("The host removed you")
	cy.WaitFor("1 open room", "2/16 waiting")
	cy.Press("up", "enter")
	ana.WaitFor("cy is here")
}

func TestADroppedRacerComesBackWhereTheyWere(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana, ben := srv.pair("ben", "maze --size small")
	route := ben.Route()
	for _, command := range []string{"", "JOIN friday"} {
		ben.Walk(route[:10])
		ben.Client.Close()
		ana.WaitFor("away")
		ben, route = srv.Connect("ben", command), route[10:]
		if ana.WaitGone("away"); ben.Route() != route {
			t.Fatalf("came back with %q to another place", command)
		}
	}
	ben.Solve()
	ana.Press("g", "y")
	ben.WaitFor("ben wins", "New record!", "1658 +158")
}

func TestASeatIsTakenOverOnlyWhenAsked(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	old := srv.Connect("ana", "maze --size small")
	route := old.Route()
	old.Walk(route[:7])
	curious := srv.Connect("ana", "")
	curious.WaitFor("Take that seat over?")
	curious.Press("n")
	curious.WaitFor("Quick match")
	fresh := srv.Connect("ana", "maze --size small")
	fresh.WaitFor("Take that seat over?")
	fresh.Press("enter")
	if old.WaitFor("from another terminal"); fresh.Route() != route[7:] {
		t.Error("took over another place")
	}
	fresh.Press("ctrl+c")
	fresh.Exit()
	srv.Connect("ana", "").WaitFor("Quick match") // the seat was freed at once
}

func TestTheHostLeavesDuringTheCountdown(t *testing.T) {
	t.Parallel()
	ana, ben := startServer(t).pair("~ben", "maze --size small")
	ana.WaitFor(countdown)
	ana.Press("ctrl+c")
	ben.Solve()
	ben.WaitFor("~ben wins", "enter rematch")
}

func TestALateArrivalWatchesAndThenRaces(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana, ben := srv.pair("ben", "maze --size small")
	ana.Walk(ana.Route()[:5])
	cy, watcher := srv.Connect("cy", "join friday"), srv.Connect("~dee", "watch friday")
	cy.WaitFor("Following ana", "You race in the next round")
	watcher.WaitFor("Following ana", "You are watching")
	watcher.Press("right")
	watcher.WaitFor("Following ben")
	ben.Press("q")
	ben.WaitFor("counts as last")
	ben.Press("y")
	ana.Solve()
	ana.WaitFor("enter rematch")
	ana.Press("enter")
	cy.Route()
	watcher.WaitFor("You are watching", "C cy")
}

func TestAFullRoomSendsTheSeventeenthToWatch(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	for i := range room.MaxRacers {
		srv.Connect(fmt.Sprint("p", i), "race maze --room full").WaitFor("Room full")
	}
	late := srv.Connect("late", "join full")
	if late.WaitFor("room full is full", "watch full"); late.Exit() != 1 {
		t.Error("the refusal had status 0")
	}
	srv.Connect("late", "watch full").WaitFor("16 racers, 1 watching")
}

func TestALoneVisitorRacesBotsToAResult(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "")
	ana.Press("4")
	ana.WaitFor("with bots if nobody comes")
	ana.Press("enter")
	ana.Solve()
	ana.WaitFor(" wins in ", "bots raced too", "Clover [bot]")
	if players, _ := srv.Scores.Size(); players != 1 || len(srv.board("ana", "maze/medium").Entries)+len(srv.board("ana", "races/maze").Entries) != 0 {
		t.Error("a bot, or a race against bots, reached a board")
	}
}

// field is a printed board, with where it lies on a screen.
type field struct {
	Rows   []string
	Start  struct{ Row, Col int }
	corner image.Point
}

func (s *testServer) field(seed string, on *sshtest.Terminal) (f field) {
	must(s.t, json.Unmarshal([]byte(s.Dial("~x").Run("mines print --json --seed "+seed).Stdout), &f))
	on.WaitFor("mines left")
	on.Until("the cursor", func(e *vt.Emulator) (found bool) {
		f.corner, found = sshtest.Find(e, ">")
		return found
	})
	f.corner = f.corner.Sub(image.Pt(2*f.Start.Col, f.Start.Row))
	return f
}

// clicks is the mouse reports for every cell that holds the given character.
func (f field) clicks(of rune, button int) (reports []string) {
	for y, row := range f.Rows {
		for x, cell := range row {
			if cell == of {
				report := fmt.Sprintf("\x1b[<%d;%d;%d", button, f.corner.X+2*x+1, f.corner.Y+y+1)
				reports = append(reports, report+"M"+report+"m") // a press, and its release
			}
		}
	}
	return reports
}

func TestTwoPlayersRaceAtMinesweeper(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana, ben := srv.pair("~ben", "mines --seed lunch")
	f := srv.field("lunch", ana)
	srv.field("lunch", ben)
	watcher := srv.Connect("cy", "watch friday")
	ben.Press(f.clicks('*', 0)[0])
	ben.WaitFor("You are frozen")
	ana.Press(f.clicks('.', 0)...)
	ana.WaitFor("You finished #1", "3BV/s")
	watcher.WaitFor("Boards stay hidden")
	if strings.Contains(ana.Screen()+ben.Screen()+watcher.Screen(), "*") {
		t.Error("a mine was shown before the round was over")
	}
	ben.WaitGone("frozen")
	ben.Press(f.clicks('.', 0)...)
	ben.WaitFor("ana wins", " *")
}

func TestALossIsExplainedAndTheBoardCanBeRetried(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "mines --seed lunch")
	f := srv.field("lunch", ana)
	ana.Press("space", f.clicks('*', 2)[1])
	ana.WaitFor("9 mines left")
	ana.Press(f.clicks('*', 0)[0])
	ana.WaitFor("Boom!", "S was safe", "efficiency")
	ana.Press("r", "space", "i")
	ana.WaitFor("S is safe")
	ana.Press(f.clicks('.', 0)...)
	ana.WaitFor("Solved in", "Unranked: you took a hint")
}

func TestADailyRanksOnceAndLeavesALineToShare(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "daily maze")
	ana.Solve()
	if ana.WaitFor("#1 of 1 on daily/maze", "seed hidden"); strings.Contains(ana.Screen(), "* ") {
		t.Error("today's route was drawn")
	}
	ana.Press("r")
	ana.WaitFor("practice")
	ana.Press("ctrl+c")
	ana.Exit()
	ana.WaitFor("Warren daily maze", "#1 of 1. Your turn: ssh -t")

	id := srv.board("ana", "daily/maze").Entries[0].Replay
	if srv.board("ben", "daily/maze").Entries[0].Replay != "" {
		t.Error("ben was offered today's replay")
	}
	srv.Connect("ben", "replay "+id).WaitFor("once you have played")
	srv.Connect("ana", "replay "+id).WaitFor("Replay of ana")
}

func TestARunIsReplayedAndRacedAsAGhost(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "maze --size small")
	route := ana.Route()
	ana.Solve()
	ana.WaitFor("New record!")
	ben := srv.Connect("ben", "leaderboard maze/small")
	ben.WaitFor("ana")
	ben.Press("enter", "space")
	ben.WaitFor("Replay of ana", "paused")
	ben.Press("up", "space")
	ben.WaitFor(" end")
	if ben.Press("v"); ben.Route() != route {
		t.Error("the ghost has another maze")
	}
	ben.Solve()
	ben.WaitFor("ana [ghost]", "you raced a ghost")
}

func TestSettingsFollowTheKey(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	ana := srv.Connect("ana", "")
	ana.Press("9", "e", "Ana María", "enter", "down", "right", "up", "up", "left")
	ana.WaitFor("< none >")
	srv.Connect("ana", "maze").WaitFor("arrows run", "#######")
	contains(t, srv.Dial("ana").Run("whoami").Stdout, "Ana María")
}
