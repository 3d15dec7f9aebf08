package server

import (
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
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
	reads    *rate.Limiter

	identify sync.Once
	player   keys.Player

	heard    atomic.Int64 // the moment at which it last sent anything
	dozing   atomic.Bool  // it has answered a keepalive, and sent nothing since
	used     atomic.Int64 // the moment at which it opened, or its last channel closed
	muted    atomic.Bool  // a guest has no key, so their mute lasts as long as their connection
	doomed   atomic.Bool  // it closes when its last channel does
	channels atomic.Int32 // that are open

	mu         sync.Mutex
	ctx        ssh.Context   // nil until its handshake begins
	pong       chan struct{} // while a keepalive is unanswered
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
	c.mu.Lock()
	c.ctx = ctx
	c.mu.Unlock()

	ctx.SetValue(connKey{}, c)
	c.used.Store(moment())
	c.checkAfter(c.wait.keepalive)
	return c
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.heard.Store(moment())
	if c.dozing.Swap(false) {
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
