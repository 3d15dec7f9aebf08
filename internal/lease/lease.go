// Package lease knows who keeps which room name, with the room's options and where its season began.
//
// Invariants:
//   - A name has at most one owner, who has a key and has not been deleted.
//   - The shelf holds a room's events for exactly as long as its lease lasts.
//   - A reader never waits for the disk.
package lease

import (
	"errors"
	"fmt"
	"time"

	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/saved"
)

// The bounds.
const (
	// PerPerson is how many rooms a person may take or be handed. A link may leave them with more.
	PerPerson = 3
	// PerAddress is how many rooms may have been taken from one address. A whole school may be behind it.
	PerAddress = 400
	// Total is how many rooms a server keeps.
	Total = 5000
	// Life is how long a lease lasts after its room was last used.
	Life = 180 * 24 * time.Hour
)

// Why a room cannot be kept, or changed.
var (
	ErrGuest = errors.New("a guest cannot keep a room, since nothing would tell Warren that it is you next time: " +
		"make an SSH key with ssh-keygen, and connect again")
	ErrTaken       = errors.New("somebody else keeps this room already")
	ErrNotKept     = errors.New("nobody keeps that room")
	ErrNotOwner    = errors.New("only the room's owner can do that")
	ErrTooMany     = fmt.Errorf("you can keep at most %d rooms", PerPerson)
	ErrToGuest     = errors.New("a guest cannot keep a room: hand it to somebody who has an SSH key")
	ErrTheirLimit  = fmt.Errorf("they already keep %d rooms, and must give one up first", PerPerson)
	ErrAddressFull = fmt.Errorf("%d rooms are kept from your address, which is the most: give one up first", PerAddress)
	ErrFull        = errors.New("this server can keep no more rooms: yours still works until it closes")
)

// Lease is one kept room. It is stored as JSON, under the report.Key of its room.
type Lease struct {
	Room    string          `json:"room"` // as its first owner spelt it
	Owner   *players.Player `json:"-"`
	Options saved.Options   `json:"options"`
	// SeasonFrom is the first event of the present season.
	SeasonFrom int `json:"season_from"`
	// Removed are those whom a host has removed. They stay out of the room and its season.
	Removed []players.ID `json:"removed,omitempty"`

	Used time.Time     `json:"used"`
	From limits.Origin `json:"from"` // the address that it was taken from

	OwnerID players.ID `json:"owner"` // which the Book fills in
}

// IsOwnedBy reports whether a player is the owner, under any login name.
func (l Lease) IsOwnedBy(p *players.Player) bool { return p.SamePerson(l.Owner) }

// Lapses returns when the lease ends, unless its room is used before then.
func (l Lease) Lapses() time.Time { return l.Used.Add(Life) }

func (l Lease) hasLapsed() bool { return !time.Now().Before(l.Lapses()) }
