package sshdoor

import (
	"context"
	"io"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"play.example/warren/internal/term"
)

// channel is one SSH session channel, which carries one command. It holds what Wish's
// session lacks: a context that ends with the channel rather than the connection, and
// a window size that is safe to read. Wish hands it back as its session's Context.
type channel struct {
	ssh.Context // of the connection

	conn   *conn
	raw    gossh.Channel   // without the emulated terminal, which copies every write twice to mend newlines
	ctx    context.Context // ends with the cause io.EOF once the client has closed the channel
	window term.Window
	input  input
	// unusedTimer closes the connection if the channel stays open with no command,
	// since SSH would buffer megabytes of input that nothing reads.
	unusedTimer *time.Timer
}

// acceptedChannel offers Wish a channel that is already accepted, with only some of its requests.
type acceptedChannel struct {
	gossh.NewChannel
	channel  gossh.Channel
	requests <-chan *gossh.Request
}

func (a acceptedChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	return a.channel, a.requests, nil
}

// serveChannel returns once the client has closed the channel.
func serveChannel(srv *ssh.Server, peer *gossh.ServerConn, offer gossh.NewChannel, connCtx ssh.Context) {
	c := connCtx.Value(connKey{}).(*conn)
	open := c.openChannels.Add(1)
	defer c.releaseChannel()

	if err := c.client.AdmitConsole(int(open)); err != nil {
		_ = offer.Reject(gossh.ResourceShortage, err.Error()) // it fails only if the client has gone
		return
	}
	raw, requests, err := offer.Accept()
	if err != nil {
		return
	}
	// Watching costs a goroutine, so it begins only once the client has sent enough to matter.
	stopWaiting := context.AfterFunc(c.passedWatchLimit, func() { c.closeOnInput(raw.Stderr()) })
	defer stopWaiting()

	ctx, end := context.WithCancelCause(context.Background())
	ch := &channel{Context: connCtx, conn: c, raw: raw, ctx: ctx, input: newInput(raw)}
	ch.unusedTimer = time.AfterFunc(c.timeouts.handshake, func() {
		if ctx.Err() == nil { // A command's end may have set the timer again after the channel closed.
			c.Close()
		}
	})
	defer ch.unusedTimer.Stop()

	toWish := make(chan *gossh.Request)
	go ssh.DefaultSessionHandler(srv, peer, acceptedChannel{NewChannel: offer, channel: raw, requests: toWish}, ch)
	ch.filterRequests(requests, toWish)
	end(io.EOF)
	c.deliveries.end(ch)
}

// closeOnInput closes the connection if a stream that no real client writes to gets
// any data, which SSH would otherwise buffer.
func (c *conn) closeOnInput(stream io.Reader) {
	n, _ := stream.Read(make([]byte, 1))
	if n > 0 {
		c.Close()
	}
}
