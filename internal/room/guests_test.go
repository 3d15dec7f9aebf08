package room

import (
	"testing"

	"play.example/warren/internal/room/roster"
)

// guestWhoWon opens ana's cup, whose first round a student wins.
func (w world) guestWhoWon() (host, guest *Seat) {
	host = w.gatherFor(threeRounds, "ana")[0]
	guest = w.join(w.student("first"))
	w.playRound(host, guest, host)
	return host, guest
}

func (w world) acceptOnlyOffer(v Visitor) *Seat {
	offers := w.lobby.Finder.Offers(v, "den")
	if len(offers) != 1 {
		w.t.Fatalf("%d seats are offered", len(offers))
	}
	return w.seated(offers[0].Accept(v))
}

func TestAGuestWhoAcceptsTheirSeatKeepsOneRow(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		host, guest := w.guestWhoWon()
		guest.Drop()
		w.playRound(host, w.acceptOnlyOffer(w.student("second")), host)
		w.wantPoints(host, "~student:4 ana:2")
	})
}

func TestAGuestIsOfferedTheirPointsAfterTheSeatHasLapsed(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		host, guest := w.guestWhoWon()
		guest.Drop()
		pass(roster.ShortHold)
		w.playRound(host, w.acceptOnlyOffer(w.student("second")), host)
		w.wantPoints(host, "~student:4 ana:2")
	})
}

func TestAGuestsRunGoesOnAfterADrop(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		host, guest := w.guestWhoWon()
		w.startRace(host)
		guest.Drop()
		wantEqual(t, "on course", w.onCourse(w.acceptOnlyOffer(w.student("second"))), true)
	})
}

func TestANamesakeWhoJoinsAsNewGetsNoPoints(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		_, guest := w.guestWhoWon()
		guest.Drop()
		w.wantPoints(w.join(w.student("second")), "~student:2 ana:1 ~student2:0")
	})
}

func TestSomeGuestsSeatsAreNotOffered(t *testing.T) {
	for name, leave := range map[string]func(w world, host, guest *Seat){
		"still connected": func(world, *Seat, *Seat) {},
		"removed":         func(w world, host, guest *Seat) { w.must(host.Moderation.Remove(w.view(guest).Me)) },
		"at the menu": func(w world, _, guest *Seat) {
			w.kept.Players.Attend(w.student("first").Player)
			guest.Leave()
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(t *testing.T, w world) {
				host, guest := w.guestWhoWon()
				leave(w, host, guest)
				wantEqual(t, "offers", len(w.lobby.Finder.Offers(w.student("second"), "den")), 0)
			})
		})
	}
}

func TestOnlyOneNamesakeGetsAnOfferedSeat(t *testing.T) {
	inWorld(t, func(t *testing.T, w world) {
		_, guest := w.guestWhoWon()
		guest.Drop()
		late := w.lobby.Finder.Offers(w.student("third"), "den")[0]
		w.acceptOnlyOffer(w.student("second"))

		_, err := late.Accept(w.student("third"))
		wantError(t, err, errSeatGone)
	})
}

func TestAGuestTakesTheirSeatBackInALockedRoom(t *testing.T) {
	inWorld(t, func(_ *testing.T, w world) {
		host, guest := w.guestWhoWon()
		w.must(host.Moderation.Lock(true))
		guest.Drop()
		w.acceptOnlyOffer(w.student("second"))
	})
}
