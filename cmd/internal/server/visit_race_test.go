package server_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/cmd/internal/server/servertest"
	"play.example/warren/internal/room"
	"play.example/warren/internal/text"
)

// countdown is the rabbit on the countdown screen. It stays for all three seconds, while the words change.
const countdown = "(>.<)"

// startRace starts a race between ana, who hosts, and a friend.
func startRace(t *testing.T, srv *testServer, friend, game string) (ana, other *servertest.Terminal) {
	t.Helper()
	ana = srv.Connect("ana", "race "+game+" --room friday")
	ana.WaitFor("join friday")
	other = srv.Connect(friend, "join FRIDAY")
	ana.WaitFor(friend)
	ana.Press("enter")
	return ana, other
}

func TestFriendsRaceOnTheSameMazeAndReadBothTimes(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		onlooker := srv.Connect("cy", "leaderboard maze/medium --seed LUNCH")
		onlooker.WaitFor("No times on this seed")

		ana, ben := startRace(t, srv, "~ben", "maze --seed lunch")
		if ana.Route() != ben.Route() {
			t.Error("the mazes differ")
		}

		ana.Solve()
		ben.WaitFor("A ana", "ends in")
		ben.Solve()
		ben.WaitFor("ana wins", "seed lunch", "#2 of 2 on this seed")
		ben.Press("t")
		ana.Press("t")

		entries := srv.Leaderboard("cy", "maze/medium --seed lunch")
		if len(entries) != 2 {
			t.Fatalf("the leaderboard has %+v", entries)
		}
		first, second := entries[0], entries[1]
		if first.Name != "ana" || first.Guest || !second.Guest {
			t.Errorf("the leaderboard has %+v; want ana, and then a guest", entries)
		}
		if first.MS < 79*50 {
			t.Errorf("ana took %d ms, which is faster than the maze's pace allows", first.MS)
		}

		firstTime := text.Time(time.Duration(first.MS) * time.Millisecond)
		secondTime := text.Time(time.Duration(second.MS) * time.Millisecond)
		for _, screen := range []*servertest.Terminal{ana, ben, onlooker} {
			screen.WaitFor("Leaderboard", "~ben", firstTime, secondTime)
		}

		if races := srv.Leaderboard("cy", "races/maze"); len(races) != 0 {
			t.Errorf("a race on a typed seed was rated: %+v", races)
		}
		wantText(t, srv.Dial("cy").Run("profile ana --json").Stdout, `"place":1,"racers":2`)

		ana.Press("q", "r") // a rematch calls ben back from the leaderboard
		ben.WaitFor(countdown)
	})
}

func TestARoomIsOpenedAndJoinedFromTheMenu(t *testing.T) {
	onServer(t, func(_ *testing.T, srv *testServer) {
		ana := srv.Connect("ana", "")
		anaAgain := srv.Dial("ana")
		ben := srv.Connect("~ben", "")

		ana.Choose("Friends", "Race")
		ana.WaitFor("ssh -t play.example -p")
		code := regexp.MustCompile(`join (\w{5})`).FindStringSubmatch(ana.Screen())[1]

		ben.WaitFor("2 online, 0 public rooms")
		ben.Choose("Friends", "Join a room")
		ben.Press("nope", "enter")
		ben.WaitFor(`No room "nope"`)
		ben.Press("\x15", strings.ToLower(code), "enter", "c", "hi \x1b[200~\x1b[31m\u202E你好\x1b[201~", "enter")
		ana.WaitFor("~ben: hi [31m你好")

		twin := anaAgain.Open("join " + code)
		twin.WaitFor("n take a second seat")
		twin.Press("n")
		twin.WaitFor("@ ana2")
		ana.WaitFor("3 racers")

		cy := srv.Connect("cy", "")
		cy.Choose("Friends")
		cy.WaitFor("0 public rooms")
		ana.Press("o", "up", "up", "up", "up", "right", "x", "b", "enter")
		ben.WaitFor("The host removed you")
		cy.WaitFor("1 public room", "2/200 waiting")
		cy.Press("up", "enter")
		ana.WaitFor("cy is here")
	})
}

func TestADroppedRacerComesBackWhereTheyWere(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana, ben := startRace(t, srv, "ben", "maze --size small")
		route := ben.Route()

		for _, command := range []string{"", "JOIN friday"} {
			ben.Walk(route[:10])
			ben.Client.Close()
			ana.WaitFor("away")
			route = route[10:]

			ben = srv.Connect("ben", command)
			ana.WaitGone("away")
			if ben.Route() != route {
				t.Fatalf("came back with %q to another place", command)
			}
		}

		ben.Solve()
		ana.Walk(ana.Route()[:1]) // Someone who never moves is not rated.
		ana.Press("g", "y")
		ben.WaitFor("ben wins", "New record!", "1658", "+158")
	})
}

func TestASeatIsTakenOverOnlyWhenAsked(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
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
		old.WaitFor("Your seat has moved")
		if fresh.Route() != route[7:] {
			t.Error("took over another place")
		}

		fresh.Press("ctrl+c")
		fresh.Exit()
		srv.Connect("ana", "").WaitFor("Quick match") // the seat was freed at once
	})
}

func TestTheHostLeavesDuringTheCountdown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ana, ben := startRace(t, startServer(t), "~ben", "maze --size small")
		ana.WaitFor(countdown)
		ana.Press("ctrl+c")
		ben.Solve()
		ben.WaitFor("~ben wins", "enter rematch")
	})
}

func TestALateArrivalWatchesAndThenRaces(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana, ben := startRace(t, srv, "ben", "maze --size small")
		ana.Walk(ana.Route()[:5])

		cy := srv.Connect("cy", "join friday")
		watcher := srv.Connect("~dee", "watch friday")
		cy.WaitFor("Following ana", "You race next round")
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
	})
}

func TestAFullRoomSendsThe201stToWatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		srv := startServer(t, noLimitByAddress)
		srv.Connect("host", "race maze --room full").WaitFor("Room full")

		// Nobody looks at these seats' screens, so they are not emulated.
		for i := range room.MaxRacers - 1 {
			srv.Dial(fmt.Sprint("p", i)).OpenUnseen("join full")
		}
		srv.Connect("early", "watch full").WaitFor("200 racers")

		late := srv.Connect("late", "join full")
		late.WaitFor("room full is full", "watch full")
		wantExit(t, late, 1)
	})
}

func TestALoneVisitorRacesBotsToAResult(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana := srv.Connect("ana", "")
		ana.Choose("Quick match")
		ana.WaitFor("Clover [bot]")
		ana.Solve()
		ana.WaitFor(" wins in ", "Races with bots do not count", "Clover [bot]")

		if players, _ := srv.Config.Archive.Scores.Size(); players != 1 {
			t.Errorf("%d players are known; want ana alone", players)
		}
		for _, name := range []string{"maze/medium", "races/maze"} {
			if entries := srv.Leaderboard("ana", name); len(entries) != 0 {
				t.Errorf("a race against bots reached %s: %+v", name, entries)
			}
		}
	})
}

func TestADailyRanksOnceAndLeavesALineToShare(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		ana := srv.Connect("ana", "daily maze")
		ana.Solve()
		ana.WaitFor("#1 of 1 on daily/maze", "seed hidden")
		if strings.Contains(ana.Screen(), "* ") {
			t.Error("today's route was drawn")
		}

		ana.Press("r")
		ana.WaitFor("practice")
		ana.Press("ctrl+c")
		ana.Exit()
		ana.WaitFor("Warren daily maze", "#1 of 1. Your turn: ssh -t")

		id := srv.Leaderboard("ana", "daily/maze")[0].Replay
		if srv.Leaderboard("ben", "daily/maze")[0].Replay != "" {
			t.Error("ben was offered today's replay")
		}
		srv.Connect("ben", "replay "+id).WaitFor("Play today's first")
		srv.Connect("~cy", "replay "+id).WaitFor("not as a guest")
		srv.Connect("ana", "replay "+id).WaitFor("Replay of ana")
	})
}

func TestARunIsReplayedAndRacedAsAGhost(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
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

		ben.Press("v")
		if ben.Route() != route {
			t.Error("the ghost has another maze")
		}
		ben.Solve()
		ben.WaitFor("ana [ghost]", "Races with a ghost do not count")
	})
}
