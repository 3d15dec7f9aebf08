package scores

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/report"
)

func closedRoom(name string, opener quota.Origin) RoomReport {
	row := report.Row{Rank: 1, Player: "id", Name: players.ParseName("~ana"), MS: []*int64{new(int64(4100)), nil}}
	results := report.Report{Room: name, Over: true, Standings: []report.Row{row}}
	return RoomReport{Report: results, Opener: opener, At: time.Now(), Closed: true}
}

func openRoom(name string) RoomReport {
	r := closedRoom(name, "here")
	r.Closed = false
	r.Report.Over = false
	return r
}

func wantKept(t *testing.T, s *Scores, room string, want bool) {
	t.Helper()
	if _, kept := s.Report(room); kept != want {
		t.Errorf("%s is kept: %v; want %v", room, kept, want)
	}
}

func wantReport(t *testing.T, s *Scores, want report.Report) {
	t.Helper()
	if got, _ := s.Report(want.Room); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

func restarted(t *testing.T, s *Scores) *Scores {
	t.Helper()
	must(t, s.Close())
	return open(t, s.Config)
}

func TestAReportIsKeptForADayAfterItsRoomCloses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(""))
		must(t, s.KeepReport(closedRoom("friday", "here")))

		<-time.After(reportLife)
		wantKept(t, s, "FriDay", true)
		<-time.After(time.Second)
		wantKept(t, s, "friday", false)
	})
}

func TestARestartClosesARoomOnlyOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, config(t.TempDir()))
		must(t, s.KeepReport(openRoom("friday")))
		<-time.After(2 * reportLife)

		s = restarted(t, s)
		wantReport(t, s, closedRoom("friday", "here").Report)

		<-time.After(reportLife + time.Second)
		s = restarted(t, s)
		wantKept(t, s, "friday", false)
		must(t, s.Close())
	})
}

func TestTheRoundThatPutARacerOutOutlastsARestart(t *testing.T) {
	s := open(t, config(t.TempDir()))
	friday := closedRoom("friday", "here")
	friday.Report.Standings[0].OutIn = 2
	must(t, s.KeepReport(friday))

	s = restarted(t, s)
	wantReport(t, s, friday.Report)
	must(t, s.Close())
}

func TestAReportIsInTheBackup(t *testing.T) {
	s := open(t, withoutPersist(t.TempDir()))
	friday := closedRoom("friday", "here")
	must(t, s.KeepReport(friday))

	restored := open(t, withFile(t, backupOf(t, s)))
	wantReport(t, restored, friday.Report)
	must(t, restored.Close())
}

func TestAReportThatArrivesLateDoesNotReplaceANewerOne(t *testing.T) {
	s := open(t, config(""))
	newer := openRoom("friday")
	older := closedRoom("friday", "here")
	older.At = newer.At.Add(-time.Second)

	must(t, s.KeepReport(newer))
	must(t, s.KeepReport(older))
	wantReport(t, s, newer.Report)
}

func TestAnAddressThatOpensManyRoomsPushesOutOnlyItsOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := config("")
		c.Bounds.ReportBytes = 10 * minReportBytes
		s := open(t, c)
		must(t, s.KeepReport(closedRoom("friday", "school")))
		for i := range 50 {
			<-time.After(time.Second)
			must(t, s.KeepReport(closedRoom(fmt.Sprint("flood-", i), "greedy")))
		}

		wantKept(t, s, "friday", true)
		wantKept(t, s, "flood-40", false)
		wantKept(t, s, "flood-41", true)
	})
}

func TestALargeReportCountsForItsBytes(t *testing.T) {
	c := config("")
	c.Bounds.ReportBytes = 10 * minReportBytes
	s := open(t, c)
	for i := range 3 {
		large := closedRoom(fmt.Sprint("large-", i), "here")
		large.Report.Rounds = []report.Round{{Board: strings.Repeat("x", 4*minReportBytes)}}
		must(t, s.KeepReport(large))
	}

	if len(s.reports) != 2 {
		t.Errorf("%d reports are kept; want 2", len(s.reports))
	}
}
