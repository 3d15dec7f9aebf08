// Package visit has what the server is running. A visit is one command on one connection, the menu included.
//
// Invariants:
//   - A visit pays for its work and its text from its connection's budget, unless it is an admin's.
//   - Its methods may be called from any goroutine, but for those that read, print or work.
package visit

import (
	"context"
	"net/netip"
	"sync/atomic"
	"time"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/limits"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/roster"
	"play.example/warren/internal/term"
	"play.example/warren/internal/text"
	"play.example/warren/internal/wake"
	"play.example/warren/keys"
)

// Connection is what the visits of one connection share. It does not change once it has its first.
type Connection struct {
	Conn       Conn
	Addr       netip.Addr
	Origin     limits.Origin
	Account    *limits.Account
	Credential keys.Credential
	Wakes      *wake.Queue

	// A guest has no key to put a mute on, so theirs lasts no longer than their connection.
	guestMute atomic.Int64
}

// Screen is a visit's session, as other goroutines may use it.
type Screen interface {
	// Announce shows cleaned words for a while.
	Announce(words string)
	// AnnounceShutdown counts down the time that running rounds have left.
	AnnounceShutdown(deadline time.Time)
	// Expel makes the end of the visit free its seat rather than hold it.
	Expel()
}

// Visit is one command being run.
type Visit struct {
	*Connection
	Request
	Player *players.Player
	Began  time.Time
	// Box wakes the visit's screen or program, and is how rooms know its window.
	Box *wake.Box

	number      int
	payer       *limits.Account // nil, which charges nothing, for an admin
	idleTimeout time.Duration

	ctx      context.Context
	end      context.CancelCauseFunc
	finished chan struct{} // closed once the command has ended
	screen   atomic.Pointer[Screen]
}

// Terms are what a visit is held to.
type Terms struct {
	Free        bool          // nothing is charged
	IdleTimeout time.Duration // for a typed line; 0 for none
}

// New returns a visit that ends with ctx, if not before.
func New(ctx context.Context, c *Connection, p *players.Player, request Request, terms Terms) *Visit {
	v := &Visit{
		Connection:  c,
		Request:     request,
		Player:      p,
		Began:       time.Now(),
		Box:         c.Wakes.NewBox(),
		idleTimeout: terms.IdleTimeout,
		finished:    make(chan struct{}),
	}
	v.ctx, v.end = context.WithCancelCause(ctx)
	if !terms.Free {
		v.payer = c.Account
	}
	return v
}

// Number is the visit's in "admin who".
func (v *Visit) Number() int { return v.number }

// Caller returns who the visit is to the gate.
func (v *Visit) Caller() admission.Caller {
	return admission.Caller{Addr: v.Addr, Credential: v.Credential, Player: v.Player}
}

// Likeness returns how the visit's player may be recognised, if they are a guest.
func (v *Visit) Likeness() roster.Likeness {
	return roster.Likeness{Network: admission.NetworkOf(v.Addr), Login: text.Fold(v.Credential.Login)}
}

// Context ends when the command should stop, with the reason as its cause.
func (v *Visit) Context() context.Context { return v.ctx }

// HasTerminal reports whether the client can show a screen.
func (v *Visit) HasTerminal() bool {
	_, ok := v.Console.Terminal()
	return ok
}

// Screen returns nil unless the command shows one.
func (v *Visit) Screen() Screen {
	if screen := v.screen.Load(); screen != nil {
		return *screen
	}
	return nil
}

// Show runs a screen on the visit's console. It returns as Console.Show does.
func (v *Visit) Show(screen Screen, model term.Model) error {
	v.screen.Store(&screen)
	return v.Console.Show(v.ctx, model, v.Account)
}

// End asks the command to stop, and to tell its player why. A seat is held for them.
func (v *Visit) End(why error) { v.end(why) }

// SendAway is End, but gives up any seat and closes the connection.
func (v *Visit) SendAway(why error) {
	if screen := v.Screen(); screen != nil {
		screen.Expel()
	}
	v.end(why)
	v.Conn.CloseSoon()
}

// EndIfDead checks the visit's connection. If that is dead, it waits a short while for the visit to end.
func (v *Visit) EndIfDead() {
	const seatReleaseWait = 3 * time.Second
	dropped := v.Conn.DropIfDead()
	if !dropped {
		return
	}

	select {
	case <-v.finished:
	case <-time.After(seatReleaseWait):
	}
}
