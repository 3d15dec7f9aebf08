package room

import (
	"slices"
	"sync"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/quota"
	"play.example/warren/internal/text"
	"play.example/warren/keys"
)

// likeness is the address and login name by which a guest may be recognised on a new connection.
// A whole class may share both, so a guest with the same likeness is only offered the seat.
type likeness struct {
	origin quota.Origin
	login  string
}

func likenessOf(v Visitor) likeness {
	return likeness{origin: v.Origin, login: text.Fold(v.Player.Login)}
}

// Offer is a seat or a score that a guest left behind. A guest with the same likeness may take it.
type Offer struct {
	Code   Code
	Name   players.Name
	Points int
	Wins   int
	Host   bool
	Racing bool // its run is under way
	// Guest is the player that whoever accepts becomes.
	Guest keys.Player
	// OwnName is that guest's name outside the room.
	OwnName players.Name

	room       *room
	contestant *contestant
}

// attendance counts the screens that each player has open. It is safe for concurrent use.
type attendance struct {
	mu      sync.Mutex
	screens map[keys.PlayerID]int
}

func (a *attendance) add(player keys.PlayerID, change int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.screens[player] += change
	if a.screens[player] == 0 {
		delete(a.screens, player)
	}
}

func (a *attendance) has(player keys.PlayerID) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.screens[player] > 0
}

// Attend marks a guest as connected until depart is called. Until then, their
// score in a room that they have left is not offered to others.
func (l *Lobby) Attend(guest keys.PlayerID) (depart func()) {
	l.attendance.add(guest, 1)
	return func() { l.attendance.add(guest, -1) }
}

// Offers lists the places that a guest may have left behind, the latest to be left first.
// named is the room that their command names, if it names one.
func (l *Lobby) Offers(v Visitor, named Code) []Offer {
	var offers []Offer
	leftAt := map[*contestant]time.Time{}
	l.forNamesakes(v, named, func(r *room, c *contestant) {
		if r.isOnOffer(c) && r.returning(v) == nil {
			offers = append(offers, r.offerOf(c))
			leftAt[c] = c.leftAt
		}
	})
	slices.SortStableFunc(offers, func(a, b Offer) int { return leftAt[b.contestant].Compare(leftAt[a.contestant]) })
	return offers
}

// SeatedNamesakes lists the guests whose seats would be offered if their connections proved to be dead.
func (l *Lobby) SeatedNamesakes(v Visitor, named Code) map[keys.PlayerID]bool {
	seated := map[keys.PlayerID]bool{}
	l.forNamesakes(v, named, func(_ *room, c *contestant) {
		if c.member != nil && !c.member.away() {
			seated[c.player.ID] = true
		}
	})
	return seated
}

// forNamesakes visits the other guests with v's likeness. If a room is named, it visits all of
// those in that room. Otherwise it visits those with a seat that v's command would lead back to.
func (l *Lobby) forNamesakes(v Visitor, named Code, visit func(*room, *contestant)) {
	if !v.Player.Guest() {
		return
	}
	wanted := likenessOf(v)

	for _, r := range l.roomsToSearch(wanted, named) {
		r.doIfOpen(func(time.Time) {
			for _, c := range r.contestants {
				isNamesake := c.player.Guest() && c.likeness == wanted && c.player.ID != v.Player.ID
				leadsThere := named != "" || (c.member != nil && (v.Via == "" || v.Via == c.member.visitor.Via))
				if isNamesake && leadsThere {
					visit(r, c)
				}
			}
		})
	}
}

func (l *Lobby) roomsToSearch(wanted likeness, named Code) []*room {
	if named == "" {
		return l.memberships.sharedRoomsOf(wanted)
	}
	if r := l.findRoom(named); r != nil {
		return []*room{r}
	}
	return nil
}

// isOnOffer reports whether a guest has gone, and has left a held seat or something else to come back to.
func (r *room) isOnOffer(c *contestant) bool {
	switch {
	case c.player.ID == "":
		return false
	case c.member != nil:
		return c.member.away()
	}
	return r.hasReasonToReturn(c) && !r.lobby.attendance.has(c.player.ID)
}

func (r *room) offerOf(c *contestant) Offer {
	standing := r.sheet.table.StandingOf(c)
	offer := Offer{
		Code:       r.code,
		Name:       c.shown().Name,
		Points:     standing.Points,
		Wins:       standing.Wins,
		Host:       c == r.chosenHost,
		Guest:      c.player,
		OwnName:    c.ownName,
		room:       r,
		contestant: c,
	}
	if m := c.member; m != nil {
		offer.OwnName = m.visitor.Name
		offer.Racing = r.isRacing(m)
	}
	return offer
}

// Accept gives the visitor an offered place, as the guest who left it.
func (l *Lobby) Accept(v Visitor, offer Offer) (seat *Seat, err error) {
	r := offer.room
	c := offer.contestant
	err = r.do(func(time.Time) (err error) {
		if !r.isOnOffer(c) {
			return errSeatGone
		}

		v.Player = c.player
		v.Name = offer.OwnName
		if c.member != nil {
			seat = r.reseat(c.member, v)
			return nil
		}
		seat, err = r.admit(v, toRace)
		return err
	})
	return seat, err
}
