package server

import (
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"play.example/warren/internal/budget"
	"play.example/warren/internal/quota"
	"play.example/warren/keys"
)

// Whatever a client sends, requests and new keys too, is read no faster than this.
const readPerSecond, readBurst = 32 << 10, 512 << 10

// conn is one client's connection.
type conn struct {
	net.Conn          // the socket, or what follows its PROXY header
	socket   net.Conn // never changes, so any goroutine may close it
	wait     *patience
	addr     netip.Addr
	origin   quota.Origin
	account  *budget.Account // nil until it is admitted
	ctx      ssh.Context
	reads    *rate.Limiter

	identify sync.Once
	player   keys.Player

	heard    atomic.Bool  // since the last check
	dozing   atomic.Bool  // it has answered a keepalive, and sent nothing since
	used     atomic.Int64 // when it opened or its last channel closed, in Unix nanoseconds
	doomed   atomic.Bool  // it closes when its last channel does
	channels atomic.Int32 // that are open

	mu         sync.Mutex
	check      *time.Timer
	closed     bool
	deliveries int // channels that are delivering
}

type connKey struct{}

func (s *Server) newConn(socket net.Conn) *conn {
	return &conn{
		Conn: socket, socket: socket, wait: &s.wait, addr: addrPort(socket.RemoteAddr()).Addr(),
		reads: rate.NewLimiter(readPerSecond, readBurst),
	}
}

func (c *conn) attach(ctx ssh.Context) *conn {
	c.ctx = ctx
	ctx.SetValue(connKey{}, c)
	c.used.Store(time.Now().UnixNano())
	c.checkAfter(c.wait.keepalive)
	return c
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if c.heard.Store(true); c.dozing.Swap(false) {
		c.checkAfter(c.wait.keepalive)
	}
	if now := time.Now(); n > 0 {
		time.Sleep(c.reads.ReserveN(now, n).DelayFrom(now))
	}
	return n, err
}

func (c *conn) Write(p []byte) (n int, err error) {
	if err = c.socket.SetWriteDeadline(time.Now().Add(c.wait.stall)); err == nil {
		n, err = c.socket.Write(p)
	}
	if err != nil {
		c.Close()
	}
	return n, err
}

func (c *conn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.closed = true
	if c.check != nil {
		c.check.Stop()
	}
	return c.socket.Close()
}

func (c *conn) hangUp() { c.Close() }

// closeSoon lets the channels finish saying goodbye, but not for long.
func (c *conn) closeSoon() {
	c.doomed.Store(true)
	if c.channels.Load() == 0 {
		c.Close()
		return
	}
	time.AfterFunc(c.wait.goodbye, c.hangUp)
}

func (c *conn) checkAfter(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.check != nil {
		c.check.Stop()
	}
	if !c.closed {
		c.check = time.AfterFunc(d, c.checkAlive)
	}
}

// checkAlive closes a connection that runs nothing, or whose peer has gone. Any
// answer to the keepalive will do, even a refusal. A player who falls silent is
// asked soon, so that rivals see them as away; thousands at the menu, seldom.
func (c *conn) checkAlive() {
	peer, ok := c.ctx.Value(ssh.ContextKeyConn).(*gossh.ServerConn)
	switch {
	case !ok: // the handshake has its own limit
	case c.channels.Load() == 0 && time.Since(time.Unix(0, c.used.Load())) > c.wait.handshake+c.wait.keepalive:
		c.Close()
	case !c.heard.Swap(false):
		timeout := time.AfterFunc(2*c.wait.keepalive, c.hangUp)
		_, _, _ = peer.SendRequest("keepalive@openssh.com", true, nil) // it fails only once closed
		timeout.Stop()
		c.heard.Store(false)
		// On a beat that all share, since waking an idle process costs more than the keepalive.
		beat := c.wait.keepalive / 15
		c.checkAfter(8*c.wait.keepalive - time.Duration(time.Now().UnixNano())%beat)
		c.dozing.Store(true)
		return
	}
	c.checkAfter(c.wait.keepalive)
}
