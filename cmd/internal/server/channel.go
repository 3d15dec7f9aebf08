package server

import (
	"context"
	"io"
	"strings"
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
	input  input
	// unused closes the connection if no command comes, since SSH would buffer
	// megabytes of input that nothing reads.
	unused *time.Timer

	// These are guarded by conn.mu.
	open       bool // until the client has closed it too
	delivering bool // its command has succeeded, and the client may still be reading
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
		c.used.Store(moment())
		if c.channels.Add(-1) == 0 && c.doomed.Load() {
			c.Close()
		}
	}()
	if c.channels.Add(1) > maxChannels {
		s.metrics.refusals.WithLabelValues(refuseChannel.label).Inc()
		_ = offer.Reject(gossh.ResourceShortage, refuseChannel.words)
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
	ch := &channel{Context: ctx, conn: c, raw: raw, input: input{in: raw}}
	ch.unused = time.AfterFunc(s.wait.handshake, c.hangUp)
	ch.life, ch.end = context.WithCancelCause(context.Background())
	ch.open = true
	setup := make(chan *gossh.Request)
	go ssh.DefaultSessionHandler(srv, peer, accepted{NewChannel: offer, channel: raw, requests: setup}, ch)
	ch.sift(requests, setup)
	c.delivered(ch)
	ch.unused.Stop()
	ch.end(io.EOF)
}

// expectClose hangs up on a client that keeps the channel of a screen that has ended.
func (ch *channel) expectClose() {
	ch.conn.mu.Lock()
	defer ch.conn.mu.Unlock()
	if ch.open {
		ch.unused.Reset(ch.conn.wait.stall)
	}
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
			envs++
			if strings.Contains(string(req.Payload), "COLOR") { // no other variable is read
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
