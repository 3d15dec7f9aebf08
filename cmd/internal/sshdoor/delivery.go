package sshdoor

import (
	"net"
	"sync"

	"play.example/warren/internal/lists"
)

// These values of a socket's linger say how it closes.
const (
	closeByReset = 0
	closeAsUsual = -1
)

// deliveries are the channels whose command has succeeded, and whose client may still be reading.
//
// SSH sends a command's exit status before it knows that the output was read.
// If the connection then closes in the usual way, OpenSSH drops what it has not
// yet passed on, and still exits with that status. If the connection is reset,
// it fails. So a socket is set to reset while any output is being delivered,
// which holds even if the process is killed.
type deliveries struct {
	socket net.Conn

	mu       sync.Mutex
	channels []*channel
}

// start is called before a channel reports success.
func (d *deliveries) start(ch *channel) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if ch.ctx.Err() == nil {
		d.channels = append(d.channels, ch)
		d.setLinger(closeByReset)
	}
}

// end is called once a channel's context has ended. A client closes it after the last byte.
func (d *deliveries) end(ch *channel) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.channels = lists.Delete(d.channels, ch)
	if len(d.channels) == 0 {
		d.setLinger(closeAsUsual)
	}
}

func (d *deliveries) setLinger(seconds int) {
	if tcp, ok := d.socket.(*net.TCPConn); ok {
		_ = tcp.SetLinger(seconds) // it fails only once closed
	}
}

// libraryConn is a conn as the SSH library holds it.
type libraryConn struct{ *conn }

// Close does not reset. The library closes first only when the client has hung up or broken the protocol, so
// nothing is left to deliver.
func (c libraryConn) Close() error {
	c.deliveries.setLinger(closeAsUsual)
	return c.conn.Close()
}
