package admin

import (
	"context"
	"time"

	"play.example/warren/internal/players"
)

// Warden keeps those who are online in step with the sanctions.
type Warden struct {
	Config
	termsChanged chan struct{} // wakes Watch
}

// enforce is called when a sanction has begun or ended.
func (w *Warden) enforce() {
	for _, v := range w.Visits.All() {
		v.NoteSanctions(w.Archive.Players, v.Player)
	}
	w.Visits.Enforce(w.Gate)
	w.Lobby.Changed.Publish() // Menus may name them.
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
		if err := w.Archive.Players.Sanctions.DropLapsed(); err != nil {
			w.Log.Warn("a sanction has lapsed, but is still in the store", "err", err)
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
	for _, sanction := range w.Archive.Players.Sanctions.List() {
		next = min(next, sanction.Term())
	}
	for _, v := range w.Visits.All() {
		if term := v.GuestMute(); term.Holds() {
			next = min(next, term)
		}
	}
	return next
}
