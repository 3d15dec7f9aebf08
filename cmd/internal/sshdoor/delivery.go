package sshdoor

import "net"

// SSH sends a command's exit status before it knows that the output was read.
// If the connection then closes in the usual way, OpenSSH drops what it has not
// yet passed on, and still exits with that status. If the connection is reset,
// it fails. So a socket is set to reset while any output is being delivered,
// which holds even if the process is killed.

// startDelivery is called before a channel reports success.
func (c *conn) startDelivery(ch *channel) {
	c.mu.Lock()
	defer c.mu.Unlock()

	if ch.open {
		ch.delivering = true
		c.deliveries++
		c.resetOnClose(true)
	}
}

// endDelivery is called once the client has closed a channel, which it does after the last byte.
func (c *conn) endDelivery(ch *channel) {
	c.mu.Lock()
	defer c.mu.Unlock()

	ch.open = false
	if ch.delivering {
		c.deliveries--
		c.resetOnClose(c.deliveries > 0)
	}
}

func (c *conn) resetOnClose(reset bool) {
	tcp, ok := c.socket.(*net.TCPConn)
	if !ok {
		return
	}

	linger := -1 // the system's default
	if reset {
		linger = 0
	}
	_ = tcp.SetLinger(linger) // it fails only once closed
}
