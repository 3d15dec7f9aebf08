package report_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
)

const (
	reportLife     = 24 * time.Hour
	minReportBytes = 8 << 10
)

var (
	must   = archivetest.Must
	open   = archivetest.Open
	config = archivetest.Config
)

func closedRoom(name string, opener limits.Origin) report.Entry {
	row := report.Row{Rank: 1, Bot: "Basil", MS: []*int64{new(int64(4100)), nil}}
	results := report.Report{Room: name, Over: true, Standings: []report.Row{row}}
	return report.Entry{Report: results, Opener: opener, At: time.Now(), Closed: true}
}

func openRoom(name string) report.Entry {
	r := closedRoom(name, "here")
	r.Closed = false
	r.Report.Over = false
	return r
}

func wantKept(t *testing.T, s *archivetest.World, room string, want bool) {
	t.Helper()
	if _, kept := s.Reports.Find(room); kept != want {
		t.Errorf("%s is kept: %v; want %v", room, kept, want)
	}
}

func wantReport(t *testing.T, s *archivetest.World, want report.Report) {
	t.Helper()
	if got, _ := s.Reports.Find(want.Room); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

func TestAReportIsKeptForADayAfterItsRoomCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		must(t, s.Reports.Keep(closedRoom("friday", "here")))

		<-time.After(reportLife)
		wantKept(t, s, "FriDay", true)
		<-time.After(time.Second)
		wantKept(t, s, "friday", false)
	})
}

func TestARestartClosesARoomOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(t.TempDir()))
		must(t, s.Reports.Keep(openRoom("friday")))
		<-time.After(2 * reportLife)

		s.Restart()
		wantReport(t, s, closedRoom("friday", "here").Report)

		<-time.After(reportLife + time.Second)
		s.Restart()
		wantKept(t, s, "friday", false)
		must(t, s.Close())
	})
}

func TestTheRoundThatPutARacerOutOutlastsARestart(t *testing.T) {
	s := open(t, config(t.TempDir()))
	friday := closedRoom("friday", "here")
	friday.Report.Standings[0].OutIn = 2
	must(t, s.Reports.Keep(friday))

	s.Restart()
	wantReport(t, s, friday.Report)
	must(t, s.Close())
}

func TestAReportIsInTheBackup(t *testing.T) {
	s := open(t, config(""))
	friday := closedRoom("friday", "here")
	must(t, s.Reports.Keep(friday))

	restored := open(t, archivetest.WithFile(t, t.TempDir(), s.BackupBytes()))
	wantReport(t, restored, friday.Report)
	must(t, restored.Close())
}

func TestAReportThatArrivesLateDoesNotReplaceANewerOne(t *testing.T) {
	s := open(t, config(""))
	newer := openRoom("friday")
	older := closedRoom("friday", "here")
	older.At = newer.At.Add(-time.Second)

	must(t, s.Reports.Keep(newer))
	must(t, s.Reports.Keep(older))
	wantReport(t, s, newer.Report)
}

func TestAnAddressThatOpensManyRoomsPushesOutOnlyItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := config("")
		c.ReportBytes = 10 * minReportBytes
		s := open(t, c)
		must(t, s.Reports.Keep(closedRoom("friday", "school")))
		for i := range 50 {
			<-time.After(time.Second)
			must(t, s.Reports.Keep(closedRoom(fmt.Sprint("flood-", i), "greedy")))
		}

		wantKept(t, s, "friday", true)
		wantKept(t, s, "flood-40", false)
		wantKept(t, s, "flood-41", true)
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
		must(t, s.Reports.Keep(large))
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
	must(t, s.Reports.Keep(friday))
	kept, _ := s.Reports.Find("friday")
	friday.Report = kept.Without(s.Who("rude"))
	must(t, s.Reports.Keep(friday))

	s.Restart()
	defer s.Close()
	if kept, _ := s.Reports.Find("friday"); kept.Standings[0].Name() != players.Removed {
		t.Errorf("the row is %s's", kept.Standings[0].Name())
	}
}

func TestAGuestIsStoredOnlyForAsLongAsResultsShowThem(t *testing.T) {
	s := open(t, config(t.TempDir()))
	gus := s.Who("~gus")
	must(t, s.Reports.Keep(roomOf(gus)))
	s.Restart()
	if got := s.Players.WithID(gus.ID()).Name(); got != gus.Name() {
		t.Errorf("he became %s", got)
	}

	must(t, s.Reports.Keep(closedRoom("friday", "here")))
	s.Restart()
	defer s.Close()
	if s.Players.WithID(gus.ID()) != players.Nobody {
		t.Error("he is still stored")
	}
}
