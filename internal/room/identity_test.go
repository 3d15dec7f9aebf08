package room

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/store"
)

// wantRows takes the stored results as in "ana:2 ben:1".
func (w world) wantRows(want string) {
	w.t.Helper()
	synctest.Wait()
	kept, _ := w.kept.Reports.Find("den", 0)
	var rows []string
	for _, row := range kept.Standings {
		rows = append(rows, fmt.Sprintf("%s:%d", row.Name(), row.Points))
	}
	wantEqual(w.t, "the stored results", strings.Join(rows, " "), want)
}

func TestALinkOfTwoWhoAreSeatedGivesOneRow(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben", "phone")
		w.link("ben", "phone")
		w.wantPoints(seats[0], "ana:3 ben:2")
		w.wantRows("ana:3 ben:2")
		_, err := seats[2].View()
		wantError(t, err, roster.ErrTakenOver)
	})
}

func TestARacerWhoLinksAndRejoinsHasAllTheirPoints(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "ben")
		seats[1].Leave()
		phone := w.join(w.visitor("phone"))
		w.playRound(seats[0], phone, seats[0])
		w.link("ben", "phone")
		w.wantPoints(phone, "ana:3 ben:3")

		phone.Leave()
		w.wantPoints(w.join(w.visitor("ben")), "ana:3 ben:3")
	})
}

func TestTwoWhoLinkInOneRoundAreMergedWhenItEnds(t *testing.T) {
	for _, setup := range []Setup{threeRounds, together} {
		inWorld(t, func(t *testing.T, w world) {
			seats := w.gatherFor(setup, "ana", "ben", "phone")
			w.startRace(seats[0])
			w.link("ben", "phone")
			wantEqual(t, "the phone races on", w.onCourse(seats[2]), true)
			w.must(seats[0].Host.EndRound())
			w.wantPoints(seats[0], "ana:0 ben:0")
		})
	}
}

func TestALinkOfTheTwoFinalistsEndsAKnockout(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		setup := knockout
		setup.Pause = time.Minute
		ana, _ := w.beforeTheFinal(setup)
		w.link("ana", "rude")
		pass(2 * setup.Pause)
		wantEqual(t, "over", w.view(ana).Tally.Over, true)
		w.wantRows("ana:3 cy:1")
	})
}

func TestAHostWhoLinksHostsOnTheOtherDevice(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		w.afterOneRound(threeRounds, "ana", "ben")[0].Leave()
		phone := w.join(w.visitor("phone"))
		w.link("phone", "ana")
		w.wantHost(phone)
		w.wantPoints(phone, "phone:2 ben:1")
	})
}

func TestAClaimOfASeatedGuestGivesOneRow(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		host, guest := w.guestWhoWon()
		w.join(w.visitor("ben"))
		ticket, _ := w.kept.Ticket(w.student("first").Player)
		_, err := w.kept.Claim(w.player("ben"), ticket, "here")
		w.must(err)
		w.wantPoints(guest, "ben:2 ana:1")
		w.wantPoints(host, "ben:2 ana:1")
	})
}

func TestANewNameShowsEverywhereAtOnce(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(Setup{Rules: smallMaze, Public: true}, "ana", "ben")
		w.must(seats[0].Say("hi"))
		w.view(seats[1])
		w.rename("ana", "Zoe")

		view := w.view(seats[1])
		for where, name := range map[string]players.Name{
			"members":   view.Members[0].Name,
			"round":     view.Round.Racers[0].Name,
			"chat":      view.Chat[len(view.Chat)-1].Member.Name,
			"standings": view.Tally.Standings[0].Racer.Name,
			"listing":   w.lobby.Public.List()[0].Host,
			"results":   w.results().Standings[0].Name(),
		} {
			wantEqual(t, where, name.Text, "Zoe")
		}
	})
}

func TestADeletionAfterALinkLeavesNoNameOrChat(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.afterOneRound(threeRounds, "ana", "cleo", "cleophone")
		w.must(seats[1].Say("cleo here"))
		w.must(seats[2].Say("cleo again"))
		w.link("cleo", "cleophone")
		w.must(w.kept.Delete(w.player("cleo")))

		wantEqual(t, "a trace", holdsSeed(reflect.ValueOf(w.view(seats[0])), "cleo"), false)
		w.wantRows("ana:3 [removed]:0")
	})
}

func TestADeletedFinalistWinsNothing(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		ana, _ := w.beforeTheFinal(knockout)
		w.must(w.kept.Delete(w.player("rude")))
		w.wantKnockoutWonByAna(ana)
		w.wantRows("ana:2 cy:1 [removed]:0")
	})
}

func TestASecondSeatNeedsAYes(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		w.gather(smallMaze, "ana")
		ana := w.visitor("ana")
		_, err := w.lobby.Join(ana, "den")
		seated, ok := errors.AsType[*SeatedError](err)
		if !ok {
			t.Fatalf("got the error %v", err)
		}
		w.wantPoints(w.seated(seated.Held.Resume(ana)), "ana:0")

		ana.SecondSeat = true
		w.wantPoints(w.join(ana), "ana:0 ana2:0")
	})
}

func TestAGuestsSeatComesWithNoTicketOrResults(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host, guest := w.guestWhoWon()
		guest.Drop()
		second := w.student("second")
		w.acceptOnlyOffer(second)

		_, hasTicket := w.kept.Ticket(second.Player)
		wantEqual(t, "a ticket", hasTicket, false)
		wantEqual(t, "their runs", len(w.kept.Scores.Runs(second.Player)), 0)
		wantEqual(t, "the first guest's", len(w.kept.Scores.Runs(w.student("first").Player)), 1)
		lines := w.view(host).Chat
		wantEqual(t, "the note", lines[len(lines)-1].Note, chat.TookSeat)
	})
}

func TestARemovalIsWrittenBeforeItReturnsOrSaysThatItIsNot(t *testing.T) {
	for diskErr, want := range map[error]error{nil: nil, syscall.ENOSPC: store.ErrUnsaved} {
		dir := t.TempDir()
		synctest.Test(t, func(t *testing.T) {
			var isRemoving atomic.Bool
			var writes atomic.Int64
			w := newWorld(t, store.Config{Dir: dir, Disk: func() error {
				if !isRemoving.Load() {
					return nil
				}
				writes.Add(1)
				return diskErr
			}})
			defer w.kept.Close()
			defer w.lobby.Control.Close()
			seats := w.afterOneRound(threeRounds, "ana", "rude")

			isRemoving.Store(true)
			wantError(t, w.remove(seats[0], seats[1]), want)
			wantEqual(t, "writes", writes.Load(), 1)
			w.wantRows("ana:2 [removed]:0")
		})
	}
}

func TestSomeoneRemovedWhoDeletesThemselvesStaysBarred(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "rude")
		w.must(w.remove(seats[0], seats[1]))
		w.must(w.kept.Delete(w.player("rude")))
		_, err := w.lobby.Join(w.visitor("rude"), "den")
		wantError(t, err, roster.ErrRemoved)
	})
}

func TestALockKeepsOutSomeoneWhoOnlyLookedIn(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		seats := w.gather(smallMaze, "ana", "ben")
		seats[1].Leave()
		w.must(seats[0].Moderation.Lock(true))
		_, err := w.lobby.Join(w.visitor("ben"), "den")
		wantErrorSaying(t, err, "locked")
	})
}
