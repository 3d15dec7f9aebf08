// Package hosting is how one room is run: who has a host's powers, what those do to other people,
// and what happens without a host. It has no lock or timer, and stores nothing.
package hosting

import (
	"errors"
	"time"

	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/due"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
)

// Why someone may not act as the host.
var (
	ErrNotHost    = errors.New("only the host can do that")
	ErrStandingIn = errors.New("you only stand in for the host, so you can only start and end rounds")
)

// AnnounceDelay is how long a host whose connection was lost has to be back before the chat says who stands in.
const AnnounceDelay = 15 * time.Second

// Chair says who has a host's powers now.
type Chair struct {
	hosts     *roster.Hosts
	programme *programme.Programme

	announced  *roster.Entrant // who was last said to host, or else the first to have done so
	announceAt time.Time       // when a stand-in is to be announced; zero if none waits
}

// NewChair returns a chair that takes the chosen host, if there is one yet, as known to all.
func NewChair(p *programme.Programme) *Chair {
	return &Chair{hosts: p.Roster.Hosts, programme: p, announced: p.Roster.Hosts.Chosen()}
}

// Host returns who runs the room now. It is nil if no person has a seat, and in a room that Rolls.
func (c *Chair) Host() *roster.Entrant {
	if c.programme.Terms.Rolls {
		return nil
	}

	return c.hosts.Current()
}

// HasStandIn reports whether whoever runs the room can only keep its rounds going. An event that
// is under way stays its host's for as long as they are expected, and not only while their seat is held.
func (c *Chair) HasStandIn() bool {
	chosen := c.hosts.Chosen()
	isAwaited := chosen != nil && chosen.Expected() && c.programme.Sheet().IsUnderWay()

	return !c.programme.Terms.Rolls && (c.hosts.HasStandIn() || isAwaited)
}

// CheckMayStart returns why an entrant may not start and end rounds, or nil.
func (c *Chair) CheckMayStart(e *roster.Entrant) error {
	if e != c.Host() {
		return ErrNotHost
	}

	return nil
}

// CheckIsHost returns why an entrant does not have all a host's powers, or nil.
func (c *Chair) CheckIsHost(e *roster.Entrant) error {
	if e == c.Host() && c.HasStandIn() {
		return ErrStandingIn
	}

	return c.CheckMayStart(e)
}

// CheckMayChat returns why the host does not let an entrant chat, or nil.
func (c *Chair) CheckMayChat(e *roster.Entrant) error {
	refusal := c.programme.Roster.Guard.CheckMayChat(e)
	if refusal != nil && c.CheckIsHost(e) == nil {
		return nil
	}

	return refusal
}

// isHostsOwn reports whether a player is the host or the owner, under any login name.
func (c *Chair) isHostsOwn(p *players.Player) bool {
	isTheirs := func(host *roster.Entrant) bool { return host != nil && p.SamePerson(host.Player()) }

	return c.hosts.IsOwner(p) || isTheirs(c.hosts.Current()) || isTheirs(c.hosts.Chosen())
}

// Announce has the chat say who hosts, if that is news. Without it, they would not know why Enter is theirs.
func (c *Chair) Announce(to *chat.Chat[*roster.Entrant], now time.Time) {
	host := c.hosts.Current()
	last := c.announced
	hasChanged := c.programme.Terms.Hosted && host != nil && host.Here() && host != last
	if hasChanged && last != nil && last.Away() && !due.By(c.announceAt, now) {
		c.announceAt = due.First(c.announceAt, now.Add(AnnounceDelay))

		return
	}

	c.announceAt = time.Time{}
	if !hasChanged {
		return
	}

	c.announced = host
	if last != nil && c.HasStandIn() {
		to.Note(host, chat.StandsIn)
	} else if last != nil {
		to.Note(host, chat.NowHosts)
	}
}

// NextDue returns when Announce has a stand-in to announce, or zero for never.
func (c *Chair) NextDue() time.Time { return c.announceAt }
