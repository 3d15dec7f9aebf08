package room

import (
	"cmp"
	"context"
	"net/netip"
	"slices"
	"sync/atomic"
	"time"

	"play.example/warren/internal/lease"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/filing"
	"play.example/warren/internal/wake"
)

// Control is how a server oversees its rooms. It is safe for concurrent use.
type Control struct {
	index   *index
	leases  *lease.Book
	backlog filing.Backlog

	runningRounds atomic.Int64
	roundEnded    chan struct{} // wakes Drain
	draining      atomic.Bool
}

// Size returns the number of rooms, solo ones too, and of rounds under way.
func (c *Control) Size() (rooms, rounds int) { return len(c.index.all()), int(c.runningRounds.Load()) }

func (c *Control) countRoundEnded() {
	c.runningRounds.Add(-1)
	select {
	case c.roundEnded <- struct{}{}:
	default: // Drain has been told already, and will count the rounds again.
	}
}

// Drain lets no new round start, and waits for ctx or for the running ones that anyone is connected to.
func (c *Control) Drain(ctx context.Context) {
	c.draining.Store(true)
	for _, r := range c.index.all() {
		r.doIfOpen(func(time.Time) {
			if r.isDeserted {
				r.shutDown()
			}
		})
	}

	for c.runningRounds.Load() > 0 {
		select {
		case <-c.roundEnded:
		case <-ctx.Done():
			return
		}
	}
}

// Close calls off every round, closes every room, and waits until all is stored.
func (c *Control) Close() {
	c.draining.Store(true)

	for _, r := range c.index.all() {
		r.doIfOpen(func(time.Time) { r.shutDown() })
	}
	c.backlog.Wait()
}

// Overview is a room as an admin sees it.
type Overview struct {
	Listing
	Kind     *Kind
	Phase    Phase
	Public   bool
	Watchers int
	Windows  []*wake.Box // of the people and programs who are connected to it
}

// Rooms describes every room, private and solo ones too, by kind and then by code.
func (c *Control) Rooms() []Overview {
	var all []Overview
	for _, r := range c.index.all() {
		r.doIfOpen(func(time.Time) { all = append(all, r.overview()) })
	}
	slices.SortFunc(all, func(a, b Overview) int {
		return cmp.Or(slices.Index(kinds, a.Kind)-slices.Index(kinds, b.Kind), cmp.Compare(a.Code, b.Code))
	})
	return all
}

func (r *room) overview() Overview {
	o := Overview{
		Listing:  r.listing(),
		Kind:     r.kind,
		Phase:    r.programme.Phase(),
		Public:   r.planner.Setup().Public,
		Watchers: len(r.roster.Watchers()),
	}
	for _, e := range r.roster.All() {
		if e.Role().Connects() && e.Here() {
			o.Windows = append(o.Windows, e.Visitor().Box)
		}
	}
	return o
}

// Remark is a message in a room's chat, as an admin sees it.
type Remark struct {
	Speaker *players.Player
	Name    players.Name
	Network netip.Prefix // that they came from
	Text    string
}

// Chat returns the recent messages of an open room, the oldest first.
func (c *Control) Chat(code Code) (remarks []Remark, isOpen bool) {
	r := c.index.find(code)
	if r == nil {
		return nil, false
	}
	r.doIfOpen(func(time.Time) {
		isOpen = true
		for _, line := range r.chat.Lines() {
			if e := line.Speaker; line.Note == chat.NoNote {
				from := e.Visitor().Likeness.Network
				remark := Remark{Speaker: e.Player().Now(), Name: e.Name(), Network: from, Text: line.Text}
				remarks = append(remarks, remark)
			}
		}
	})
	return remarks, isOpen
}

// CloseRoom ends a room for good, and frees it if it is kept. A round that this cuts short never happened.
func (c *Control) CloseRoom(code Code) (found bool, err error) {
	// The lease goes first, or the next visitor would open the room again.
	held, isKept := c.leases.Find(string(code))
	if isKept {
		err = c.leases.GiveUp(held.Room, held.Owner)
	}

	r := c.index.find(code)
	if r == nil {
		return isKept, err
	}
	r.doIfOpen(func(time.Time) {
		if r.programme.Running() {
			r.programme.CallOff()
		}
		r.close(errClosed)
	})
	r.queue.Flush()
	return true, err
}
