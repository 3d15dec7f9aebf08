package archive_test

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/lists"
	"play.example/warren/internal/report"
	"play.example/warren/internal/rivalry"
)

// inFormat3 runs a test on a store with something in every bucket, on the day when it was written.
func inFormat3(t *testing.T, test func(t *testing.T, s *world, stored records)) {
	t.Helper()
	data := archivetest.Unpack(t, "../upgrade/testdata/format-3.db.gz")
	synctest.Test(t, func(t *testing.T) {
		<-time.After(time.Until(time.Date(2026, time.December, 30, 5, 0, 0, 0, time.UTC)))
		s := open(t, withFile(t, data))
		defer s.Close()
		test(t, s, recordsIn(t, data))
	})
}

func TestAStoreOfFormat3IsWrittenBackByteForByte(t *testing.T) {
	inFormat3(t, func(t *testing.T, s *world, stored records) {
		buckets := map[string]bool{}
		for key := range stored {
			buckets[strings.Fields(key)[0]] = true
		}
		if len(buckets) != 12 {
			t.Errorf("only these buckets have records: %v", buckets)
		}

		// An event stays encoded in memory, so only saving it again tries its encoding.
		event, _ := s.Reports.Find("friday", 1)
		must(t, s.SaveRoom(nil, report.Entry{Report: event, Opener: "here", At: time.Now().UTC()}))

		wantRecords(t, recordsIn(t, s.BackupBytes()), stored)
		wantDiskToMatchMemory(t, s)
	})
}

func TestAStoreOfFormat3LeadsEachRecordToItsPlayer(t *testing.T) {
	inFormat3(t, func(t *testing.T, s *world, _ records) {
		ana := s.Who("phone")
		s.WantRows(onSeed("lunch"), "1ben850 2ana900 3~cy950")
		if kept, _ := s.Leases.Find("friday"); !kept.IsOwnedBy(ana) {
			t.Errorf("the lease is %+v", kept)
		}
		if event, _ := s.Reports.Find("friday", 1); !event.Standings[0].Player.Is(ana) {
			t.Errorf("the event is %+v", event)
		}
		if room := s.Rooms.All()[0]; !room.Chooser.Player.Is(ana) {
			t.Errorf("the room is %+v", room)
		}
		if tally := s.Rivals.Between(ana, s.Who("ben")); tally != (rivalry.Tally{Lost: 1}) {
			t.Errorf("the tally is %+v", tally)
		}

		news := lists.Map(s.News.For(ana), func(item rivalry.Item) rivalry.Kind { return item.Kind })
		if !slices.Equal(news, []rivalry.Kind{rivalry.Challenged, rivalry.Beaten, rivalry.Overtaken}) {
			t.Errorf("the news is %v", news)
		}
	})
}
