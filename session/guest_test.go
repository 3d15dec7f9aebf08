package session

import (
	"strings"
	"testing"
	"time"
)

// guestWhoRanked has a guest finish a race in ana's room.
func (w *world) guestWhoRanked() *player {
	ana := w.connect("ana", "race maze --size small --seed lunch --room friday")
	guest := w.connect("~student", "join friday")
	ana.press("enter")
	pass(4 * time.Second)
	for _, key := range route("small", "lunch") {
		guest.press(string(key))
		pass(200 * time.Millisecond)
	}
	pass(2 * time.Minute)
	return guest
}

func (w *world) ticketOf(t *testing.T, guest *player) string {
	t.Helper()
	ticket, ok := w.config.Archive.Ticket(guest.identity())
	if !ok {
		t.Fatalf("the guest has no ticket:\n%s", guest.screen())
	}
	return ticket.String()
}

func TestAGuestWhoRanksSeesTheirTicket(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		guest := w.guestWhoRanked()
		guest.sees(t, "To keep your times")
		guest.sees(t, w.ticketOf(t, guest))
	})
}

func TestAGuestWhoRanksLeavesWithTheTwoCommands(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		guest := w.guestWhoRanked()
		claim := "ssh play.example -p 2222 claim " + w.ticketOf(t, guest)
		wantLeftOnTerminal(t, w.endVisit(guest), "ssh-keygen -t ed25519", claim)
	})
}

func TestAGuestWhoTakesASeatGetsItsPointsButNoTicket(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		guest := w.guestWhoRanked()
		ticket := w.ticketOf(t, guest)
		w.endVisit(guest)

		back := w.connect("~student", "join friday")
		back.golden(t, "seat-offer")
		back.press("enter")
		back.lacks(t, ticket)
		back.lacks(t, "To keep your times")
		w.players[0].sees(t, "~student is back, on a new")

		left := w.endVisit(back)
		wantLeftOnTerminal(t, left, "1  ~student", "(you)")
		if strings.Contains(left, "ticket") {
			t.Errorf("the terminal has a ticket:\n%s", left)
		}
	})
}

func TestAGuestWhoDeclinesASeatJoinsAsSomeoneNew(t *testing.T) {
	inWorld(t, func(t *testing.T, w *world) {
		w.endVisit(w.guestWhoRanked())

		namesake := w.connect("~student", "join friday")
		namesake.press("n")
		namesake.sees(t, "~student2")
	})
}
