package sshdoor

import (
	"path/filepath"
	"testing"

	"play.example/warren/internal/sshtest"
)

func TestALinkPassesOnNoAdminRights(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.link("root", "laptop")
		srv.nowAndAfterRestart(func() {
			wantFailure(t, srv.try("laptop", "admin who"), "admin")
			srv.run("root", "admin who")
		})
	})
}

func TestAnAdminWhoJoinsAPlayerKeepsTheRightsToThemselves(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.link("ana", "root")
		srv.nowAndAfterRestart(func() {
			wantFailure(t, srv.try("ana", "admin who"), "admin")
			srv.run("root", "admin who")
		})
	})
}

// startWithAllowList starts the server again, so that it lets in only one device's key.
func (r *restartable) startWithAllowList(device string) {
	path := filepath.Join(r.dir, "friends")
	writeKeyFile(r.t, path, device)

	r.stop()
	<-r.stopped
	r.allowKeys = path
	r.serve(r.t, r.scores)
}

func TestACodeGivesNoPlaceOnTheAllowList(t *testing.T) {
	withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
		srv.startWithAllowList("ana")
		wantFailure(t, srv.try("laptop", "link "+srv.linkCode("ana")), "friends only")
	})
}

func TestALinkGivesNoPlaceOnTheAllowList(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, allowed, other string) {
		srv.startWithAllowList(allowed)
		srv.nowAndAfterRestart(func() {
			srv.wantName(allowed, "ana")
			wantFailure(t, srv.try(other, "whoami"), "friends only")
		})
	})
}

func TestABanOnOneKeyCoversTheOther(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, banned, other string) {
		open := srv.Connect(other, "")
		open.WaitFor("Quick match")
		srv.run("root", "admin ban "+keyOf(banned))
		open.WaitFor("banned")

		srv.nowAndAfterRestart(func() {
			wantFailure(t, srv.try(other, "whoami"), "banned")
			wantFailure(t, srv.try(other, "unlink "+keyOf(banned)), "banned")
		})
	})
}

func (s *testServer) wantMuted(device string) {
	s.t.Helper()
	terminal := s.device(device).Open("race maze")
	terminal.WaitFor("Room ")
	terminal.Press("c", "spam", "enter")
	terminal.WaitFor("An admin has muted you")
	terminal.Press("ctrl+c")
	terminal.Exit()
}

func TestAMuteOnOneKeyCoversTheOther(t *testing.T) {
	onEitherKey(t, func(_ *testing.T, srv *restartable, muted, other string) {
		srv.run("root", "admin mute "+keyOf(muted))
		srv.nowAndAfterRestart(func() { srv.wantMuted(other) })
	})
}

func TestAMutedPlayerCannotUnlinkEitherKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, muted, other string) {
		srv.run("root", "admin mute "+keyOf(muted))
		srv.nowAndAfterRestart(func() {
			wantFailure(t, srv.try(other, "unlink "+keyOf(muted)), "banned or muted")
			wantFailure(t, srv.try(muted, "unlink "+keyOf(other)), "banned or muted")
		})
	})
}

func TestAnEarlierBanOrMuteOnEitherKeyPreventsALink(t *testing.T) {
	for _, penalty := range []string{"ban", "mute"} {
		for _, device := range []string{"ana", "laptop"} {
			t.Run(penalty+" on "+device, func(t *testing.T) {
				withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
					code := srv.linkCode("ana")
					srv.run("root", "admin "+penalty+" "+keyOf(device))
					wantFailure(t, srv.try("laptop", "link "+code), "banned")

					srv.run("root", "admin un"+penalty+" "+keyOf(device))
					srv.nowAndAfterRestart(func() { srv.wantName("laptop", "laptop") })
				})
			})
		}
	}
}

func TestABanByNameAfterAnUnlinkFindsTheKeyThatStayed(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, removed, kept string) {
		srv.run(kept, "unlink "+keyOf(removed))
		srv.run("root", "admin ban ana")
		srv.nowAndAfterRestart(func() { wantFailure(t, srv.try(kept, "whoami"), "banned") })
	})
}

func TestAKeyThatIsMutedAfterAnUnlinkCannotLinkAgain(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, removed, kept string) {
		srv.run(kept, "unlink "+keyOf(removed))
		srv.run("root", "admin mute "+keyOf(removed))
		srv.nowAndAfterRestart(func() {
			wantFailure(t, srv.try(removed, "link "+srv.linkCode(kept)), "banned or muted")
			srv.wantMuted(removed)
		})
	})
}

// openDaily waits until today's maze is on a device's screen.
func (s *testServer) openDaily(device string) *sshtest.Terminal {
	s.t.Helper()
	terminal := s.device(device).Open("daily maze")
	terminal.Route()
	return terminal
}

func (s *testServer) spendDaily(device string) {
	s.t.Helper()
	terminal := s.openDaily(device)
	terminal.Press("ctrl+c")
	terminal.Exit()
}

func (s *testServer) wantDailyIsPractice(device string) {
	s.t.Helper()
	terminal := s.openDaily(device)
	terminal.WaitFor("practice")
	terminal.Press("ctrl+c")
	terminal.Exit()
}

func TestLinkedKeysShareOneDailyAttempt(t *testing.T) {
	onEitherKey(t, func(_ *testing.T, srv *restartable, one, other string) {
		srv.spendDaily(one)
		srv.nowAndAfterRestart(func() { srv.wantDailyIsPractice(other) })
	})
}

func TestAnAttemptFromBeforeALinkIsThePlayers(t *testing.T) {
	withAndWithoutPersist(t, func(_ *testing.T, srv *restartable) {
		srv.spendDaily("laptop")
		srv.link("ana", "laptop")
		srv.nowAndAfterRestart(func() { srv.wantDailyIsPractice("ana") })
	})
}

func TestAnUnlinkGivesNoSecondDailyAttempt(t *testing.T) {
	onEitherKey(t, func(_ *testing.T, srv *restartable, removed, kept string) {
		srv.spendDaily(kept)
		srv.run(kept, "unlink "+keyOf(removed))
		srv.nowAndAfterRestart(func() {
			srv.wantDailyIsPractice(removed)
			srv.wantDailyIsPractice(kept)
		})
	})
}

func TestAnOpenAttemptHidesTheDailyFromTheOtherKey(t *testing.T) {
	onEitherKey(t, func(t *testing.T, srv *restartable, one, other string) {
		srv.openDaily(one)
		second := srv.Connect(other, "daily maze")
		second.WaitFor("Take that seat over?")
		second.Press("n")
		second.WaitFor("still open")
		wantFailure(t, srv.try(other, "unlink "+keyOf(other)), "still open")
	})
}

func TestLinkedKeysGetNoTwoRankedSeats(t *testing.T) {
	// The second device is the linked key under its own login name, or under another.
	for _, device := range []string{"laptop", "twin@laptop"} {
		t.Run(device, func(t *testing.T) {
			withAndWithoutPersist(t, func(t *testing.T, srv *restartable) {
				srv.link("ana", "laptop")
				srv.restartIfPersistent()
				first := srv.Connect("ana", "race maze --size small --room den")
				first.WaitFor("Room den")
				second := srv.device(device).Open("join den")
				first.WaitFor("2 racers")

				first.Press("enter")
				first.Solve()
				second.Solve()
				first.WaitFor("two seats")
				second.WaitFor("two seats")
				if rows := srv.leaderboard("reader", "maze/small"); len(rows) != 0 {
					t.Errorf("these were ranked: %+v", rows)
				}
			})
		})
	}
}
