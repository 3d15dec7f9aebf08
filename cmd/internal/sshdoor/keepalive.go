package sshdoor

import (
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// checkAfter sets when checkAlive next runs.
func (c *conn) checkAfter(delay time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()

	if c.nextCheck != nil {
		c.nextCheck.Stop()
	}
	if !c.closed {
		c.nextCheck = time.AfterFunc(delay, c.checkAlive)
	}
}

// checkAlive closes a connection that runs nothing, or whose peer has gone. A player
// who falls silent gets a keepalive soon, so that rivals see them as away. One who
// answers it and stays silent gets few more, because thousands may idle at the menu.
func (c *conn) checkAlive() {
	peer := c.peer()
	if peer == nil { // the handshake has its own timeout
		c.checkAfter(c.timeouts.keepalive)
		return
	}
	if c.openChannels.Load() == 0 && c.lastUsed.age() > c.timeouts.handshake+c.timeouts.keepalive {
		c.Close()
		return
	}
	if c.lastHeard.age() < c.timeouts.keepalive {
		c.checkAfter(c.timeouts.keepalive)
		return
	}

	<-c.ping(peer)
	c.checkAfter(c.idleCheckDelay())
	c.idle.Store(true)
}

// idleCheckDelay returns the time until an idle connection's next check. That falls on a
// tick which all connections share, since waking the process costs more than a keepalive.
func (c *conn) idleCheckDelay() time.Duration {
	tick := c.timeouts.keepalive / 15
	sinceTick := time.Duration(time.Now().UnixNano()) % tick
	return c.timeouts.idle - sinceTick
}

// DropIfDead implements visit.Conn. A client in its handshake cannot be asked,
// and may be reading a prompt, so it stays.
func (c *conn) DropIfDead() (dropped bool) {
	peer := c.peer()
	if peer == nil {
		return c.isClosed()
	}

	select {
	case <-c.ping(peer):
	case <-time.After(c.timeouts.answer):
		// The answer of a client that still sends may be queued behind its output.
		if c.lastHeard.age() > c.timeouts.answer/2 {
			c.Close()
		}
	}
	return c.isClosed()
}

// ping sends a keepalive, unless one is on its way. The channel is closed once
// the client has answered, even with a refusal, or the connection has closed.
func (c *conn) ping(peer *gossh.ServerConn) <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()

	if c.answered == nil {
		c.answered = make(chan struct{})
		go c.sendKeepalive(peer)
	}
	return c.answered
}

func (c *conn) sendKeepalive(peer *gossh.ServerConn) {
	timeout := c.closeAfter(2 * c.timeouts.keepalive)
	defer timeout.Stop()

	c.held.urgent.Add(1)
	defer c.held.urgent.Add(-1)
	sent := time.Now()
	if _, _, err := peer.SendRequest("keepalive@openssh.com", true, nil); err != nil {
		c.Close()
	}
	c.roundTrip.Store(int64(time.Since(sent)))

	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.answered)
	c.answered = nil
}

// peer returns nil until the handshake is over.
func (c *conn) peer() *gossh.ServerConn {
	c.mu.Lock()
	ctx := c.ctx
	c.mu.Unlock()

	if ctx == nil {
		return nil
	}
	peer, _ := ctx.Value(ssh.ContextKeyConn).(*gossh.ServerConn)
	return peer
}

// timestamp is a time that any goroutine may set or read. It counts from
// processStart, so that it fits one number and still follows the monotonic clock.
type timestamp struct{ sinceStart atomic.Int64 }

var processStart = time.Now()

func (t *timestamp) setToNow() {
	t.sinceStart.Store(int64(time.Since(processStart)))
}

func (t *timestamp) age() time.Duration {
	return time.Since(processStart) - time.Duration(t.sinceStart.Load())
}
