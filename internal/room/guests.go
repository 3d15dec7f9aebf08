package room

import (
	"slices"
	"time"

	"play.example/warren/games"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/roster"
)

// Offer is a seat or a score that a guest left behind. A guest with the same likeness may take it.
type Offer struct {
	Code     Code // empty for a game alone
	Category games.Category
	Name     players.Name
	Points   int
	Wins     int
	Host     bool
	Racing   bool // its run is under way
	// Guest is who left it. Whoever takes it does not become them.
	Guest *players.Player

	at     membership
	number int // after its name in the room, or 0
	leftAt time.Time
}

// Offers lists the seats that a guest may have left behind, the latest to be left first.
// named is the room that their command names, if it names one.
func (f *Finder) Offers(v Visitor, named Code) []Offer {
	var offers []Offer
	f.forNamesakes(v, named, func(r *room, e *roster.Entrant) {
		if r.isOnOffer(e) && !r.roster.Knows(v.Player) {
			offers = append(offers, r.offerOf(e))
		}
	})
	slices.SortStableFunc(offers, func(a, b Offer) int { return b.leftAt.Compare(a.leftAt) })
	return offers
}

// SeatedNamesakes lists the guests whose seats would be offered if their connections proved to be dead.
func (f *Finder) SeatedNamesakes(v Visitor, named Code) (seated []*players.Player) {
	f.forNamesakes(v, named, func(r *room, e *roster.Entrant) {
		if e.Here() && (r.kind.Shared || r.programme.Running()) {
			seated = append(seated, e.Player())
		}
	})
	return seated
}

// forNamesakes visits the other guests with v's likeness. If a room is named, it visits all of
// those in that room. Otherwise it visits those with a seat that v's command would lead back to.
func (f *Finder) forNamesakes(v Visitor, named Code, visit func(*room, *roster.Entrant)) {
	if !v.Player.Guest() {
		return
	}
	var rooms []*room
	if named == "" {
		rooms = roomsOf(f.ofGuests(v.Likeness))
	} else if r := f.index.find(named); r != nil {
		rooms = []*room{r}
	}

	for _, r := range rooms {
		r.doIfOpen(func(time.Time) {
			for _, e := range r.roster.All() {
				isGuest := e.Role() == Person && !e.Watching() && !e.Hidden() && e.Player().Guest()
				isNamesake := isGuest && e.Visitor().Likeness == v.Likeness && !e.Player().Is(v.Player)
				if isNamesake && (named != "" || (!e.Gone() || e.Expected()) && leadsTo(v, e)) {
					visit(r, e)
				}
			}
		})
	}
}

// isOnOffer reports whether a guest has gone, and has left a held seat or something else to come back to.
func (r *room) isOnOffer(e *roster.Entrant) bool {
	if e.Hidden() || !e.Player().Guest() {
		return false
	}
	// A guest who has left the room but not the server may yet come back themselves.
	return e.Away() || e.MayReturn() && r.lobby.archive.Players.VisitsOf(e.Player()) == 0
}

func (r *room) offerOf(e *roster.Entrant) Offer {
	standing := r.programme.Sheet().StandingOf(e)
	return Offer{
		Code:     r.code,
		Category: r.planner.Setup().Rules.Category(),
		Name:     e.Name(),
		Points:   standing.Points,
		Wins:     standing.Wins,
		Host:     e == r.roster.Hosts.Chosen() && !r.kind.Rolls,
		Racing:   r.programme.IsRacing(e),
		Guest:    e.Player(),
		at:       membership{room: r, entrant: e},
		number:   e.Row().Number.N,
		leftAt:   e.LeftAt(),
	}
}

// Accept gives the visitor the offered seat with its points and its name, and tells the room.
func (offer Offer) Accept(v Visitor) (seat *Seat, err error) {
	r := offer.at.room
	e := offer.at.entrant
	err = r.do(func(time.Time) error {
		if !r.isOnOffer(e) || e.Player() != offer.Guest {
			return errSeatGone
		}
		tether, err := r.desk.Gate.HandToGuest(e, v)
		if err != nil {
			return err
		}
		seat = r.seatAt(tether, chat.TookSeat)
		return nil
	})
	if err != nil {
		return nil, err
	}

	name := v.Player.Name()
	if v.Muted() == nil && !offer.Guest.Deleted() {
		name = offer.Guest.Name()
	}
	// A guest can have any name, and the seat is theirs even if it is not saved.
	_ = r.lobby.archive.Players.ImposeName(v.Player, name.Text)
	r.doIfOpen(func(time.Time) {
		r.roster.Labels.Renumber(e, offer.number)
		r.audience.Changed()
		r.saver.FollowScore()
	})
	return seat, nil
}
