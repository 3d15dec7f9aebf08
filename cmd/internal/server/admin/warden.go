package admin

import (
	"context"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/cmd/internal/server/visit"
	"play.example/warren/internal/archive"
	"play.example/warren/internal/players"
	"play.example/warren/internal/room"
)

// Warden keeps those who are online in step with the sanctions.
type Warden struct {
	archive *archive.Archive
	visits  *visit.Registry
	gate    *admission.Gate
	lobby   *room.Lobby
	log     *log.Logger

	termsChanged chan struct{} // wakes Watch
}

// enforce is called when a sanction has begun or ended.
func (w *Warden) enforce() {
	for _, v := range w.visits.All() {
		v.NoteSanctions(w.archive.Players, v.Player)
	}
	w.visits.Enforce(w.gate)
	w.lobby.Changed.Publish() // Menus may name them.
	select {
	case w.termsChanged <- struct{}{}:
	default: // It is due to wake already.
	}
}

// Watch clears each sanction away when its time is up, until ctx is done.
// A sanction stops holding by the clock alone. This is for the store, and for menus that are open.
func (w *Warden) Watch(ctx context.Context) {
	for {
		var lapsed <-chan time.Time
		if next := w.nextLapse(); next != players.Forever {
			lapsed = time.After(time.Until(next.End()))
		}
		if err := w.archive.Players.Sanctions.DropLapsed(); err != nil {
			w.log.Warn("a sanction has lapsed, but is still in the store", "err", err)
		}

		select {
		case <-ctx.Done():
			return
		case <-w.termsChanged:
		case <-lapsed:
			w.enforce()
		}
	}
}

func (w *Warden) nextLapse() players.Term {
	next := players.Forever
	for _, sanction := range w.archive.Players.Sanctions.List() {
		next = min(next, sanction.Term())
	}
	for _, v := range w.visits.All() {
		if term := v.GuestMute(); term.Holds() {
			next = min(next, term)
		}
	}
	return next
}
