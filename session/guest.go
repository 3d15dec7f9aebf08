package session

import (
	"slices"

	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/session/internal/menu"
)

// offerSeats asks a guest whether a seat that a namesake left behind is theirs.
// It reports false if there is none to ask about.
func (s *stack) offerSeats(c command.Command) bool {
	offers := s.visit.Server.Lobby.Offers(s.visitor(c), c.SeatRoom())
	offers = slices.DeleteFunc(offers, func(offer room.Offer) bool { return slices.Contains(s.declined, offer.Guest) })
	if len(offers) == 0 {
		return false
	}

	accept := func(offer room.Offer) {
		seat, err := s.visit.Server.Lobby.Accept(s.visitor(c), offer)
		if err == nil {
			s.sit(seat, c)
		}
		s.visit.Status.Report(err)
	}
	decline := func() {
		for _, offer := range offers {
			s.declined = append(s.declined, offer.Guest)
		}
		s.Go(c)
	}
	s.Push(menu.NewSeatOffer(s.visit, offers, accept, decline))
	return true
}
