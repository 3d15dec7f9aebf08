package sshdoor

import (
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/pires/go-proxyproto"
)

const proxyHeaderTimeout = 5 * time.Second

// errNothingSent is how a proxy checks that the port is open.
var errNothingSent = errors.New("the proxy sent nothing")

// readProxyHeader gives c the addresses of its header. Only a listed proxy's is
// read: from anyone else it is just a stray line before the SSH version.
func (d *Door) readProxyHeader(c *conn) error {
	if !d.config.Proxies.Contains(c.remoteIP()) {
		return nil
	}

	socket := &watchedSocket{Conn: c.socket}
	proxied := proxyproto.NewConn(socket,
		proxyproto.WithPolicy(proxyproto.REQUIRE), proxyproto.SetReadHeaderTimeout(proxyHeaderTimeout))
	if proxied.ProxyHeader() == nil {
		if !socket.peerSent {
			return errNothingSent
		}
		_, err := proxied.Read(make([]byte, 1)) // which repeats what went wrong
		return fmt.Errorf("reading it: %w", err)
	}

	c.Conn = proxied
	return nil
}

// watchedSocket notes whether its peer has sent anything.
type watchedSocket struct {
	net.Conn
	peerSent bool
}

func (s *watchedSocket) Read(p []byte) (int, error) {
	n, err := s.Conn.Read(p)
	if n > 0 {
		s.peerSent = true
	}
	return n, err
}
