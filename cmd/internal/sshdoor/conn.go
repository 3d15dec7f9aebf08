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

	held        *heldWriter
	deadlineSet time.Time // guarded by held.mu
	pulse       *pulse
	deliveries  deliveries

	// passedWatchLimit ends once watchLimit has been read. Only Read touches bytesRead.
	passedWatchLimit context.Context
	notePassed       func()
	bytesRead        int

	client   *server.Client
	identify sync.Once

	lastUsed     timestamp   // when the handshake began, or a channel last closed
	closing      atomic.Bool // it closes when its last channel does
	openChannels atomic.Int32
}

// connKey finds the conn in a connection's ssh.Context.
type connKey struct{}

func newConn(socket net.Conn, timeouts *timeouts) *conn {
	c := &conn{Conn: socket, socket: socket, timeouts: timeouts, pacer: admission.NewReadPacer()}
	c.passedWatchLimit, c.notePassed = context.WithCancel(context.Background())
	c.held = &heldWriter{write: c.writeNow, channels: &c.openChannels}
	c.pulse = &pulse{timeouts: timeouts, conn: c, isUnused: c.isUnused, urgent: &c.held.urgent}
	c.deliveries.socket = socket
	return c
}

// remoteIP returns the client's address, which is that of its PROXY header once one has been read.
func (c *conn) remoteIP() netip.Addr {
	return addrPort(c.RemoteAddr()).Addr()
}

// startHandshake ties the connection to its SSH context, and starts checking on it.
func (c *conn) startHandshake(ctx ssh.Context) {
	ctx.SetValue(connKey{}, c)
	c.lastUsed.setToNow()
	c.pulse.start(ctx)
}

// isUnused reports whether the connection has run nothing for longer than a login may take.
func (c *conn) isUnused() bool {
	return c.openChannels.Load() == 0 && c.lastUsed.age() > c.timeouts.handshake+c.timeouts.keepalive
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.pulse.noteHeard()

	c.bytesRead += n
	if c.bytesRead >= watchLimit {
		c.notePassed()
	}
	c.pacer.Wait(n)
	return n, err
}

func (c *conn) Write(packet []byte) (int, error) { return c.held.Write(packet) }

// deadlineRenewals is how many times, at most, the deadline for writes is renewed within one stall timeout.
// Renewing it for every frame would take a fiftieth of a race's CPU.
const deadlineRenewals = 30

// writeNow closes the connection if it fails or stalls.
func (c *conn) writeNow(p []byte) (int, error) {
	if time.Since(c.deadlineSet) > c.timeouts.stall/deadlineRenewals {
		c.deadlineSet = time.Now()
		_ = c.socket.SetWriteDeadline(c.deadlineSet.Add(c.timeouts.stall)) // If it fails, so does the write.
	}

	n, err := c.socket.Write(p)
	if err != nil {
		c.Close()
	}
	return n, err
}

func (c *conn) Close() error {
	c.pulse.stop()
	return c.socket.Close()
}

// DropIfDead implements visit.Conn.
func (c *conn) DropIfDead() bool { return c.pulse.dropIfDead() }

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
