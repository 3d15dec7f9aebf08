package server

import (
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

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

// checkAlive closes a connection that runs nothing, or whose peer has gone. A
// player who falls silent is asked soon, so that rivals see them as away;
// thousands at the menu, seldom.
func (c *conn) checkAlive() {
	peer := c.peer()
	if peer == nil { // the handshake has its own limit
		c.checkAfter(c.wait.keepalive)
		return
	}
	if c.channels.Load() == 0 && since(c.used.Load()) > c.wait.handshake+c.wait.keepalive {
		c.Close()
		return
	}
	if since(c.heard.Load()) < c.wait.keepalive {
		c.checkAfter(c.wait.keepalive)
		return
	}

	<-c.ping(peer)
	// On a beat that all share, since waking an idle process costs more than the keepalive.
	beat := c.wait.keepalive / 15
	c.checkAfter(8*c.wait.keepalive - time.Duration(time.Now().UnixNano())%beat)
	c.dozing.Store(true)
}

// dropIfDead is the quick check, for when somebody waits on the outcome. A client
// in its handshake cannot be asked, and may be reading a prompt, so it stays.
func (c *conn) dropIfDead() (dropped bool) {
	if peer := c.peer(); peer != nil {
		select {
		case <-c.ping(peer):
		case <-time.After(c.wait.answer):
			// The answer of a client that still sends may be queued behind its output.
			if since(c.heard.Load()) > c.wait.answer/2 {
				c.Close()
			}
		}
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	return c.closed
}

// ping sends a keepalive, unless one is on its way. The channel is closed once
// the client has answered, even with a refusal, or the connection has closed.
func (c *conn) ping(peer *gossh.ServerConn) <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pong == nil {
		c.pong = make(chan struct{})
		go c.sendKeepalive(peer)
	}
	return c.pong
}

func (c *conn) sendKeepalive(peer *gossh.ServerConn) {
	timeout := time.AfterFunc(2*c.wait.keepalive, c.hangUp)
	defer timeout.Stop()
	if _, _, err := peer.SendRequest("keepalive@openssh.com", true, nil); err != nil {
		c.Close()
	}

	c.mu.Lock()
	defer c.mu.Unlock()
	close(c.pong)
	c.pong = nil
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

// epoch lets a moment fit an atomic number, and still follow the monotonic clock.
var epoch = time.Now()

// moment returns the present, as nanoseconds since epoch.
func moment() int64 { return int64(time.Since(epoch)) }

func since(then int64) time.Duration { return time.Duration(moment() - then) }
