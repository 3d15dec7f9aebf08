package server

import (
	"context"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/term"
)

const (
	maxChannels = 8  // open at once on a connection
	maxEnv      = 64 // requests on a channel
	maxRequest  = 4096
)

// channel is what Wish's session lacks: a life that ends with the channel rather
// than the connection, and a window size that is safe to read. Handlers find it
// as their session's Context.
type channel struct {
	ssh.Context
	conn   *conn
	raw    gossh.Channel // without the emulated terminal, which copies every write twice to mend newlines
	life   context.Context
	end    context.CancelCauseFunc
	window term.Window
	// unread closes the connection if the channel stays open before or after its
	// command, when SSH would buffer megabytes of input that nothing reads.
	unread *time.Timer
	closed atomic.Bool
}

// accepted hands Wish a channel whose requests have been sifted.
type accepted struct {
	gossh.NewChannel
	channel  gossh.Channel
	requests chan *gossh.Request
}

func (a accepted) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	return a.channel, a.requests, nil
}

func (s *Server) serveChannel(srv *ssh.Server, peer *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := ctx.Value(connKey{}).(*conn)
	defer func() {
		if c.channels.Add(-1) == 0 && c.doomed.Load() {
			c.Close()
		}
	}()
	if c.channels.Add(1) > maxChannels {
		s.metrics.refusals.WithLabelValues("channels").Inc()
		_ = offer.Reject(gossh.ResourceShortage, "too many sessions on this connection")
		return
	}
	raw, requests, err := offer.Accept()
	if err != nil {
		return
	}
	go func() { // nothing reads this stream either, and no real client writes to it
		if n, _ := raw.Stderr().Read(make([]byte, 1)); n > 0 {
			c.Close()
		}
	}()
	ch := &channel{Context: ctx, conn: c, raw: raw, unread: time.AfterFunc(s.wait.handshake, c.hangUp)}
	ch.life, ch.end = context.WithCancelCause(context.Background())
	setup := make(chan *gossh.Request)
	go ssh.DefaultSessionHandler(srv, peer, accepted{offer, raw, setup}, ch)
	ch.sift(requests, setup)
	ch.closed.Store(true)
	ch.unread.Stop()
	ch.end(io.EOF)
}

// sift passes Wish the requests that set a command up, and answers the rest
// here. Wish's own loop blocks for good on a resize that nobody reads, keeps
// every variable, and agrees to agent forwarding.
func (ch *channel) sift(requests <-chan *gossh.Request, setup chan<- *gossh.Request) {
	envs := 0
	for req := range requests {
		var fields struct {
			Name          string
			Width, Height uint32
			Rest          []byte `ssh:"rest"`
		}
		switch {
		case req.Type == "window-change":
			var size struct {
				Width, Height uint32
				Rest          []byte `ssh:"rest"`
			}
			ok := gossh.Unmarshal(req.Payload, &size) == nil
			if ok {
				ch.window.Resize(size.Width, size.Height)
			}
			_ = req.Reply(ok, nil) // replies fail only when the channel has gone
		case setup == nil:
			_ = req.Reply(false, nil)
		case req.Type == "shell" || req.Type == "exec":
			setup <- req
			close(setup) // which ends Wish's loop, and frees its goroutine
			setup = nil
		case len(req.Payload) > maxRequest:
			_ = req.Reply(false, nil)
		case req.Type == "pty-req" && gossh.Unmarshal(req.Payload, &fields) == nil:
			ch.window.Resize(fields.Width, fields.Height)
			setup <- req
		case req.Type == "env" && envs < maxEnv:
			if envs++; strings.Contains(string(req.Payload), "COLOR") { // no other variable is read
				setup <- req
			} else {
				_ = req.Reply(true, nil)
			}
		default:
			_ = req.Reply(false, nil)
		}
	}
	if setup != nil {
		close(setup)
	}
}

// watched closes the connection when a write stalls. The socket's own deadline
// does not see a client that reads packets but never opens its window.
type watched struct {
	io.Writer
	limit time.Duration
	alarm *time.Timer
}

func (ch *channel) watch(w io.Writer) watched {
	alarm := time.AfterFunc(time.Hour, ch.conn.hangUp)
	alarm.Stop()
	return watched{w, ch.conn.wait.stall, alarm}
}

// packetSize splits the rare large write, such as a first screen. SSH keeps two
// buffers as large as a channel's largest packet for as long as it lives.
const packetSize = 1000

func (w watched) Write(p []byte) (written int, err error) {
	defer w.alarm.Stop()
	for packet := range slices.Chunk(p, packetSize) {
		w.alarm.Reset(w.limit)
		if _, err := w.Writer.Write(packet); err != nil {
			return written, err
		}
		written += len(packet)
	}
	return written, nil
}
