package webdoor

import (
	"context"
	"net"
	"net/netip"
	"sync"

	"play.example/warren/cmd/internal/server/admission"
	"play.example/warren/internal/limits"
)

// boundedListener closes a connection from an address that has too many pending.
// While there are too many overall, it leaves newcomers waiting in the system's queue.
type boundedListener struct {
	net.Listener
	stopped    <-chan struct{}
	proxies    admission.Networks // Each speaks for many, so only the overall limit applies to it.
	perAddress int
	places     chan struct{}

	mu        sync.Mutex
	byNetwork map[netip.Prefix]int
}

func (d *Door) boundListener(ctx context.Context) *boundedListener {
	return &boundedListener{
		Listener:   d.listener,
		stopped:    ctx.Done(),
		proxies:    d.config.Proxies,
		perAddress: d.pending.perAddress,
		places:     make(chan struct{}, d.pending.overall),
		byNetwork:  map[netip.Prefix]int{},
	}
}

func (l *boundedListener) Accept() (net.Conn, error) {
	for {
		select {
		case l.places <- struct{}{}:
		case <-l.stopped:
			return nil, net.ErrClosed
		}
		conn, err := l.Listener.Accept()
		if err != nil {
			<-l.places
			return nil, err
		}

		peer, _ := netip.ParseAddrPort(conn.RemoteAddr().String()) // The listener is TCP, so this has an address.
		network := admission.NetworkOf(peer.Addr())
		bounded := newBoundedConn(conn, func() { l.leave(network) })
		count := l.enter(network)
		if count <= l.perAddress || l.proxies.Contains(peer.Addr()) {
			return bounded, nil
		}
		bounded.Close()
	}
}

// enter returns how many connections the network now has pending.
func (l *boundedListener) enter(network netip.Prefix) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.byNetwork[network]++
	return l.byNetwork[network]
}

func (l *boundedListener) leave(network netip.Prefix) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.byNetwork[network]--
	if l.byNetwork[network] == 0 {
		delete(l.byNetwork, network)
	}
	<-l.places
}

// boundedConn is read at a limited rate. It counts as pending until it is closed or released.
type boundedConn struct {
	net.Conn
	pacer   admission.ReadPacer
	release func()
}

func newBoundedConn(conn net.Conn, release func()) *boundedConn {
	return &boundedConn{Conn: conn, pacer: admission.NewReadPacer(), release: sync.OnceFunc(release)}
}

func (c *boundedConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.pacer.Wait(n)
	return n, err
}

func (c *boundedConn) Close() error {
	c.release()
	return c.Conn.Close()
}

type connKey struct{}

func withConn(ctx context.Context, conn net.Conn) context.Context {
	return context.WithValue(ctx, connKey{}, conn)
}

// releasePending stops counting a request's connection, once the server counts it.
func releasePending(ctx context.Context) {
	if conn, ok := ctx.Value(connKey{}).(*boundedConn); ok {
		conn.release()
	}
}

// fullAddresses is how many addresses it takes to use up all the pending connections.
const fullAddresses = 4

// pendingLimits bound the pending connections. Those are the ones that the server has not admitted as
// clients, such as requests for the page's files, and so its own limits do not count them.
type pendingLimits struct {
	overall    int
	perAddress int
}

func pendingLimitsFor(sessionsPerIP int) pendingLimits {
	perAddress := limits.Pending * limits.ClassesIn(sessionsPerIP)
	overall := fullAddresses * perAddress
	if sessionsPerIP == 0 {
		perAddress = overall
	}
	return pendingLimits{overall: overall, perAddress: perAddress}
}
