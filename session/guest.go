package session

import (
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/menu"
)

// offerSeats asks a guest whether a seat that a namesake left behind is theirs.
// It reports false if there is none to ask about.
func (u *usher) offerSeats(c command.Command) bool {
	offers := u.visit.Server.Lobby.Finder.Offers(u.visitor(c), c.SeatRoom())
	offers = slices.DeleteFunc(offers, func(offer room.Offer) bool { return slices.Contains(u.declined, offer.Guest) })
	if len(offers) == 0 {
		return false
	}

	accept := func(offer room.Offer) {
		seat, err := offer.Accept(u.visitor(c))
		if err == nil {
			u.sit(seat, c)
		}
		u.visit.Status.Report(err)
	}
	decline := func() {
		for _, offer := range offers {
			u.declined = append(u.declined, offer.Guest)
		}
		u.visit.Screens.Go(c)
	}
	u.stack.Push(menu.NewSeatOffer(u.visit, offers, accept, decline))
	return true
}
