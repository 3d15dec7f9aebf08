package server_test

import (
	"testing"
	"testing/synctest"

	"play.example/warren/cmd/internal/server/servertest"
)

func TestALinkPassesOnNoAdminRights(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Link("root", "laptop")
		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try("laptop", "admin who"), "admin")
			srv.Run("root", "admin who")
		})
	})
}

func TestAnAdminWhoJoinsAPlayerKeepsTheRightsToThemselves(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		srv.Link("ana", "root")
		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try("ana", "admin who"), "admin")
			srv.Run("root", "admin who")
		})
	})
}

func TestABanOnOneKeyCoversTheOther(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, banned, other string) {
		open := srv.Connect(other, "")
		open.WaitFor("Quick match")
		srv.Run("root", "admin ban "+keyOf(banned))
		open.WaitFor("banned")

		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try(other, "whoami"), "banned")
			wantFailure(t, srv.Try(other, "unlink "+keyOf(banned)), "banned")
		})
	})
}

func wantMuted(t *testing.T, srv *testServer, device string) {
	t.Helper()
	terminal := srv.Dial(device).Open("race maze")
	terminal.WaitFor("Room ")
	terminal.Press("c", "spam", "enter")
	terminal.WaitFor("An admin has muted you")
	terminal.Press("ctrl+c")
	terminal.Exit()
}

func TestAMuteOnOneKeyCoversTheOther(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, muted, other string) {
		srv.Run("root", "admin mute "+keyOf(muted))
		srv.NowAndAfterRestart(func() { wantMuted(t, srv, other) })
	})
}

func TestAMutedPlayerCannotUnlinkEitherKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, muted, other string) {
		srv.Run("root", "admin mute "+keyOf(muted))
		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try(other, "unlink "+keyOf(muted)), "banned or muted")
			wantFailure(t, srv.Try(muted, "unlink "+keyOf(other)), "banned or muted")
		})
	})
}

func TestAnEarlierBanOrMuteOnEitherKeyPreventsALink(t *testing.T) {
	for _, penalty := range []string{"ban", "mute"} {
		for _, device := range []string{"ana", "laptop"} {
			t.Run(penalty+" on "+device, func(t *testing.T) {
				onServer(t, func(t *testing.T, srv *testServer) {
					code := srv.LinkCode("ana")
					srv.WantName("laptop", "laptop")
					srv.Run("root", "admin "+penalty+" "+keyOf(device))
					wantFailure(t, srv.Try("laptop", "link "+code), "banned")

					srv.Run("root", "admin un"+penalty+" "+keyOf(device))
					srv.NowAndAfterRestart(func() { srv.WantName("laptop", "laptop") })
				})
			})
		}
	}
}

func TestABanByNameAfterAnUnlinkFindsTheKeyThatStayed(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, removed, kept string) {
		srv.Run(kept, "unlink "+keyOf(removed))
		srv.Run("root", "admin ban ana")
		srv.NowAndAfterRestart(func() { wantFailure(t, srv.Try(kept, "whoami"), "banned") })
	})
}

func TestAKeyThatIsMutedAfterAnUnlinkCannotLinkAgain(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, removed, kept string) {
		srv.Run(kept, "unlink "+keyOf(removed))
		srv.Run("root", "admin mute "+keyOf(removed))
		srv.NowAndAfterRestart(func() {
			wantFailure(t, srv.Try(removed, "link --yes "+srv.LinkCode(kept)), "banned or muted")
			wantMuted(t, srv, removed)
		})
	})
}

// openDaily waits until today's maze is on a device's screen.
func openDaily(t *testing.T, srv *testServer, device string) *servertest.Terminal {
	t.Helper()
	terminal := srv.Dial(device).Open("daily maze")
	terminal.Route()
	return terminal
}

func spendDaily(t *testing.T, srv *testServer, device string) {
	t.Helper()
	terminal := openDaily(t, srv, device)
	terminal.Press("ctrl+c")
	terminal.Exit()
	synctest.Wait() // for the try to be closed
}

func wantDailyIsPractice(t *testing.T, srv *testServer, device string) {
	t.Helper()
	terminal := srv.Connect(device, "daily maze")
	terminal.WaitFor("enter practise")
	terminal.Press("enter")
	terminal.Route()
	terminal.WaitFor("practice")
	terminal.Press("ctrl+c")
	terminal.Exit()
}

func TestLinkedKeysShareOneDailyAttempt(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, one, other string) {
		spendDaily(t, srv, one)
		srv.NowAndAfterRestart(func() { wantDailyIsPractice(t, srv, other) })
	})
}

func TestAnAttemptFromBeforeALinkIsThePlayers(t *testing.T) {
	onServer(t, func(t *testing.T, srv *testServer) {
		spendDaily(t, srv, "laptop")
		srv.Link("ana", "laptop")
		srv.NowAndAfterRestart(func() { wantDailyIsPractice(t, srv, "ana") })
	})
}

func TestAnUnlinkGivesNoSecondDailyAttempt(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, removed, kept string) {
		spendDaily(t, srv, kept)
		srv.Run(kept, "unlink "+keyOf(removed))
		srv.NowAndAfterRestart(func() {
			wantDailyIsPractice(t, srv, removed)
			wantDailyIsPractice(t, srv, kept)
		})
	})
}

func TestAnOpenAttemptHidesTheDailyFromTheOtherKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *testServer, one, other string) {
		openDaily(t, srv, one)
		second := srv.Connect(other, "daily maze")
		second.WaitFor("Take that seat over?")
		second.Press("n")
		second.WaitFor("still open")
		wantFailure(t, srv.Try(other, "unlink "+keyOf(other)), "still open")
	})
}

func TestLinkedKeysGetNoTwoRankedSeats(t *testing.T) {
	// The second device is the linked key under its own login name, or under another.
	for _, device := range []string{"laptop", "twin@laptop"} {
		t.Run(device, func(t *testing.T) {
			onServer(t, func(t *testing.T, srv *testServer) {
				srv.Link("ana", "laptop")
				srv.Restart()
				first := srv.Connect("ana", "race maze --size small --room den")
				first.WaitFor("Room den")
				second := srv.Dial(device).Open("join den")
				if device == "laptop" {
					second.WaitFor("n take a second seat")
					second.Press("n")
				}
				first.WaitFor("2 racers")

				first.Press("enter")
				first.Solve()
				second.Solve()
				first.WaitFor("two seats")
				second.WaitFor("two seats")
				if rows := srv.Leaderboard("reader", "maze/small"); len(rows) != 0 {
					t.Errorf("these were ranked: %+v", rows)
				}
			})
		})
	}
}
