package sshdoor

import (
	"context"
	"errors"
	"net"
	"time"
)

// The pause after a failed accept doubles from the first of these to the second.
const (
	minAcceptPause = time.Millisecond
	maxAcceptPause = time.Second
)

// Serve implements server.Door.
func (d *Door) Serve(ctx context.Context) {
	d.ssh.HandshakeTimeout = d.timeouts.handshake
	stopWatching := context.AfterFunc(ctx, func() { d.listener.Close() })
	defer stopWatching()

	pause := minAcceptPause
	for {
		socket, err := d.listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			// The likely cause is a lack of file descriptors, which passes.
			d.config.Log.Error("cannot accept", "err", err)
			pause = min(2*pause, maxAcceptPause)
			time.Sleep(pause)
			continue
		}

		pause = minAcceptPause
		d.accept(socket)
	}
}

// accept makes a socket known to the server, and serves it on a goroutine of its own.
func (d *Door) accept(socket net.Conn) {
	c := newConn(socket, &d.timeouts)
	client, err := d.core.Connect(c)
	if err != nil {
		c.Close()
		return
	}

	c.client = client
	go func() {
		defer client.Disconnect()
		defer c.Close()
		d.serveConn(c)
	}()
}

// serveConn has the server apply its limits before any of the handshake's work is done.
func (d *Door) serveConn(c *conn) {
	err := d.readProxyHeader(c)
	if errors.Is(err, errNothingSent) {
		d.config.Log.Debug("a proxy checked the port", "from", c.remoteIP())
		return
	}
	if err != nil {
		d.config.Log.Warn("no PROXY header from a proxy", "from", c.socket.RemoteAddr(), "err", err)
		return
	}

	if err := c.client.Admit(c.remoteIP()); err != nil {
		d.refuse(c.socket, err)
		return
	}
	d.ssh.HandleConn(c)
}
