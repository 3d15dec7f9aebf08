package admission

import "play.example/warren/internal/players"

// Refusal is why a client is turned away.
type Refusal struct {
	Label string // for metrics and the log
	Title string // for a page to put above the words
	// Final is set if trying again cannot help.
	Final bool

	words string
}

func (r *Refusal) Error() string { return r.words }

// The refusals.
var (
	ErrFull = &Refusal{
		Label: "full",
		Title: "The server is full",
		words: "the server is full: try again in a few minutes",
	}
	ErrAddressFull = &Refusal{
		Label: "address",
		Title: "Too many windows",
		words: "too many connections from your address: close some first",
	}
	ErrTooFast = &Refusal{
		Label: "rate",
		Title: "One moment",
		words: "your address is connecting too fast: wait a few seconds",
	}
	ErrBanned = &Refusal{
		Label: "banned",
		Title: "You are banned",
		Final: true,
		words: "you are banned from this server. Only its admin can lift that",
	}
	ErrNotAllowed = &Refusal{
		Label: "private",
		Title: "For friends only",
		words: "this server is for friends only: send its owner your public key",
	}
	ErrNoGuests = &Refusal{
		Label: "guests",
		Title: "No new guests for now",
		words: "the admin has closed this server to new guests for now: come with an SSH key " +
			"(ssh-keygen makes one), or try later. If you lost your seat, run the same line as before",
	}
	ErrManyConsoles = &Refusal{
		Label: "channels",
		Title: "Too many sessions",
		words: "too many sessions on this connection",
	}
)

// Refusals lists them all.
var Refusals = []*Refusal{
	ErrFull, ErrAddressFull, ErrTooFast, ErrBanned, ErrNotAllowed, ErrNoGuests, ErrManyConsoles,
}

func bannedFor(term players.Term) *Refusal {
	if term == players.Forever {
		return ErrBanned
	}
	timed := *ErrBanned
	timed.Final = false
	timed.words = "you are banned from this server for another " + term.Left()
	return &timed
}
