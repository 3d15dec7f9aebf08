package scores

import (
	"bytes"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/store"
	"play.example/warren/keys"
)

func linkCodeOf(s *Scores, name string) players.Secret {
	code, _ := s.Players.Codes.Issue(players.Issuer{Player: s.Players.Resolve(who(name))})
	return code
}

func linkTo(s *Scores, owner, joiner string) error {
	return s.Link(who(joiner), linkCodeOf(s, owner), "here")
}

// linkedPair has ana and ben, each with a run, as one player named ana.
func linkedPair(t *testing.T) *Scores {
	t.Helper()
	s := open(t, config(""))
	s.Record(win("ana", "one", 900, MainLeaderboard))
	s.Record(win("ben", "two", 800, MainLeaderboard))
	must(t, linkTo(s, "ana", "ben"))
	return s
}

func wantRefusal(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestALinkCodeWorksOnce(t *testing.T) {
	s := open(t, config(""))
	code := linkCodeOf(s, "ana")
	err := s.Link(who("ben"), code, "here")
	must(t, err)

	err = s.Link(who("cy"), code, "here")
	wantRefusal(t, err, players.ErrWrongCode)
}

func TestALinkCodeLastsTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		code := linkCodeOf(s, "ana")
		<-time.After(10*time.Minute - time.Second)
		_, err := s.Players.Codes.IssuerOf(code, "here")
		must(t, err)

		<-time.After(time.Second)
		err = s.Link(who("ben"), code, "here")
		wantRefusal(t, err, players.ErrWrongCode)
	})
}

func TestWrongCodesAndTicketsShareALimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		for range 100 {
			_ = s.Link(who("ben"), "WRONG", "here")
			_, _ = s.Claim(who("ben"), "WRONG", "here")
		}
		wantRefusal(t, linkTo(s, "ana", "ben"), players.ErrGuessing)
	})
}

func TestAPlayersLastKeyStays(t *testing.T) {
	s := linkedPair(t)
	must(t, s.Unlink(who("ana"), "ben"))
	wantRefusal(t, s.Unlink(who("ana"), "ana"), players.ErrLastKey)
}

func TestUnlinkingTheFirstKeyLeavesTheNameAndRows(t *testing.T) {
	s := linkedPair(t)
	must(t, s.Unlink(who("ben"), "ana"))
	s.Record(win("ben", "three", 700, MainLeaderboard))
	wantRows(t, s, mediumTimes, "1ana700")
}

// waysToLeave take keys from ana, who is linked with ben.
var waysToLeave = map[string]func(*Scores) error{
	"unlink the first key":  func(s *Scores) error { return s.Unlink(who("ana"), "ana") },
	"unlink the second key": func(s *Scores) error { return s.Unlink(who("ana"), "ben") },
	"delete":                func(s *Scores) error { return s.Delete(who("ana")) },
}

func TestAKillCannotPartLeavingAPlayerFromItsSpentDaily(t *testing.T) {
	for way, leave := range waysToLeave {
		t.Run(way, func(t *testing.T) {
			s := openUnsynced(t, config(t.TempDir()))
			defer s.Close()
			must(t, linkTo(s, "ana", "ben"))
			playDaily(s, "ana", 5000)

			before, err := s.store.Disk().Transactions()
			must(t, err)
			must(t, leave(s))
			after, err := s.store.Disk().Transactions()
			must(t, err)

			if after != before+1 {
				t.Errorf("it took %d transactions", after-before)
			}
			wantDiskToMatchMemory(t, s)
		})
	}
}

func TestLeavingAPlayerEarnsNoSecondDaily(t *testing.T) {
	for way, leave := range waysToLeave {
		for _, first := range []string{"ana", "ben", "ben/other"} {
			t.Run(way+" after "+first, func(t *testing.T) {
				s := linkedPair(t)
				playDaily(s, first, 5000)
				must(t, leave(s))
				for _, name := range []string{"ana", "ben", "ana/new", "ben/other"} {
					if spend(s, name) == nil {
						t.Errorf("%s has another attempt", name)
					}
				}
			})
		}
	}
}

func TestALinkedKeyUnderAnotherNameIsASecondSeat(t *testing.T) {
	if moved := race(linkedPair(t), "ana", "ben/other", "cy"); len(moved) != 0 {
		t.Errorf("moved %v", moved)
	}
}

func TestALateRunGoesToWhoeverItsPlayerBecame(t *testing.T) {
	s := linkedPair(t)
	late := win("ana", "three", 700, MainLeaderboard)
	late.Began = late.Began.Add(-time.Second)
	must(t, s.Unlink(who("ben"), "ana"))

	s.Record(late)
	wantRows(t, s, mediumTimes, "1ana700")
}

func TestALateResultDoesNotBringBackADeletedPlayer(t *testing.T) {
	s := linkedPair(t)
	late := win("ben", "three", 700, MainLeaderboard)
	late.Began = late.Began.Add(-time.Second)
	must(t, s.Delete(who("ana")))

	s.Record(late)
	_, err := s.EndRound(Round{Game: "maze", People: []Finish{{Player: who("ben")}, {Player: who("~g"), Place: 1}}})
	must(t, err)
	if count, _ := s.Size(); count != 0 {
		t.Errorf("%d players are kept", count)
	}
}

func TestKeptResultsFollowTheirPlayerEvenWhenSavedAgain(t *testing.T) {
	s := open(t, config(""))
	s.Record(win("ben", "two", 800, MainLeaderboard))
	room := openRoom("friday")
	room.Report.Standings[0].Player = "ben"
	must(t, s.KeepReport(room))
	want := openRoom("friday").Report

	must(t, linkTo(s, "ana", "ben"))
	want.Standings[0].Player = "ana"
	want.Standings[0].Name = players.Name{Text: "ana"}
	wantReport(t, s, want)
	must(t, s.KeepReport(room))
	wantReport(t, s, want)

	must(t, s.Delete(who("ana")))
	want.Standings[0].Player = ""
	want.Standings[0].Name = players.Removed
	wantReport(t, s, want)
	must(t, s.KeepReport(room))
	wantReport(t, s, want)
}

func TestAKeyCanBeLinkedWhenTheLeaderboardIsFull(t *testing.T) {
	s := open(t, roomFor(1, ""))
	s.Record(win("ana", "one", 900, MainLeaderboard))
	must(t, linkTo(s, "ana", "ben"))

	s.Record(win("ben", "two", 800, MainLeaderboard))
	wantRows(t, s, mediumTimes, "1ana800")
}

func TestABackupBegunBeforeAMergeHasBothPlayers(t *testing.T) {
	s := open(t, config(""))
	race(s, "ana", "ben")
	playDaily(s, "ana", 900)
	playDaily(s, "ben", 800)
	want := everything(s)

	snap := s.takeSnapshot()
	must(t, linkTo(s, "ana", "ben"))
	var backup bytes.Buffer
	must(t, s.store.Backup(&backup, func(w store.Writer) { s.writeSnapshot(snap, w) }))

	if got := everythingIn(t, backup.Bytes()); got != want {
		t.Errorf("the backup has\n%s\nwant\n%s", got, want)
	}
}

func TestAfterADeletionOnlyTheRoomsThatAKeyEntersLaterShowItsName(t *testing.T) {
	for name, c := range map[string]struct {
		cameAfter time.Duration
		removed   bool
	}{
		"earlier": {cameAfter: -time.Second, removed: true},
		"later":   {cameAfter: time.Second},
	} {
		s := open(t, config(""))
		must(t, s.Delete(who("ben")))

		room := openRoom("monday")
		room.Report.Standings[0].Player = "ben"
		room.Came = map[keys.PlayerID]time.Time{"ben": time.Now().Add(c.cameAfter)}
		must(t, s.KeepReport(room))

		kept, _ := s.Report("monday")
		if row := kept.Standings[0]; (row.Name == players.Removed) != c.removed {
			t.Errorf("the row of a room entered %s is %+v", name, row)
		}
	}
}
