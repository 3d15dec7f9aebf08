package sshdoor

import (
	"bytes"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// memoryNetwork is a listener with no socket, so that testing/synctest can skip the door's long waits.
type memoryNetwork struct {
	arriving chan net.Conn
	closed   chan struct{}
	close    func()
	// open counts the server's ends that it has not closed.
	open atomic.Int32
}

var memoryAddress = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 2222}

// inMemory puts a server on a memoryNetwork.
func inMemory(s *setup) {
	closed := make(chan struct{})
	s.listener = &memoryNetwork{
		arriving: make(chan net.Conn),
		closed:   closed,
		close:    sync.OnceFunc(func() { close(closed) }),
	}
}

func (*memoryNetwork) Addr() net.Addr { return memoryAddress }

func (n *memoryNetwork) Close() error {
	n.close()
	return nil
}

func (n *memoryNetwork) Accept() (net.Conn, error) {
	select {
	case conn := <-n.arriving:
		return conn, nil
	case <-n.closed:
		return nil, net.ErrClosed
	}
}

func (n *memoryNetwork) dial() *memoryConn {
	near, far := net.Pipe()
	n.open.Add(1)
	n.arriving <- newMemoryConn(far, func() { n.open.Add(-1) })
	return newMemoryConn(near, func() {})
}

// memoryConn is one end of a pipe. Its writes do not wait, since SSH holds a lock during each.
type memoryConn struct {
	net.Conn
	// delay holds back what this end sends, in nanoseconds.
	delay   atomic.Int64
	sending chan []byte
	closed  chan struct{}
	close   func()
}

func newMemoryConn(pipe net.Conn, onClose func()) *memoryConn {
	c := &memoryConn{Conn: pipe, sending: make(chan []byte, 4096), closed: make(chan struct{})}
	c.close = sync.OnceFunc(func() {
		close(c.closed)
		pipe.Close()
		onClose()
	})
	go c.send()
	return c
}

func (c *memoryConn) send() {
	for {
		select {
		case packet := <-c.sending:
			c.deliver(packet)
		case <-c.closed:
			return
		}
	}
}

func (c *memoryConn) deliver(packet []byte) {
	select {
	case <-time.After(time.Duration(c.delay.Load())):
		_, _ = c.Conn.Write(packet) // If the other end has closed, this one's reader finds out.
	case <-c.closed:
	}
}

func (c *memoryConn) Write(p []byte) (int, error) {
	select {
	case c.sending <- bytes.Clone(p):
		return len(p), nil
	case <-c.closed:
		return 0, net.ErrClosed
	}
}

func (c *memoryConn) Close() error {
	c.close()
	return nil
}

func (*memoryConn) LocalAddr() net.Addr              { return memoryAddress }
func (*memoryConn) RemoteAddr() net.Addr             { return memoryAddress }
func (*memoryConn) SetWriteDeadline(time.Time) error { return nil }
