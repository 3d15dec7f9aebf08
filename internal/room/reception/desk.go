// Package reception lets people into and out of one room, so that its roster, its chat and
// its programme agree on who is there. It has no lock or timer, and stores nothing.
//
// Invariants:
//   - Someone who has left is in no running round.
//   - Someone whose connection was lost is led back for as long as the room is open, up to roster.LongHold.
package reception

import (
	"time"

	"play.example/warren/internal/lists"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room/chat"
	"play.example/warren/internal/room/programme"
	"play.example/warren/internal/room/roster"
)

// Desk keeps a room's parts agreed on who is there.
type Desk struct {
	// Gate lets a newcomer in, whom the desk must then Welcome.
	Gate roster.Gate

	roster    *roster.Roster
	chat      *chat.Chat[*roster.Entrant]
	programme *programme.Programme
	relist    func(*roster.Entrant)
}

// NewDesk returns a desk that calls relist for each entrant who has come, gone or changed.
func NewDesk(p *programme.Programme, c *chat.Chat[*roster.Entrant], relist func(*roster.Entrant)) *Desk {
	gate := roster.NewGate(p.Roster, p.Planner.Seats)
	return &Desk{Gate: gate, roster: p.Roster, chat: c, programme: p, relist: relist}
}

// Welcome follows a terminal's coming in. The chat has a racer's note if other racers are there to read it.
func (d *Desk) Welcome(e *roster.Entrant, note chat.Note) {
	d.relist(e)
	if d.programme.Terms.Rolls {
		// If the room has filled meanwhile, they sit out a while longer.
		_ = d.Gate.SitOut(e, false)
	}
	if !e.Watching() && note != chat.NoNote && len(d.roster.Racers()) > 1 {
		d.chat.Note(e, note)
	}
	if !e.Watching() && !e.SittingOut() && d.programme.Running() {
		d.programme.Round().Arrive(e)
	}
}

// Dismiss takes an entrant out of the room at once, and out of a round that is running.
func (d *Desk) Dismiss(e *roster.Entrant, why error, now time.Time) {
	if e.Gone() {
		return
	}

	d.roster.Leave(e, why)
	d.relist(e)
	if e.Role().Connects() && !e.Watching() {
		d.chat.Note(e, chat.Departed)
	}
	d.programme.Withdraw(e, now)
}

// DismissAll dismisses the racers for whom is returns true.
func (d *Desk) DismissAll(is func(*roster.Entrant) bool, why error, now time.Time) {
	for _, e := range lists.Where(d.roster.Racers(), is) {
		d.Dismiss(e, why, now)
	}
}

// Expel is Dismiss for someone who has been removed or deleted. Their chat goes too, and they win nothing.
func (d *Desk) Expel(e *roster.Entrant, why error, now time.Time) {
	d.Dismiss(e, why, now)
	d.chat.Drop(e)
	d.programme.Sheet().Disqualify(e)
	if rd := d.programme.Round(); rd != nil {
		rd.Disqualify(e)
	}
}

// LetBack gives a person or a program that was removed their name and points again.
func (d *Desk) LetBack(p *players.Player) {
	for _, e := range d.roster.LetBack(p) {
		d.programme.Sheet().Amend().Reinstate(e)
		if rd := d.programme.Round(); rd != nil {
			rd.Reinstate(e)
		}
		d.relist(e)
	}
	d.MergeTwins()
}

// Hold is for a connection that was lost. A guest cannot be recognised, so all that is held for them
// is a seat with something at stake: one in a shared room, or in a game that is under way.
func (d *Desk) Hold(e *roster.Entrant, now time.Time) {
	hasStake := !e.Watching() && (d.programme.Terms.Shared || d.programme.Running())

	switch {
	case e.Player().Guest() && !hasStake:
		d.Dismiss(e, roster.ErrLeft, now)
	case e.Watching():
		d.expect(e, now)
	default:
		d.roster.Hold(e, roster.ErrLeft)
		d.relist(e)
	}
}

// expect dismisses someone who did not mean to leave, and goes on leading them back to the room.
func (d *Desk) expect(e *roster.Entrant, now time.Time) {
	d.Dismiss(e, roster.ErrLeft, now)
	d.roster.Expect(e)
	d.relist(e)
}

// TraceOf returns the most that someone who has gone has left behind.
func (d *Desk) TraceOf(e *roster.Entrant) roster.Trace {
	trace := d.programme.TraceOf(e)
	if trace == roster.NoTrace && d.chat.Mentions(e) {
		return roster.Mention
	}

	return trace
}

// IsMentioned reports whether the chat shows an entrant.
func (d *Desk) IsMentioned(e *roster.Entrant) bool { return d.chat.Mentions(e) }
