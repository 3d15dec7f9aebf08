package session

import (
	"play.example/warren/internal/command"
	"play.example/warren/internal/room"
	"play.example/warren/internal/words"
	"play.example/warren/keys"
	"play.example/warren/session/internal/menu"
)

// guestState is what a visit keeps about a player who has no key.
type guestState struct {
	// identities are the guests that the visit has been: its own, and any whose seat it took.
	identities []keys.Player
	departures []func()
	declined   map[keys.PlayerID]bool
	resumed    func(keys.Player) // tells the server, and may be nil
}

// attend tells the lobby that a guest is here, until the visit ends.
func (s *stack) attend(player keys.Player) {
	if player.Guest() {
		s.guest.identities = append(s.guest.identities, player)
		s.guest.departures = append(s.guest.departures, s.visit.Server.Lobby.Attend(player.ID))
	}
}

func (g *guestState) depart() {
	for _, depart := range g.departures {
		depart()
	}
}

// offerSeats asks a guest whether a seat that a namesake left behind is theirs.
// It reports false if there is none to ask about.
func (s *stack) offerSeats(c command.Command) bool {
	var offers []room.Offer
	for _, offer := range s.visit.Server.Lobby.Offers(s.visitor(c), c.SeatRoom()) {
		if !s.guest.declined[offer.Guest.ID] {
			offers = append(offers, offer)
		}
	}
	if len(offers) == 0 {
		return false
	}

	accept := func(offer room.Offer) { s.visit.Status.Report(s.acceptSeat(offer, c)) }
	decline := func() {
		for _, offer := range offers {
			s.guest.declined[offer.Guest.ID] = true
		}
		s.Go(c)
	}
	s.Push(menu.NewSeatOffer(s.visit, offers, accept, decline))
	return true
}

// acceptSeat goes on as the guest who left the seat.
func (s *stack) acceptSeat(offer room.Offer, c command.Command) error {
	seat, err := s.visit.Server.Lobby.Accept(s.visitor(c), offer)
	if err != nil {
		return err
	}

	// Any room that is open must be left as the guest who entered it.
	s.leaveRoom()
	s.visit.Player.Identity = offer.Guest
	s.visit.Player.Name = offer.OwnName
	s.attend(offer.Guest)
	if s.guest.resumed != nil {
		s.guest.resumed(offer.Guest)
	}
	s.sit(seat, c)
	return nil
}

// ticketLines tell a guest who has ranked how to make the results theirs.
func (s *stack) ticketLines() []string {
	var lines []string
	for _, guest := range s.guest.identities {
		if ticket, ok := s.visit.Server.Scores.Ticket(guest); ok {
			claim := s.visit.Server.Address.TextLine("claim " + ticket.String())
			lines = append(lines, words.HowToClaim(ticket, claim)...)
		}
	}
	return lines
}
