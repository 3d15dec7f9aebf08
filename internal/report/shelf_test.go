package report_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/store"
)

const minReportBytes = 2 << 10

var (
	must   = archivetest.Must
	open   = archivetest.Open
	config = archivetest.Config
)

func closedRoom(name string, opener limits.Origin) report.Entry {
	row := report.Row{Rank: 1, Bot: "Basil", MS: []*int64{new(int64(4100)), nil}}
	results := report.Report{Room: name, Event: 1, Events: 1, Over: true, Standings: []report.Row{row}}
	return report.Entry{Report: results, Opener: opener, At: time.Now()}
}

func fridayUnderWay() report.Entry {
	r := closedRoom("friday", "here")
	r.Report.Over = false
	return r
}

func wantKept(t *testing.T, s *archivetest.World, room string, want bool) {
	t.Helper()
	if _, kept := s.Reports.Find(room, 0); kept != want {
		t.Errorf("%s is kept: %v; want %v", room, kept, want)
	}
}

func wantReport(t *testing.T, s *archivetest.World, want report.Report) {
	t.Helper()
	if got, _ := s.Reports.Find(want.Room, want.Event); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

func TestAnEventLastsThirtyDays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		must(t, s.SaveRoom(nil, closedRoom("friday", "here")))

		<-time.After(30 * 24 * time.Hour)
		wantKept(t, s, "FriDay", true)
		<-time.After(time.Second)
		wantKept(t, s, "friday", false)
	})
}

func TestARestartEndsAnEventAndGivesItNoLongerLife(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(t.TempDir()))
		must(t, s.SaveRoom(nil, fridayUnderWay()))
		<-time.After(report.Life)

		s.Restart()
		wantReport(t, s, closedRoom("friday", "here").Report)

		<-time.After(time.Second)
		s.Restart()
		wantKept(t, s, "friday", false)
		must(t, s.Close())
	})
}

func TestAnEventThatARoomGoesOnWithIsNotEnded(t *testing.T) {
	st := store.New(store.Config{})
	shelf := report.NewShelf(players.NewDirectory(st, 0), limits.ReportBytes)
	must(t, st.Update(func(tx *store.Tx) error {
		shelf.Put(tx, numbered(1, fridayUnderWay()))
		shelf.Put(tx, numbered(2, fridayUnderWay()))
		shelf.Settle(tx, func(room string, event int) bool { return room == "friday" && event == 2 })
		return nil
	}))

	for event, wantOver := range map[int]bool{1: true, 2: false} {
		if found, ok := shelf.Find("friday", event); !ok || found.Over != wantOver {
			t.Errorf("event %d is %+v", event, found)
		}
	}
}

func TestTheRoundThatPutARacerOutOutlastsARestart(t *testing.T) {
	s := open(t, config(t.TempDir()))
	friday := closedRoom("friday", "here")
	friday.Report.Standings[0].OutIn = 2
	must(t, s.SaveRoom(nil, friday))

	s.Restart()
	wantReport(t, s, friday.Report)
	must(t, s.Close())
}

func TestAReportIsInTheBackup(t *testing.T) {
	s := open(t, config(""))
	friday := closedRoom("friday", "here")
	must(t, s.SaveRoom(nil, friday))

	restored := open(t, archivetest.WithFile(t, t.TempDir(), s.BackupBytes()))
	wantReport(t, restored, friday.Report)
	must(t, restored.Close())
}

func numbered(event int, e report.Entry) report.Entry {
	e.Report.Event = event
	return e
}

func wantNumbers(t *testing.T, s *archivetest.World, room string, want ...int) {
	t.Helper()
	if got := s.Reports.Numbers(room); !slices.Equal(got, want) {
		t.Errorf("%s has the events %v; want %v", room, got, want)
	}
}

func TestAnEventThatArrivesLateReplacesOnlyItself(t *testing.T) {
	s := open(t, config(t.TempDir()))
	must(t, s.SaveRoom(nil, numbered(1, fridayUnderWay())))
	must(t, s.SaveRoom(nil, numbered(2, closedRoom("FRIDAY", "here"))))
	first := closedRoom("friday", "here")
	first.Report.Abandoned = true
	must(t, s.SaveRoom(nil, first))

	s.Restart()
	defer s.Close()
	first.Report.Events = 2
	wantReport(t, s, first.Report)
	wantNumbers(t, s, "Friday", 1, 2)
	if latest, _ := s.Reports.Find("friday", 0); latest.Event != 2 || s.Reports.Latest("friday") != 2 {
		t.Errorf("the latest is %+v", latest)
	}
	if _, ok := s.Reports.Find("friday", 3); ok {
		t.Error("there is a third")
	}
}

func TestARoomHasOnlyItsLatestEvents(t *testing.T) {
	s := open(t, config(""))
	for event := 1; event <= report.MaxEvents+2; event++ {
		must(t, s.SaveRoom(nil, numbered(event, closedRoom("friday", "here"))))
	}
	if numbers := s.Reports.Numbers("friday"); numbers[0] != 3 || len(numbers) != report.MaxEvents {
		t.Errorf("it has %d, from %d", len(numbers), numbers[0])
	}
}

// smallShelf has room for 16 events, and ana keeps "friday".
func smallShelf(t *testing.T, firstEvent int) *archivetest.World {
	t.Helper()
	c := config("")
	c.ReportBytes = 16 * minReportBytes
	s := open(t, c)
	must(t, s.Leases.Take("friday", s.Who("ana"), "school", saved.Options{}, firstEvent))
	return s
}

func TestOtherRoomsDoNotPushOutTheEventsOfAKeptOne(t *testing.T) {
	s := smallShelf(t, 1)
	for event := 1; event <= 5; event++ {
		must(t, s.SaveRoom(nil, numbered(event, closedRoom("friday", "school"))))
	}
	for i := range 50 {
		must(t, s.SaveRoom(nil, closedRoom(fmt.Sprint("room-", i), limits.Origin(fmt.Sprint(i)))))
	}

	wantNumbers(t, s, "friday", 1, 2, 3, 4, 5)
	wantKept(t, s, "room-0", false)
	wantKept(t, s, "room-49", true)
}

func TestKeptRoomsCannotTakeTheWholeShelf(t *testing.T) {
	s := smallShelf(t, 1)
	must(t, s.SaveRoom(nil, closedRoom("den", "here")))
	for event := 1; event <= 50; event++ {
		must(t, s.SaveRoom(nil, numbered(event, closedRoom("friday", "school"))))
	}

	wantKept(t, s, "den", true)
	if numbers := s.Reports.Numbers("friday"); len(numbers) > 15 || !slices.Contains(numbers, 50) {
		t.Errorf("friday has %v", numbers)
	}
}

func TestAKeptRoomsNextEventIsInItsSeasonEvenIfAllBeforeHaveGone(t *testing.T) {
	if latest := smallShelf(t, 7).Reports.Latest("friday"); latest != 6 {
		t.Errorf("the latest is %d", latest)
	}
}

func TestATeamsPlayersOutlastARestartUnlessTheyAreTakenOut(t *testing.T) {
	s := open(t, config(t.TempDir()))
	team := []report.Row{{Player: s.Who("~gus")}, {Player: s.Who("rude")}}
	both := report.Report{Room: "den", Event: 1, TeamGames: []report.TeamGame{{Board: "mines/expert", Team: team}}}
	must(t, s.SaveRoom(nil, report.Entry{Report: both.Without(s.Who("rude")), At: time.Now()}))
	if team[1].Player.Deleted() {
		t.Error("Without changed its original")
	}

	s.Restart()
	defer s.Close()
	kept, _ := s.Reports.Find("den", 1)
	if got := kept.TeamGames[0].Team; got[0].Name().String() != "~gus" || got[1].Name() != players.Removed {
		t.Errorf("the team is %s and %s", got[0].Name(), got[1].Name())
	}
}

func BenchmarkPutOnAFullShelf(b *testing.B) {
	s := open(b, config(""))
	rooms := 0
	put := func() {
		rooms++
		must(b, s.SaveRoom(nil, closedRoom(fmt.Sprint("room-", rooms), limits.Origin(fmt.Sprint(rooms%1000)))))
	}
	for range limits.ReportBytes / minReportBytes {
		put()
	}
	for b.Loop() {
		put()
	}
}

func TestAnAddressThatOpensManyRoomsPushesOutOnlyItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := config("")
		c.ReportBytes = 10 * minReportBytes
		s := open(t, c)
		must(t, s.SaveRoom(nil, closedRoom("friday", "school")))
		for i := range 50 {
			<-time.After(time.Second)
			must(t, s.SaveRoom(nil, closedRoom(fmt.Sprint("flood-", i), "greedy")))
		}

		wantKept(t, s, "friday", true)
		wantKept(t, s, "flood-40", false)
		wantKept(t, s, "flood-42", true)
	})
}

func TestALargeReportCountsForItsBytes(t *testing.T) {
	c := config("")
	c.ReportBytes = 10 * minReportBytes
	s := open(t, c)
	for i := range 3 {
		large := closedRoom(fmt.Sprint("large-", i), "here")
		large.At = large.At.Add(time.Duration(i))
		large.Report.Rounds = []report.Round{{Board: strings.Repeat("x", 4*minReportBytes)}}
		must(t, s.SaveRoom(nil, large))
	}

	wantKept(t, s, "large-0", false)
	wantKept(t, s, "large-1", true)
}

func roomOf(racer *players.Player) report.Entry {
	e := closedRoom("friday", "here")
	e.Report.Standings[0].Bot = ""
	e.Report.Standings[0].Player = racer
	return e
}

func TestARacerWhoIsTakenOutOfKeptResultsStaysOutAfterARestart(t *testing.T) {
	s := open(t, config(t.TempDir()))
	s.Race("rude")
	friday := roomOf(s.Who("rude"))
	must(t, s.SaveRoom(nil, friday))
	kept, _ := s.Reports.Find("friday", 0)
	friday.Report = kept.Without(s.Who("rude"))
	must(t, s.SaveRoom(nil, friday))

	s.Restart()
	defer s.Close()
	if kept, _ := s.Reports.Find("friday", 0); kept.Standings[0].Name() != players.Removed {
		t.Errorf("the row is %s's", kept.Standings[0].Name())
	}
}

func TestAGuestIsStoredOnlyForAsLongAsResultsShowThem(t *testing.T) {
	s := open(t, config(t.TempDir()))
	gus := s.Who("~gus")
	must(t, s.SaveRoom(nil, roomOf(gus)))
	s.Restart()
	if got := s.Players.WithID(gus.ID()).Name(); got != gus.Name() {
		t.Errorf("he became %s", got)
	}

	must(t, s.SaveRoom(nil, closedRoom("friday", "here")))
	s.Restart()
	defer s.Close()
	if s.Players.WithID(gus.ID()) != players.Nobody {
		t.Error("he is still stored")
	}
}
