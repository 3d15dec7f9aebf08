package archive_test

import (
	"bytes"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/scores"
)

// linkedPair has ana and ben, each with a run, as one player named ana.
func linkedPair(t *testing.T) *world {
	t.Helper()
	s := open(t, config(""))
	s.Play("ana", "one", 900, scores.MainLeaderboard)
	s.Play("ben", "two", 800, scores.MainLeaderboard)
	must(t, s.LinkTo("ana", "ben"))
	return s
}

func TestALinkCodeWorksOnce(t *testing.T) {
	s := open(t, config(""))
	code := s.CodeOf("ana")
	err := s.Enter("ben", code)
	must(t, err)

	err = s.Enter("cy", code)
	wantRefusal(t, err, players.ErrWrongCode)
}

func TestALinkCodeLastsTenMinutes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		code := s.CodeOf("ana")
		<-time.After(10*time.Minute - time.Second)
		_, err := s.Players.Codes.IssuerOf(code, "here")
		must(t, err)

		<-time.After(time.Second)
		err = s.Enter("ben", code)
		wantRefusal(t, err, players.ErrWrongCode)
	})
}

func TestWrongCodesAndTicketsShareALimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		for range limits.Guesses.Burst / 2 {
			_ = s.Enter("ben", "WRONG")
			_, _ = s.Claim(s.Who("ben"), "WRONG", "here")
		}
		wantRefusal(t, s.LinkTo("ana", "ben"), players.ErrGuessing)
	})
}

func TestAPlayersLastKeyStays(t *testing.T) {
	s := linkedPair(t)
	must(t, s.Unlink(s.Who("ana"), "ben"))
	wantRefusal(t, s.Unlink(s.Who("ana"), "ana"), players.ErrLastKey)
}

func TestUnlinkingTheFirstKeyLeavesTheNameAndRows(t *testing.T) {
	s := linkedPair(t)
	must(t, s.Unlink(s.Who("ben"), "ana"))
	s.Play("ben", "three", 700, scores.MainLeaderboard)
	s.WantRows(mediumTimes, "1ana700")
}

// waysToLeave take keys from ana, who is linked with ben.
var waysToLeave = map[string]func(*world) error{
	"unlink the first key":  func(s *world) error { return s.Unlink(s.Who("ana"), "ana") },
	"unlink the second key": func(s *world) error { return s.Unlink(s.Who("ana"), "ben") },
	"delete":                func(s *world) error { return s.Delete(s.Who("ana")) },
}

func TestLeavingAPlayerEarnsNoSecondDaily(t *testing.T) {
	for way, leave := range waysToLeave {
		for _, first := range []string{"ana", "ben", "ben/other"} {
			t.Run(way+" after "+first, func(t *testing.T) {
				s := linkedPair(t)
				s.PlayDaily(first, 5000)
				must(t, leave(s))
				for _, name := range []string{"ana", "ben", "ana/new", "ben/other"} {
					if s.BeginDaily(name) != nil {
						t.Errorf("%s has another attempt", name)
					}
				}
			})
		}
	}
}

func TestALinkedKeyUnderAnotherNameIsASecondSeat(t *testing.T) {
	if moved := linkedPair(t).Race("ana", "ben/other", "cy"); len(moved) != 0 {
		t.Errorf("moved %v", moved)
	}
}

func TestALateRunGoesToWhoeverItsPlayerBecame(t *testing.T) {
	s := linkedPair(t)
	late := s.Win("ana", "three", 700, scores.MainLeaderboard)
	must(t, s.Unlink(s.Who("ben"), "ana"))

	s.Scores.Record(late)
	s.WantRows(mediumTimes, "1ana700")
}

func TestALateResultDoesNotBringBackADeletedPlayer(t *testing.T) {
	s := linkedPair(t)
	late := s.Win("ben", "three", 700, scores.MainLeaderboard)
	must(t, s.Delete(s.Who("ana")))

	s.Scores.Record(late)
	people := []scores.Finish{{Player: late.Player}, {Player: s.Who("~g"), Place: 1}}
	_, err := s.Scores.EndRound(scores.Round{Game: "maze", People: people})
	must(t, err)
	if count, _ := s.Scores.Size(); count != 0 {
		t.Errorf("%d players are kept", count)
	}
}

func keepResults(t *testing.T, s *world, racer *players.Player) {
	t.Helper()
	results := report.Report{Room: "friday", Event: 1, Standings: []report.Row{{Rank: 1, Player: racer}}}
	must(t, s.SaveRoom(nil, report.Entry{Report: results, At: time.Now()}))
}

func TestKeptResultsFollowTheirPlayerThroughRestarts(t *testing.T) {
	s := open(t, config(t.TempDir()))
	keepResults(t, s, s.Who("ben"))
	wantName := func(want string) {
		t.Helper()
		for range 2 {
			if kept, _ := s.Reports.Find("friday", 0); kept.Standings[0].Name().Text != want {
				t.Errorf("the row is %s's; want %s", kept.Standings[0].Name(), want)
			}
			s.Restart()
		}
	}

	must(t, s.LinkTo("ana", "ben"))
	wantName("ana")
	must(t, s.Players.ChooseName(s.Who("ben"), "zed"))
	wantName("zed")
	must(t, s.Delete(s.Who("ana")))
	wantName(players.Removed.Text)
	must(t, s.Close())
}

// changesOfAna can be made in this order.
var changesOfAna = []struct {
	name string
	make func(*world) error
}{
	{name: "claim", make: func(s *world) error { return s.ClaimFor("ana", "~gus") }},
	{name: "rename", make: func(s *world) error { return s.Players.ChooseName(s.Who("ana"), "zed") }},
	{name: "link", make: func(s *world) error { return s.LinkTo("ana", "ben") }},
	{name: "unlink", make: func(s *world) error { return s.Unlink(s.Who("ana"), "ana") }},
}

func TestAnIDNeverChanges(t *testing.T) {
	s := open(t, config(t.TempDir()))
	s.Race("ana", "ben", "~gus")
	id := s.Who("ana").ID()
	for _, change := range changesOfAna {
		must(t, change.make(s))
		s.Restart()
		if got := s.Scores.Read(onSeed("x"), nil, 0, 1).Rows[0].Player.ID(); got != id {
			t.Errorf("after the %s and a restart, %s is %s", change.name, id, got)
		}
	}
	must(t, s.Close())
}

func TestEachChangeToAPlayerIsOneWrite(t *testing.T) {
	writes := 0
	c := config(t.TempDir())
	c.Store.Disk = func() error {
		writes++
		return nil
	}
	s := open(t, c)
	defer s.Close()
	s.Race("ana", "ben", "~gus")
	s.PlayDaily("ana", 900)
	keepResults(t, s, s.Who("ana"))

	wantOneWrite := func(name string, change func(*world) error) {
		writes = 0
		must(t, change(s))
		if writes != 1 {
			t.Errorf("the %s took %d writes", name, writes)
		}
		wantDiskToMatchMemory(t, s)
	}
	for _, change := range changesOfAna {
		wantOneWrite(change.name, change.make)
	}
	wantOneWrite("deletion", func(s *world) error { return s.Delete(s.Who("ben")) })
}

func TestAfterADeletionAndARestartNoFileHasAnyOfTheirNames(t *testing.T) {
	s := open(t, withFile(t, storeNamed(t, "v1")))
	names := []string{"迷路", "Firstname", "Secondname"}
	cy := s.Players.Named(names[0]) // who is in the upgrade's copy too
	try, _, err := s.Scores.Dailies.Begin(cy, "maze", today())
	must(t, err)
	daily := s.Win("~gus", "daily", 900, scores.DailyAttempt)
	daily.Player = cy
	daily.Daily = today()
	s.Scores.Record(daily)
	s.Scores.Dailies.End(try)
	keepResults(t, s, cy)
	for _, name := range names[1:] {
		must(t, s.Players.ChooseName(cy, name))
	}
	must(t, s.Delete(cy))
	s.Restart()
	defer s.Close()

	files := map[string][]byte{"a new backup": s.BackupBytes()}
	paths, err := filepath.Glob(filepath.Join(s.Config.Store.Dir, "*"))
	must(t, err)
	for _, path := range paths {
		files[path] = contentsOf(t, path)
	}
	for file, data := range files {
		for _, name := range names {
			if bytes.Contains(data, []byte(name)) {
				t.Errorf("%s has %s", file, name)
			}
		}
	}
}

func TestAPlayerWhoComesBackAfterDeletionHasTheNameThatTheyLogInWith(t *testing.T) {
	s := open(t, config(""))
	s.PlayDaily("key/Ana", 900)
	must(t, s.Players.ChooseName(s.Who("key/Ana"), "zed"))
	must(t, s.Delete(s.Who("key/Ana")))

	s.Play("key/Ana", "one", 900, scores.MainLeaderboard)
	s.WantRows(mediumTimes, "1Ana900")
}

func TestAKeyCanBeLinkedWhenTheLeaderboardIsFull(t *testing.T) {
	c := config("")
	c.Scores.Bounds.Players = 1
	s := open(t, c)
	s.Play("ana", "one", 900, scores.MainLeaderboard)
	must(t, s.LinkTo("ana", "ben"))

	s.Play("ben", "two", 800, scores.MainLeaderboard)
	s.WantRows(mediumTimes, "1ana800")
}
