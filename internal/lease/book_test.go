package lease_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/archive/archivetest"
	"play.example/warren/internal/lease"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/report"
	"play.example/warren/internal/saved"
	"play.example/warren/internal/store"
)

var (
	must = archivetest.Must
	cup  = saved.Options{Rules: "maze/small", Plan: saved.Plan{Rounds: 3}}
)

type world struct {
	*archivetest.World
	t *testing.T
}

func open(t *testing.T, dir string) world {
	w := world{World: archivetest.Open(t, archivetest.Config(dir)), t: t}
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

// withFriday has a store, in which ana keeps "Friday". It has had one event.
func withFriday(t *testing.T) world {
	w := open(t, t.TempDir())
	must(t, w.take("ana", "Friday"))
	must(t, w.SaveRoom(nil, report.Entry{Report: report.Report{Room: "friday", Event: 1}, At: time.Now()}))
	return w
}

func (w world) take(who, room string) error { return w.Leases.Take(room, w.Who(who), "here", cup, 1) }

func (w world) wantRooms(who, want string) {
	w.t.Helper()
	var rooms []string
	for _, l := range w.Leases.Of(w.Who(who)) {
		rooms = append(rooms, l.Room)
	}
	if got := strings.Join(rooms, " "); got != want {
		w.t.Errorf("%s keeps %q; want %q", who, got, want)
	}
}

// wantEventToLast waits until the event of withFriday has gone, with restarts on the way.
func (w world) wantEventToLast(d time.Duration) {
	w.t.Helper()
	w.Restart()
	<-time.After(d)
	w.Restart()
	if w.Reports.Latest("friday") != 1 {
		w.t.Error("the event has gone early")
	}
	<-time.After(time.Second)
	if w.Reports.Latest("friday") != 0 {
		w.t.Error("the event is still there")
	}
}

func wantRefusal(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestALeaseIsWholeAfterARestartAndInABackup(t *testing.T) {
	w := withFriday(t)
	must(t, w.Leases.NewSeason("friday", w.Who("ana"), 2))
	restored := archivetest.Open(t, archivetest.WithFile(t, t.TempDir(), w.BackupBytes()))
	defer restored.Close()
	w.Restart()

	for _, s := range []*archivetest.World{w.World, restored} {
		l, _ := s.Leases.Find("FRIDAY")
		if l.Room != "Friday" || !l.IsOwnedBy(s.Who("ana")) || l.Options != cup || l.From != "here" {
			t.Errorf("got %+v", l)
		}
		if l.SeasonFrom != 2 || s.Reports.Latest("friday") != 1 {
			t.Errorf("got %+v", l)
		}
	}
}

func TestOnlyTheOwnerChangesALease(t *testing.T) {
	w := withFriday(t)
	ben := w.Who("ben")
	wantRefusal(t, w.take("ben", "FRIDAY"), lease.ErrTaken)
	wantRefusal(t, w.Leases.GiveUp("friday", ben), lease.ErrNotOwner)
	wantRefusal(t, w.Leases.HandOn("friday", ben, ben), lease.ErrNotOwner)
	wantRefusal(t, w.Leases.NewSeason("friday", ben, 2), lease.ErrNotOwner)
	wantRefusal(t, w.Leases.GiveUp("monday", ben), lease.ErrNotKept)
	w.wantRooms("ana", "Friday")
}

func TestAGuestKeepsNoRoom(t *testing.T) {
	w := withFriday(t)
	wantRefusal(t, w.take("~gus", "den"), lease.ErrGuest)
	wantRefusal(t, w.Leases.HandOn("friday", w.Who("ana"), w.Who("~gus")), lease.ErrToGuest)
}

func TestTakingOnesOwnRoomAgainKeepsItsSeason(t *testing.T) {
	w := withFriday(t)
	must(t, w.take("ana", "a"))
	must(t, w.take("ana", "b"))
	knockout := saved.Options{Plan: saved.Plan{Knockout: true}}
	must(t, w.Leases.Take("friday", w.Who("ana"), "elsewhere", knockout, 9))
	if l, _ := w.Leases.Find("friday"); l.SeasonFrom != 1 || l.Options != knockout {
		t.Errorf("got %+v", l)
	}
}

func TestAPersonKeepsThreeRoomsUnderAllTheirLoginNames(t *testing.T) {
	w := withFriday(t)
	for _, room := range []string{"a", "b", "c"} {
		must(t, w.take("ben/"+room, room))
	}
	wantRefusal(t, w.take("ben", "d"), lease.ErrTooMany)
	wantRefusal(t, w.Leases.HandOn("friday", w.Who("ana"), w.Who("ben")), lease.ErrTheirLimit)

	must(t, w.Leases.GiveUp("a", w.Who("ben")))
	must(t, w.Leases.HandOn("friday", w.Who("ana"), w.Who("ben")))
	w.Restart()
	w.wantRooms("ben", "b c Friday")
	w.wantRooms("ana", "")
}

// load has the book read the leases of n people, as at a start. That is quicker than taking them.
func load(t testing.TB, w *archivetest.World, n int, from limits.Origin) {
	for i := range n {
		name := fmt.Sprint(from, i)
		record := fmt.Appendf(nil, `{"room":%q,"owner":%d,"from":%q,"used":%q}`,
			name, uint64(w.Who(name).ID()), from, time.Now().Format(time.RFC3339))
		must(t, w.Players.ChooseName(w.Who(name), name)) // That stores them.
		must(t, w.Leases.Part().Read([]byte(report.Key(name)), record))
	}
}

func TestAnAddressAndTheServerKeepOnlySoManyRooms(t *testing.T) {
	w := open(t, "")
	load(t, w.World, lease.PerAddress-1, "here")
	must(t, w.take("ana", "a"))
	wantRefusal(t, w.take("ana", "b"), lease.ErrAddressFull)

	load(t, w.World, lease.Total-lease.PerAddress-1, "there")
	must(t, w.Leases.Take("b", w.Who("ana"), "home", cup, 1))
	wantRefusal(t, w.Leases.Take("c", w.Who("ana"), "home", cup, 1), lease.ErrFull)
}

func BenchmarkOfInAFullBook(b *testing.B) {
	w := archivetest.Open(b, archivetest.Config(""))
	load(b, w, lease.Total, "here")
	ana := w.Who("ana")
	for b.Loop() {
		w.Leases.Of(ana)
	}
}

func TestALeaseLapsesUnusedAndItsEventsThirtyDaysLater(t *testing.T) {
	for _, ending := range []string{"at the next start", "when it is found lapsed", "long afterwards"} {
		synctest.Test(t, func(t *testing.T) {
			w := withFriday(t)
			<-time.After(lease.Life - time.Second)
			w.Restart()
			w.wantRooms("ana", "Friday")
			<-time.After(time.Second)
			w.wantRooms("ana", "")

			left := report.Life
			switch ending {
			case "when it is found lapsed":
				must(t, w.take("ben", "den"))
			case "long afterwards":
				<-time.After(left - time.Hour)
				left = time.Hour
			}
			w.wantEventToLast(left)
		})
	}
}

func TestUseRenewsALeaseAndMakesNone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		st := store.New(store.Config{})
		directory := players.NewDirectory(st, 0)
		book := lease.NewBook(st, directory, report.NewShelf(directory, limits.ReportBytes))
		must(t, book.Take("friday", directory.Meet(archivetest.Credential("ana"), "ana"), "here", saved.Options{}, 1))

		<-time.After(lease.Life - time.Second)
		must(t, st.Update(func(tx *store.Tx) error {
			book.Use(tx, "friday", cup)
			book.Use(tx, "den", cup)
			return nil
		}))
		<-time.After(lease.Life - time.Second)

		if l, ok := book.Find("friday"); !ok || l.Options != cup {
			t.Errorf("got %+v", l)
		}
		if _, ok := book.Find("den"); ok {
			t.Error("den is kept")
		}
	})
}

func TestARoomThatIsGivenUpHasItsEventsForThirtyDaysMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := withFriday(t)
		<-time.After(2 * report.Life)
		must(t, w.Leases.GiveUp("friday", w.Who("ana")))
		w.wantEventToLast(report.Life)
	})
}

func TestKeepingARoomDoesNotBringBackEventsThatHaveExpired(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := withFriday(t)
		<-time.After(lease.Life + report.Life + time.Second)
		must(t, w.take("ben", "friday"))
		if _, ok := w.Reports.Find("friday", 1); ok {
			t.Error("it is back")
		}
	})
}

func TestDeletingAnOwnerFreesTheirRooms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := withFriday(t)
		ana := w.Who("ana")
		<-time.After(2 * report.Life)
		must(t, w.Delete(ana))
		if _, ok := w.Leases.Find("friday"); ok {
			t.Error("it is still kept")
		}
		wantRefusal(t, w.Leases.Take("friday", ana, "here", cup, 1), players.ErrDeleted)
		w.wantEventToLast(report.Life)
	})
}

func TestAfterALinkTheHeirKeepsTheRoomsOfBoth(t *testing.T) {
	w := withFriday(t)
	for _, room := range []string{"a", "b", "c"} {
		must(t, w.take("ben", room))
	}
	must(t, w.LinkTo("ana", "ben"))
	w.wantRooms("ana", "a b c Friday")
	w.Restart()
	w.wantRooms("ana", "a b c Friday")
	wantRefusal(t, w.take("ana", "d"), lease.ErrTooMany)
}

func TestAnOwnerIsStoredOnlyForAsLongAsTheyKeepARoom(t *testing.T) {
	w := withFriday(t)
	id := w.Who("ana").ID()
	w.Restart()
	must(t, w.Leases.GiveUp("friday", w.Players.WithID(id)))
	w.Restart()
	if w.Players.WithID(id) != players.Nobody {
		t.Error("she is still stored")
	}
}
