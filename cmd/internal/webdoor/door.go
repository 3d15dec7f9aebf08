// Package webdoor lets browsers reach the server. It serves one page, which paints a
// session's cells and sends back keys and clicks over a WebSocket. It also serves results as documents.
// Package server decides everything else, exactly as it does for SSH.
//
// Invariants:
//   - A browser is a random token in a cookie that scripts cannot read. Only its hash is kept.
//   - Only the page's own origin can open the WebSocket, and every message has a bound.
//   - What players type reaches the page as the text of cells, never as markup.
//   - A document needs no script, and sets no cookie.
//   - Connections that the server has not admitted are bounded, overall and for each address.
//   - Each address's requests are answered at a limited rate.
//   - Nothing outlives its socket, and a browser that stops answering or reading is dropped.
package webdoor

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"time"

	"charm.land/log/v2"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/command"
	"play.example/warren/internal/limits"
)

// Config is what an operator chooses.
type Config struct {
	Log *log.Logger
	// Title is the page's title. If it is "", that is Warren.
	Title string
	// PublicURL is where players reach the door. If it is nil, that is the host that each request names.
	PublicURL *url.URL
	// Proxies are believed when they say whom they forward for.
	Proxies admission.Networks
	// MaxSessionsPerIP is the server's. The door's own limits by address grow with it, and 0 lifts them.
	MaxSessionsPerIP int
	// SSH returns the other door's address, for the invite lines of a player who reached this machine at local.
	SSH func(local net.Addr) command.Address
}

// timeouts are how long the door waits for things. Only tests change them.
type timeouts struct {
	request   time.Duration // for a plain request and its answer
	stall     time.Duration // for a write to a socket that is not read
	keepalive time.Duration // between checks on a socket, and for each answer
	recheck   time.Duration // after the first check; it doubles until it is keepalive
	answer    time.Duration // for a check's answer, when a newcomer is waiting on it
	goodbye   time.Duration // for a browser to take its last message
}

var defaultTimeouts = timeouts{
	request:   10 * time.Second,
	stall:     limits.Stall,
	keepalive: 20 * time.Second,
	recheck:   time.Second / 2,
	answer:    limits.RollCall,
	goodbye:   2 * time.Second,
}

const maxHeaderBytes = 16 << 10

// Door is a server.Door that serves browsers on one listener.
type Door struct {
	config   Config
	timeouts timeouts
	pending  pendingLimits
	requests *limits.Quota // nil if limits by address are lifted
	core     *server.Server
	listener net.Listener
}

// New returns a door to core, which core.Serve then runs. The door closes the listener when it stops.
func New(core *server.Server, listener net.Listener, config Config) *Door {
	return &Door{
		config:   config,
		timeouts: defaultTimeouts,
		pending:  pendingLimitsFor(config.MaxSessionsPerIP),
		requests: requestQuotaFor(config.MaxSessionsPerIP),
		core:     core,
		listener: listener,
	}
}

// Serve implements server.Door.
func (d *Door) Serve(ctx context.Context) {
	httpServer := &http.Server{
		Handler:           d.paceRequests(d.routes()),
		ConnContext:       withConn,
		ReadHeaderTimeout: d.timeouts.request,
		ReadTimeout:       d.timeouts.request,
		WriteTimeout:      d.timeouts.request,
		IdleTimeout:       d.timeouts.request,
		MaxHeaderBytes:    maxHeaderBytes,
		ErrorLog:          d.config.Log.StandardLog(log.StandardLogOptions{ForceLevel: log.DebugLevel}),

		DisableGeneralOptionsHandler: true, // It would answer "OPTIONS *" outside the limit on requests.
	}
	// Closing leaves WebSockets alone. The server closes those once their visits have ended.
	stopWatching := context.AfterFunc(ctx, func() { httpServer.Close() })
	defer stopWatching()

	if err := httpServer.Serve(d.boundListener(ctx)); ctx.Err() == nil {
		d.config.Log.Error("the web door has stopped", "err", err)
	}
}
