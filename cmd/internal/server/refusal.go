package server

// refusal is why a client is turned away.
type refusal struct {
	label string // for metrics and the log
	words string // for the client
}

func (r *refusal) Error() string { return r.words }

var (
	refusedFull = &refusal{
		label: "full",
		words: "the server is full: try again in a few minutes",
	}
	refusedAddressFull = &refusal{
		label: "address",
		words: "too many connections from your address: close some first",
	}
	refusedTooFast = &refusal{
		label: "rate",
		words: "your address is connecting too fast: wait a few seconds",
	}
	refusedBanned = &refusal{
		label: "banned",
		words: "you are banned from this server",
	}
	refusedNotAllowed = &refusal{
		label: "private",
		words: "this server is for friends only: send its owner your public key",
	}
	refusedTooManyConsoles = &refusal{
		label: "channels",
		words: "too many sessions on this connection",
	}
)

var refusals = []*refusal{
	refusedFull, refusedAddressFull, refusedTooFast, refusedBanned, refusedNotAllowed, refusedTooManyConsoles,
}
