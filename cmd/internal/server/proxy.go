package server

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
)

const proxyWait = 5 * time.Second

// errNothingSent is how a proxy checks that the port is open.
var errNothingSent = errors.New("the proxy sent nothing")

// readProxyHeader gives c the addresses of its header. Only a listed proxy's is
// read: from anyone else it is just a stray line before the SSH version.
func (s *Server) readProxyHeader(c *conn) error {
	if !slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return plainPrefix(p).Contains(c.addr) }) {
		return nil
	}

	socket := &noted{Conn: c.socket}
	proxied := proxyproto.NewConn(socket,
		proxyproto.WithPolicy(proxyproto.REQUIRE), proxyproto.SetReadHeaderTimeout(proxyWait))
	if proxied.ProxyHeader() == nil {
		if !socket.sent {
			return errNothingSent
		}
		_, err := proxied.Read(make([]byte, 1)) // which repeats what went wrong
		return fmt.Errorf("reading it: %w", err)
	}

	c.Conn = proxied
	c.addr = addrPort(proxied.RemoteAddr()).Addr()
	return nil
}

// noted is a socket that notes whether its peer has sent anything.
type noted struct {
	net.Conn
	sent bool
}

func (s *noted) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 {
		s.sent = true
	}
	return n, err
}
