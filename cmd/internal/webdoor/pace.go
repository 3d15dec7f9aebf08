package webdoor

import (
	"context"
	"net/http"
	"time"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/limits"
)

// maxRequestWait is long enough to give every pending connection of one address a turn. Only a
// proxy can have more, and refusing those keeps one address from taking all the pending places.
const maxRequestWait = 6 * time.Second

// paceRequests makes an address that has sent too many requests wait. A refusal would cost
// the server nearly as much as an answer, and the client could repeat it at once.
func (d *Door) paceRequests(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := d.awaitTurn(r); err != nil {
			http.Error(w, "too many requests from your address: wait a few seconds", http.StatusTooManyRequests)
			return
		}

		// One request for thousands of ranges costs as much as hundreds of whole files, which are all small.
		r.Header.Del("Range")
		next.ServeHTTP(w, r)
	})
}

func (d *Door) awaitTurn(r *http.Request) error {
	if d.requests == nil {
		return nil
	}

	ctx, cancel := context.WithTimeout(r.Context(), maxRequestWait)
	defer cancel()
	network := admission.NetworkOf(d.addressOf(r))
	return d.requests.Wait(ctx, limits.Origin(network.String()))
}

// requestQuotaFor returns nil if limits by address are lifted.
func requestQuotaFor(sessionsPerIP int) *limits.Quota {
	if sessionsPerIP == 0 {
		return nil
	}
	return limits.NewQuota(limits.Requests.Times(limits.ClassesIn(sessionsPerIP)))
}
