package sshdoor

import (
	"context"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"

	"play.example/warren/cmd/internal/server"
	"play.example/warren/cmd/internal/server/admission"
)

// watchLimit is how many bytes a client may send before its channels are watched for input that nothing reads.
const watchLimit = 64 << 10

// conn is one client's connection. It is a net.Conn to SSH, and a visit.Conn to the server.
type conn struct {
	net.Conn          // the socket, or what follows its PROXY header
	socket   net.Conn // never changes, so any goroutine may close it
	timeouts *timeouts
	pacer    admission.ReadPacer

	held heldWrites

	// passedWatchLimit ends once watchLimit has been read. Only Read touches bytesRead.
	passedWatchLimit context.Context
	notePassed       func()
	bytesRead        int

	client   *server.Client
	identify sync.Once

	lastHeard    timestamp   // when the client last sent anything
	lastUsed     timestamp   // when the handshake began, or a channel last closed
	idle         atomic.Bool // it has answered a keepalive, and sent nothing since
	closing      atomic.Bool // it closes when its last channel does
	openChannels atomic.Int32
	roundTrip    atomic.Int64 // of the last keepalive, in nanoseconds

	mu         sync.Mutex
	ctx        ssh.Context   // nil until the handshake begins
	answered   chan struct{} // nil unless a keepalive is waiting for its answer
	nextCheck  *time.Timer
	closed     bool
	deliveries int // channels that are delivering
}

// connKey finds the conn in a connection's ssh.Context.
type connKey struct{}

func newConn(socket net.Conn, timeouts *timeouts) *conn {
	passedWatchLimit, notePassed := context.WithCancel(context.Background())
	return &conn{
		passedWatchLimit: passedWatchLimit,
		notePassed:       notePassed,
		Conn:             socket,
		socket:           socket,
		timeouts:         timeouts,
		pacer:            admission.NewReadPacer(),
	}
}

// remoteIP returns the client's address, which is that of its PROXY header once one has been read.
func (c *conn) remoteIP() netip.Addr {
	return addrPort(c.RemoteAddr()).Addr()
}

// startHandshake ties the connection to its SSH context, and starts checking on it.
func (c *conn) startHandshake(ctx ssh.Context) {
	c.mu.Lock()
	c.ctx = ctx
	c.mu.Unlock()

	ctx.SetValue(connKey{}, c)
	c.lastUsed.setToNow()
	c.checkAfter(c.timeouts.keepalive)
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)

	c.lastHeard.setToNow()
	wasIdle := c.idle.Swap(false)
	if wasIdle {
		c.checkAfter(c.timeouts.keepalive)
	}

	c.bytesRead += n
	if c.bytesRead >= watchLimit {
		c.notePassed()
	}
	c.pacer.Wait(n)
	return n, err
}

// writeNow closes the connection if it fails or stalls.
func (c *conn) writeNow(p []byte) (int, error) {
	if err := c.socket.SetWriteDeadline(time.Now().Add(c.timeouts.stall)); err != nil {
		c.Close()
		return 0, err
	}

	n, err := c.socket.Write(p)
	if err != nil {
		c.Close()
	}
	return n, err
}

func (c *conn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()

	c.closed = true
	if c.nextCheck != nil {
		c.nextCheck.Stop()
	}
	return c.socket.Close()
}

func (c *conn) isClosed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closed
}

// closeAfter returns a timer that closes the connection unless it is stopped.
func (c *conn) closeAfter(delay time.Duration) *time.Timer {
	return time.AfterFunc(delay, func() { c.Close() })
}

// CloseSoon implements visit.Conn.
func (c *conn) CloseSoon() {
	c.closing.Store(true)
	if c.openChannels.Load() == 0 {
		c.Close()
		return
	}
	c.closeAfter(c.timeouts.goodbye)
}

// releaseChannel takes a channel that has closed, or was refused, off the count.
func (c *conn) releaseChannel() {
	c.lastUsed.setToNow()
	stillOpen := c.openChannels.Add(-1)
	if stillOpen == 0 && c.closing.Load() {
		c.Close()
	}
}
