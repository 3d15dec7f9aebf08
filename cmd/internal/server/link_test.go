package server_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/players"
)

func TestTheLineThatLinkPrintsMakesAnotherKeyTheSamePlayer(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		offer := srv.Run("ana", "link")
		wantText(t, offer, "That device becomes ana, and gives up its own name.")
		command := regexp.MustCompile(`ssh \S+ -p \d+ (link \S+)\n`).FindStringSubmatch(offer)[1]
		wantText(t, srv.Run("laptop", command), "This device was laptop, and is now ana.")

		srv.NowAndAfterRestart(func() {
			listed := srv.Run("laptop", "keys --json")
			for _, login := range []string{"ana", "laptop"} {
				wantText(t, listed, fmt.Sprintf(`{"fingerprint":%q,"login":%q`, keyOf(login), login))
			}
			wantText(t, srv.Run("laptop", "whoami"), "ana, with the key "+keyOf("laptop"))
		})
	})
}

func TestACodeWorksOnce(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		code := srv.LinkCode("ana")
		srv.Run("laptop", "link "+code)
		srv.NowAndAfterRestart(func() { wantFailure(t, srv.Try("eve", "link "+code), "wrong, used") })
	})
}

func TestACodeWorksInLowerCaseWithASpace(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		typed := strings.ToLower(strings.ReplaceAll(srv.LinkCode("ana"), "-", " "))
		wantText(t, srv.Run("laptop", "LINK "+typed+" --json"), `{"name":"ana"}`)
	})
}

func TestAnAddressThatGuessesCodesIsRefusedEvenTheRightOne(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		code := srv.LinkCode("ana")
		eve := srv.Dial("eve")
		eventually(t, "guesses are refused", func() bool {
			return strings.Contains(eve.Run("link AAAA-AAAA").Stderr, players.ErrGuessing.Error())
		})
		wantFailure(t, eve.Run("link "+code), players.ErrGuessing.Error())
	})
}

func TestAGuestIsToldThatKeysAndTicketsNeedAKey(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		for _, command := range []string{"link", "link " + srv.LinkCode("ana"), "keys", "unlink x", "claim x"} {
			wantFailure(t, srv.Try("~ben", command), "ssh-keygen")
		}
	})
}

func TestANumberedPlayerIsToldWhyUntilTheyLink(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ana", time.Minute)
		told := srv.Run("ana@laptop", "whoami")
		wantText(t, told, "You are ana2 because another player has the name ana.")
		wantText(t, told, "link CODE")

		srv.Link("ana", "ana@laptop")
		srv.NowAndAfterRestart(func() {
			if told := srv.Run("ana@laptop", "whoami"); told != "ana, with the key "+keyOf("laptop")+"\n" {
				t.Errorf("whoami says %q", told)
			}
		})
	})
}

func TestAMergeKeepsTheBetterTime(t *testing.T) {
	for faster, slower := range map[string]string{"ana": "laptop", "laptop": "ana"} {
		t.Run("of "+faster, func(t *testing.T) {
			onServer(t, func(_ *testing.T, srv *testServer) {
				srv.FinishSmallMaze(faster, 10*time.Second)
				srv.FinishSmallMaze(slower, 20*time.Second)
				srv.Link("ana", "laptop")
				srv.NowAndAfterRestart(func() { srv.WantOnlyRow("ana", 10*time.Second) })
			})
		})
	}
}

func TestAMergeFreesTheOtherName(t *testing.T) {
	onServer(t, func(_ *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ben", time.Minute)
		srv.Link("ana", "ben")
		srv.NowAndAfterRestart(func() { srv.WantName("ben@stranger", "ben") })
	})
}

func TestARunOnALinkedKeyIsThePlayers(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Link("ana", "laptop")
		laptop := srv.Connect("laptop", "maze --size small")
		laptop.Solve()
		laptop.WaitFor("New record!")
		srv.NowAndAfterRestart(func() { wantText(t, srv.Run("ana", "profile"), "#1 of 1") })
	})
}

func TestAMultiplexedConnectionFollowsALinkAndAnUnlink(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		laptop := srv.Dial("laptop")
		menu := laptop.Open("")
		menu.WaitFor("Quick match")

		laptop.Run("link " + srv.LinkCode("ana"))
		menu.WaitFor("ana")
		menu.WaitGone("laptop")
		wantText(t, laptop.Run("whoami").Stdout, "ana, with")

		srv.Run("ana", "unlink "+keyOf("laptop"))
		wantText(t, laptop.Run("whoami").Stdout, "laptop, with")
	})
}

func TestAnUnlinkedKeyLeavesTheNameAndResultsBehind(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, removed, kept string) {
		srv.FinishSmallMaze(removed, time.Minute)
		wantText(t, srv.Run(kept, "unlink "+keyOf(removed)), "no longer ana")

		srv.NowAndAfterRestart(func() {
			srv.WantName(kept, "ana")
			wantText(t, srv.Run(kept, "profile"), "#1 of 1")
			wantText(t, srv.Run(removed, "profile"), "No runs yet")
		})
	})
}

func TestATerminalOnAnUnlinkedKeyLosesThePlayerAtOnce(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, removed, kept string) {
		open := srv.Connect(removed, "race maze --room den")
		open.WaitFor("Room den")
		srv.Run(kept, "unlink "+keyOf(removed))
		wantExit(t, open, 1)
		open.WaitFor("This device has been unlinked")
	})
}

func TestAnUnlinkLeavesThePlayersOtherTerminalsOpen(t *testing.T) {
	onEitherKey(t, func(_ *testing.T, srv *testServer, removed, kept string) {
		open := srv.Connect(kept, "race maze --room den")
		open.WaitFor("Room den")

		srv.Run(removed, "unlink "+keyOf(removed))
		open.Press("c", "still here", "enter")
		open.WaitFor("ana: still here")
	})
}

func TestUnlinkTakesAFingerprintWithoutItsKind(t *testing.T) {
	onServer(t, func(_ *testing.T, srv *testServer) {
		srv.Link("ana", "laptop")
		srv.Run("ana", "unlink "+strings.TrimPrefix(keyOf("laptop"), "SHA256:"))
		srv.WantName("laptop", "laptop")
	})
}

func TestTheLastKeyCannotBeUnlinked(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, removed, kept string) {
		srv.Run(kept, "unlink "+keyOf(removed))
		srv.NowAndAfterRestart(func() { wantFailure(t, srv.Try(kept, "unlink "+keyOf(kept)), "your only key") })
	})
}

func TestAnothersKeyCannotBeUnlinked(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, one, _ string) {
		wantFailure(t, srv.Try("eve", "unlink "+keyOf(one)), "not one of your keys")
	})
}

func TestAPlayerWithSomethingToLoseIsAskedBeforeALink(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.FinishSmallMaze("ben", time.Minute)
		srv.Link("cleo", "phone")

		for _, victim := range []string{"ben", "cleo"} {
			link := "link " + srv.LinkCode("eve")
			for _, answer := range []string{"", "\n", "no\n", "yesterday\n"} {
				asked := srv.Dial(victim).Run(link, answer)
				wantFailure(t, asked, "That code is eve's")
				srv.WantName(victim, victim)
			}

			agreed := srv.Dial(victim).Run(link+" --json", " Yes\r\n")
			if agreed.Status != 0 || agreed.Stdout != `{"name":"eve"}`+"\n" {
				t.Errorf("after a yes: %+v", agreed)
			}
		}
	})
}
