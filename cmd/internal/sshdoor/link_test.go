package sshdoor

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"play.example/warren/internal/players"
)

func TestTheLineThatLinkPrintsMakesAnotherKeyTheSamePlayer(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		offer := srv.run("ana", "link")
		wantText(t, offer, "That device becomes ana, and gives up its own name.")
		command := regexp.MustCompile(`ssh \S+ -p \d+ (link \S+)\n`).FindStringSubmatch(offer)[1]
		wantText(t, srv.run("laptop", command), "This device was laptop, and is now ana.")

		srv.nowAndAfterRestart(func() {
			want := fmt.Sprintf(`{"keys":[{"fingerprint":%q,"login":"ana"},{"fingerprint":%q,"login":"laptop"}]}`,
				keyOf("ana"), keyOf("laptop"))
			wantText(t, srv.run("laptop", "keys --json"), want)
			wantText(t, srv.run("laptop", "whoami"), "ana, with the key "+keyOf("laptop"))
		})
	})
}

func TestACodeWorksOnce(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		code := srv.linkCode("ana")
		srv.run("laptop", "link "+code)
		srv.nowAndAfterRestart(func() { wantFailure(t, srv.try("eve", "link "+code), "wrong, used") })
	})
}

func TestACodeWorksInLowerCaseWithASpace(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	typed := strings.ToLower(strings.ReplaceAll(srv.linkCode("ana"), "-", " "))
	wantText(t, srv.run("laptop", "LINK "+typed+" --json"), `{"name":"ana"}`)
}

func TestAnAddressThatGuessesCodesIsRefusedEvenTheRightOne(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	code := srv.linkCode("ana")
	eve := srv.Dial("eve")
	eventually(t, "guesses are refused", func() bool {
		return strings.Contains(eve.Run("link AAAA-AAAA").Stderr, players.ErrGuessing.Error())
	})
	wantFailure(t, eve.Run("link "+code), players.ErrGuessing.Error())
}

func TestAGuestIsToldThatKeysAndTicketsNeedAKey(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	for _, command := range []string{"link", "link " + srv.linkCode("ana"), "keys", "unlink x", "claim x"} {
		wantFailure(t, srv.try("~ben", command), "ssh-keygen")
	}
}

func TestANumberedPlayerIsToldWhyUntilTheyLink(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.finishSmallMaze(playerOn("ana"), time.Minute)
		told := srv.run("ana@laptop", "whoami")
		wantText(t, told, "You are ana2 because another player has the name ana.")
		wantText(t, told, "link CODE")

		srv.link("ana", "ana@laptop")
		srv.nowAndAfterRestart(func() {
			if told := srv.run("ana@laptop", "whoami"); told != "ana, with the key "+keyOf("laptop")+"\n" {
				t.Errorf("whoami says %q", told)
			}
		})
	})
}

func TestAMergeKeepsTheBetterTime(t *testing.T) {
	for faster, slower := range map[string]string{"ana": "laptop", "laptop": "ana"} {
		t.Run("of "+faster, func(t *testing.T) {
			withAndWithoutPersist(t, func(_ *testing.T, srv *restartable) {
				srv.finishSmallMaze(playerOn(faster), 10*time.Second)
				srv.finishSmallMaze(playerOn(slower), 20*time.Second)
				srv.link("ana", "laptop")
				srv.nowAndAfterRestart(func() { srv.wantOnlyRow("ana", 10*time.Second) })
			})
		})
	}
}

func TestAMergeFreesTheOtherName(t *testing.T) {
	withAndWithoutPersist(t, func(_ *testing.T, srv *restartable) {
		srv.finishSmallMaze(playerOn("ben"), time.Minute)
		srv.link("ana", "ben")
		srv.nowAndAfterRestart(func() { srv.wantName("ben@stranger", "ben") })
	})
}

func TestARunOnALinkedKeyIsThePlayers(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.link("ana", "laptop")
		laptop := srv.Connect("laptop", "maze --size small")
		laptop.Solve()
		laptop.WaitFor("New record!")
		srv.nowAndAfterRestart(func() { wantText(t, srv.run("ana", "profile"), "#1 of 1") })
	})
}

func TestAMultiplexedConnectionFollowsALinkAndAnUnlink(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		laptop := srv.Dial("laptop")
		menu := laptop.Open("")
		menu.WaitFor("Quick match")

		laptop.Run("link " + srv.linkCode("ana"))
		menu.WaitFor("connect again")
		wantText(t, laptop.Run("whoami").Stdout, "ana, with")

		srv.run("ana", "unlink "+keyOf("laptop"))
		wantText(t, laptop.Run("whoami").Stdout, "laptop, with")
	})
}

// onEitherKey links ana and laptop, and runs a test with each of them in each part.
func onEitherKey(t *testing.T, test func(t *testing.T, srv *restartable, one, other string)) {
	t.Parallel()
	for one, other := range map[string]string{"ana": "laptop", "laptop": "ana"} {
		t.Run(one, func(t *testing.T) {
			withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
				srv.link("ana", "laptop")
				test(t, srv, one, other)
			})
		})
	}
}

func TestAnUnlinkedKeyLeavesTheNameAndResultsBehind(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, removed, kept string) {
		srv.finishSmallMaze(playerOn(removed), time.Minute)
		wantText(t, srv.run(kept, "unlink "+keyOf(removed)), "no longer ana")

		srv.nowAndAfterRestart(func() {
			srv.wantName(kept, "ana")
			wantText(t, srv.run(kept, "profile"), "#1 of 1")
			wantText(t, srv.run(removed, "profile"), "No runs yet")
		})
	})
}

func TestATerminalOnAnUnlinkedKeyLosesThePlayerAtOnce(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, removed, kept string) {
		open := srv.Connect(removed, "race maze --room den")
		open.WaitFor("Room den")
		srv.run(kept, "unlink "+keyOf(removed))
		wantExit(t, open, 1)
		open.WaitFor("connect again")
	})
}

func TestUnlinkingALaterKeyLeavesThePlayersOtherTerminalsOpen(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.link("ana", "laptop")
	open := srv.Connect("ana", "race maze --room den")
	open.WaitFor("Room den")

	srv.run("ana", "unlink "+keyOf("laptop"))
	open.Press("c", "still here", "enter")
	open.WaitFor("ana: still here")
}

func TestUnlinkTakesAFingerprintWithoutItsKind(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.link("ana", "laptop")
	srv.run("ana", "unlink "+strings.TrimPrefix(keyOf("laptop"), "SHA256:"))
	srv.wantName("laptop", "laptop")
}

func TestTheLastKeyCannotBeUnlinked(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, removed, kept string) {
		srv.run(kept, "unlink "+keyOf(removed))
		srv.nowAndAfterRestart(func() { wantFailure(t, srv.try(kept, "unlink "+keyOf(kept)), "your only key") })
	})
}

func TestAnothersKeyCannotBeUnlinked(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, one, _ string) {
		wantFailure(t, srv.try("eve", "unlink "+keyOf(one)), "not one of your keys")
	})
}

func TestAPlayerWithSomethingToLoseIsAskedBeforeALink(t *testing.T) {
	t.Parallel()
	srv := startServer(t)
	srv.finishSmallMaze(playerOn("ben"), time.Minute)
	srv.link("cleo", "phone")

	for _, victim := range []string{"ben", "cleo"} {
		link := "link " + srv.linkCode("eve")
		for _, answer := range []string{"", "\n", "no\n", "yesterday\n"} {
			asked := srv.Dial(victim).Run(link, answer)
			wantFailure(t, asked, "That code is eve's")
			srv.wantName(victim, victim)
		}

		agreed := srv.Dial(victim).Run(link+" --json", " Yes\r\n")
		if agreed.Status != 0 || agreed.Stdout != `{"name":"eve"}`+"\n" {
			t.Errorf("after a yes: %+v", agreed)
		}
	}
}
